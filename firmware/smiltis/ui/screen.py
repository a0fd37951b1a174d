"""The life cycle that every screen has."""

from ..rules.buttons import ALL, BONUS, MENU, UNDO
from ..rules.cards import HAND, HORSE
from ..rules.events import CLICK
from ..rules.game import SLAPS_MS, Game
from .context import Context
from .draw.canvas import Canvas
from .notices import NEVER
from .widgets.track import PAWNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PAGE_MS = 2500
# The names of the texts that ask about an open bonus, by its pictures.
BONUS_HINTS = {HORSE: "hint.horse", HAND: "hint.hand", HORSE | HAND: "hint.horse-hand"}


def describe_button(tap: str, does: str, note: str = "") -> dict:
    """`tap` is a button's name, or one of the screen's `taps`. `does` names the page's words for
    it, or else is shown as it stands."""
    return {"tap": tap, "does": does, "note": note}


def describe_choice(tap: str, text: str, chosen: bool, note: str = "") -> dict:
    return {"tap": tap, "text": text, "chosen": chosen, "note": note}


def signed(number: int) -> str:
    return ("−{}" if number < 0 else "+{}" if number else "{}").format(abs(number))


class Screen:
    """It is made when it is to be shown, then gets `press` and `draw` until it is replaced."""

    name = ""
    shows_health = False  # battery and storage are left out of a turn
    overrides_mute = False
    works_on_flat_cells = False  # its presses leave nothing to save
    inverted = False
    repeats = False  # whether an arrow that is held repeats
    search: "Any" = None  # for words. While no press waits, the app makes it `step` until `done`
    page = 0  # goes up every PAGE_MS from the last press
    turns_pages = False  # whether the last `draw` asked for that

    def __init__(self, ui: Context) -> None:
        self.ui = ui
        self.table = ui.table

    def press(self, button: str) -> str:
        """Act, and return the event. Raises `Refusal` to say why not."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        """Show every widget's value."""
        raise NotImplementedError

    def hint(self) -> str:
        """What the buttons do now. Two spaces part its items."""
        return self.text("hint." + self.name)

    def tick(self, now: int) -> int:
        """Called before `draw`. Returns the milliseconds until the screen changes by itself."""
        return NEVER

    def leave(self) -> None:
        """Called as a screen that was opened over another closes."""

    def describe(self) -> dict:
        """Its content as plain data, for the page's table view. It must change nothing.

        The page can draw any screen from its `title`, `lines` and `buttons`, the main one first.
        What else it reads of each screen is in its `table/types.d.ts`."""
        return {"title": "", "lines": [], "buttons": self.describe_hint()}

    def describe_hint(self) -> list:
        """The buttons that the hint names, in its words."""
        items = [item.partition(" ") for item in self.hint().split("  ")]
        return [
            describe_button(button, words)
            for symbols, _, words in items
            for button, symbol in zip(ALL, "✓✗↻◀▶★↶≡")
            if symbol in symbols
        ]

    def taps(self) -> dict:
        """What a finger can do on the page beside the buttons: a function for each tap's name.
        It acts as `press` does, and may leave out the event if that is a click."""
        return {}

    def bottom_line(self, canvas: Canvas) -> "str | None":
        return self.current(canvas.pages(self.hint()))

    def current(self, pages: list) -> "Any":
        """The page whose time it is."""
        self.turns_pages |= len(pages) > 1
        return pages[self.page % len(pages)]

    def text(self, name: str) -> str:
        return self.table.pack.texts[name]

    def team_name(self, team: int) -> str:
        return self.text("team").format(PAWNS[team])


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
        return self.play(button)

    def play(self, button: str) -> str:
        """Give a press to the rules, and say what it took back."""
        action = button == UNDO and self.table.undoable()
        event = self.table.press(button)
        if action:
            self.ui.announce("undone." + action)
        return event

    def tick(self, now: int) -> int:
        return self.game.moved_on_at + SLAPS_MS - now if self.game.ignores_slaps else NEVER

    def bottom_line(self, canvas: Canvas) -> "str | None":
        return self.current(self.hint_pages(canvas, self.hint()))

    def hint_pages(self, canvas: Canvas, hint: str) -> "list[str]":
        """Without the buttons that would do nothing now."""
        idle = ("✓✗↻" if self.game.ignores_slaps else "") + ("" if self.table.undoable() else "↶")
        items = [item.strip() for item in hint.split("  ")]
        return canvas.pages("  ".join([item for item in items if item and item[0] not in idle]))

    def describe_turn(self) -> dict:
        game = self.game
        score = {"points": game.turn.points, "errors": game.turn.errors}
        return score | {"team": game.team, "seconds": game.seconds, "full": game.full_ms // 1000}

    def describe_undo(self) -> list:
        return [describe_button(UNDO, "undo")] if self.table.undoable() else []

    def describe_bonus(self) -> list:
        names = {HORSE: "animal", HAND: "body-part", HORSE | HAND: "animal-or-body-part"}
        bonus = self.game.turn.bonus
        return [describe_button(BONUS, names[bonus], "+1")] if bonus else []

    def describe_race(self) -> "dict | None":
        """`modes` has a digit for each space before the finish."""
        game = self.game
        if game.printed:
            return None
        teams = [
            {"space": team.position, "reach": game.reach(at), "out": game.sits_out(at)}
            for at, team in enumerate(game.teams)
        ]
        return {"modes": (game.pattern * game.length)[: game.length], "teams": teams}
