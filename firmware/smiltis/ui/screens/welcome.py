"""Before a game: it asks how many teams there are, and leads to the house rules."""

from ...rules.buttons import BONUS, MENU, OK, STEP
from ...rules.events import CLICK, Refusal
from ...rules.settings import LIMITS
from ..canvas import CENTRE, Canvas
from ..health import Gauge
from ..labels import HEADING, PLAIN, Label
from ..sandglass import Sandglass
from ..screen import Screen, plain
from ..track import PAWNS

_GLASS = Sandglass(0, 0, 11, 15)
_NAME = Label((14, 0, 56, 15), HEADING)
_GAUGE = Gauge(116, 4)
_QUESTION = Label((0, 17, 128, 10), PLAIN, CENTRE)
_TEAMS = Label((0, 27, 128, 15), HEADING, CENTRE)
_HOUSE = Label((0, 43, 128, 10), PLAIN, CENTRE)


class Welcome(Screen):
    name = "welcome"
    shows_health = True

    def press(self, button: str) -> str:
        settings = self.table.settings
        if button == OK:
            self.table.new_game()
        elif button == MENU:
            self.ui.open_menu()
        elif settings.classic or not (button == BONUS or button in STEP):
            raise Refusal("no.game")
        elif button == BONUS:
            self.ui.open_menu("menu.house")
        else:
            (least, most), teams = LIMITS["teams"], settings.teams + STEP[button]
            if not least <= teams <= most:
                raise Refusal("no.further")
            self.table.change("teams", teams)
        return CLICK

    def draw(self, canvas: Canvas) -> str:
        teams = self.table.settings.teams
        canvas.show(_GLASS, _GLASS.value(2000, 3000, True))
        canvas.show(_NAME, "Smiltis")
        canvas.show(_GAUGE, self.ui.health.bars)
        canvas.show(_QUESTION, self.text("welcome.teams"))
        canvas.show(_TEAMS, f"◀ {teams} ▶  " + " ".join(PAWNS[:teams]))
        canvas.show(_HOUSE, self.text("welcome.house"))
        return "hint.welcome"

    def describe(self) -> list:
        teams = self.text("welcome.teams") + " " + str(self.table.settings.teams)
        return plain("Smiltis", teams, self.text("welcome.house"), self.text("hint.welcome"))
