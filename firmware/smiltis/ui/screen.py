"""The life cycle that every screen has."""

from ..rules.buttons import MENU
from ..rules.events import CLICK
from ..rules.game import Game
from .canvas import Canvas
from .context import Context

NEVER = 1 << 29


def plain(*texts: str) -> list:
    """Phrases that are said as they stand."""
    return [("plain", text) for text in texts]


class Screen:
    """It is made when it is to be shown, then gets `press` and `draw` until it is replaced."""

    name = ""
    shows_health = False  # battery and storage are left out of a turn
    overrides_mute = False
    inverted = False

    def __init__(self, ui: Context) -> None:
        self.ui = ui
        self.table = ui.table

    def press(self, button: str) -> str:
        """Act, and return the event. Raises `Refusal` to say why not."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> str:
        """Show every widget's value. Returns the name of the hint for the bottom line."""
        raise NotImplementedError

    def tick(self, now: int) -> int:
        """Called before `draw`. Returns the milliseconds until the screen changes by itself."""
        return NEVER

    def describe(self) -> list:
        """What it shows, for a screen reader, as phrases. A phrase is the name of one of the page's
        texts and what goes in its blank, or else it is `plain`."""
        raise NotImplementedError

    def text(self, name: str) -> str:
        return self.table.pack.texts[name]


class GameScreen(Screen):
    """A screen of the game itself: the rules take its presses, but for `menu`."""

    def __init__(self, ui: Context) -> None:
        super().__init__(ui)
        assert self.table.game
        self.game: Game = self.table.game

    def press(self, button: str) -> str:
        if button == MENU:
            self.ui.open_menu()
            return CLICK
        return self.table.press(button)

    def team_name(self, canvas: "Canvas | None" = None) -> str:
        return self.text("team").format(self.game.team + 1)

    def describe_score(self) -> list:
        return [("points", str(self.game.turn.points)), ("errors", str(self.game.turn.errors))]

    def describe_race(self) -> list:
        spaces = ", ".join([str(team.position) for team in self.game.teams])
        return [] if self.game.printed else [("positions", spaces)]
