"""Before a game: it asks how many teams there are, and offers a length and the set-up."""

from ...rules.buttons import BONUS, DEAL, ERROR, MENU, OK, STEP, UNDO
from ...rules.events import CLICK, Refusal
from ...rules.settings import values_of
from ..draw.canvas import Canvas
from ..draw.lettering import CENTRE
from ..game_length import LENGTHS, about_minutes, length_name
from ..menus.settings_menus import settings_menu
from ..screen import Screen, describe_as_is
from ..widgets.gauge import GAUGE
from ..widgets.labels import HEADING, PLAIN, Label
from ..widgets.sandglass import Sandglass
from ..widgets.track import PAWNS

_GLASS = Sandglass(0, 0, 11, 15)
_QUESTION = Label((13, 0, 102, 15), HEADING)
_TEAMS = Label((0, 16, 128, 15), HEADING, CENTRE)
_LENGTH = Label((0, 32, 128, 10), PLAIN, CENTRE)
_SETUP = Label((0, 43, 128, 10), PLAIN, CENTRE)


class Welcome(Screen):
    name = "welcome"
    shows_health = True

    def press(self, button: str) -> str:
        settings = self.table.settings
        if button == OK:
            self.table.new_game()
        elif button == MENU:
            self.ui.open_menu()
        elif button in (ERROR, UNDO) or (button == DEAL and settings.printed):
            raise Refusal("no.game")
        elif button == DEAL:
            longer = [length for length in LENGTHS if length > settings.length]
            self.table.change("length", (longer or LENGTHS)[0])
        elif button == BONUS:
            self.ui.open(settings_menu(self.ui, "menu.setup"))
        else:
            teams = settings.teams + STEP[button]
            if teams not in values_of("teams"):
                raise Refusal("no.further")
            self.table.change("teams", teams)
        return CLICK

    def draw(self, canvas: Canvas) -> None:
        teams = self.table.settings.teams
        canvas.show(_GLASS, _GLASS.value(2000, 3000, True))
        canvas.show(GAUGE, self.ui.health.bars)
        canvas.show(_QUESTION, self.text("welcome.teams"))
        canvas.show(_TEAMS, f"◀ {teams} ▶  " + " ".join(PAWNS[:teams]))
        canvas.show(_LENGTH, self.current(canvas.pages(self._length())))
        canvas.show(_SETUP, self.text("welcome.setup"))

    def describe(self) -> list:
        teams = self.text("welcome.teams") + " " + str(self.table.settings.teams)
        offers = [self._length(), self.text("welcome.setup"), self.text("hint.welcome")]
        return describe_as_is("Smiltis", teams, *[offer for offer in offers if offer])

    def _length(self) -> str:
        settings, texts = self.table.settings, self.table.pack.texts
        if settings.printed:
            return ""
        length = settings.length
        return f"↻ {length_name(length, texts)} {about_minutes(settings, length, texts)}"
