"""Before a game: it asks how many teams there are, and offers a length and the set-up."""

from ...rules.buttons import BONUS, DEAL, ERROR, MENU, OK, STEP, UNDO
from ...rules.dealing import LEVELS
from ...rules.events import CLICK, Refusal
from ...rules.settings import values_of
from ..draw.canvas import Canvas
from ..draw.lettering import CENTRE
from ..game_length import LENGTHS, about_minutes, length_name
from ..menus.settings_menus import settings_menu
from ..screen import Screen, describe_button, describe_choice
from ..widgets.gauge import GAUGE
from ..widgets.labels import HEADING, PLAIN, Label
from ..widgets.sandglass import Sandglass
from ..widgets.track import PAWNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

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

    def describe(self) -> dict:
        """Each of its `teams` has the tap that makes it a child's team, if levels can be had."""
        settings, pack = self.table.settings, self.table.pack
        texts = pack.texts

        def setting(name: str, label: str, show: "Callable[[int], tuple[str, str]]") -> dict:
            choices = [
                describe_choice(f"{name} {value}", text, value == getattr(settings, name), note)
                for value in self._describe_offers()[name]
                for text, note in [show(value)]
            ]
            return {"label": texts[label], "choices": choices}

        def length(spaces: int) -> "tuple[str, str]":
            return length_name(spaces, texts), about_minutes(settings, spaces, texts)

        has_levels = settings.fair and pack.words and pack.words.has_levels
        teams = [
            {"child": level == LEVELS[0], "tap": f"child {at + 1}" if has_levels else None}
            for at, level in enumerate(settings.levels[: settings.teams])
        ]
        more = [describe_button(BONUS, "more"), describe_button(MENU, "menu")]
        return {
            "title": texts["menu.setup"],
            "lines": [],
            "buttons": [describe_button(OK, "play")] + more,
            "teams": teams,
            "example": texts["example.2"],
            "count": setting("teams", "welcome.teams", lambda count: (str(count), "")),
            "length": None if settings.printed else setting("length", "menu.length", length),
            "time": setting("seconds", "menu.seconds", lambda n: (texts["seconds"].format(n), "")),
        }

    def taps(self) -> dict:
        table = self.table

        def flip_child(team: int) -> None:
            easy, normal = LEVELS[:2]
            levels = list(table.settings.levels)
            levels[team] = normal if levels[team] == easy else easy
            table.change("levels", levels)

        taps = {
            f"{name} {value}": lambda name=name, value=value: table.change(name, value)
            for name, values in self._describe_offers().items()
            for value in values
        }
        teams = range(table.settings.teams)
        return taps | {f"child {at + 1}": lambda at=at: flip_child(at) for at in teams}

    def _describe_offers(self) -> dict:
        """The usual values of each setting, and the one that the menu may have given it."""
        usual = {"teams": values_of("teams"), "length": LENGTHS, "seconds": (30, 45, 60, 90)}
        return {
            name: sorted(set(values) | {getattr(self.table.settings, name)})
            for name, values in usual.items()
        }

    def _length(self) -> str:
        settings, texts = self.table.settings, self.table.pack.texts
        if settings.printed:
            return ""
        length = settings.length
        return f"↻ {length_name(length, texts)} {about_minutes(settings, length, texts)}"
