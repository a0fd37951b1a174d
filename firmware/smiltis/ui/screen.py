"""The life cycle that every screen has."""

from ..rules.buttons import MENU, UNDO
from ..rules.cards import HAND, HORSE
from ..rules.events import CLICK
from ..rules.game import DEAF_MS, Game
from .context import Context
from .draw.canvas import Canvas
from .widgets.track import PAWNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NEVER = 1 << 29
NOTICE_MS = 1750
PAGE_MS = 2500
# The names of the texts that ask about an open bonus, by its pictures.
BONUS_HINTS = {HORSE: "hint.horse", HAND: "hint.hand", HORSE | HAND: "hint.horse-hand"}


def plain(*texts: str) -> list:
    """Phrases that are said as they stand."""
    return [("plain", text) for text in texts]


def signed(number: int) -> str:
    return ("−{}" if number < 0 else "+{}" if number else "{}").format(abs(number))


class Screen:
    """It is made when it is to be shown, then gets `press` and `draw` until it is replaced."""

    name = ""
    shows_health = False  # battery and storage are left out of a turn
    overrides_mute = False
    inverted = False
    repeats = False  # whether an arrow that is held repeats
    has_spare_work = False  # whether to ask it `likely_buttons` and `prepare` after each `draw`
    page = 0  # goes up every PAGE_MS from the last press
    turns_pages = False  # whether the last `draw` asked for that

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

    def likely_buttons(self) -> "tuple[str, ...]":
        """Those to draw ahead for. A press of one must change nothing but the screen's fields."""
        return ()

    def prepare(self, canvas: Canvas) -> bool:
        """Use spare time to make a later press quicker. Returns whether there is more to do."""
        return False

    def describe(self) -> list:
        """What it shows, for a screen reader, as phrases. A phrase is the name of one of the page's
        texts and what goes in its blank, or else it is `plain`."""
        raise NotImplementedError

    def hint_line(self, canvas: Canvas, hint: str) -> "str | None":
        """What the bottom line shows of that hint at this moment."""
        return self.in_turn(canvas.pages(self.hint_text(hint)))

    def hint_text(self, hint: str) -> str:
        return self.text(hint)

    def in_turn(self, pages: list) -> "Any":
        """The one whose time it is."""
        self.turns_pages |= len(pages) > 1
        return pages[self.page % len(pages)]

    def text(self, name: str) -> str:
        return self.table.pack.texts[name]

    def pawn_name(self, team: int) -> str:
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
        deed = button == UNDO and self.table.undoable()
        event = self.table.press(button)
        if deed:
            self.ui.announce(deed, self.game.now + NOTICE_MS)
        return event

    def tick(self, now: int) -> int:
        return self.game.moved_on_at + DEAF_MS - now if self.game.is_deaf else NEVER

    def hint_line(self, canvas: Canvas, hint: str) -> "str | None":
        game = self.game
        if canvas.is_new("hint", (hint, game.is_deaf, not self.table.undoable(), game.turn.bonus)):
            self._hint_pages = canvas.pages(self.hint_text(hint))
        return self.in_turn(self._hint_pages)

    def hint_text(self, hint: str) -> str:
        return self.without(self.text(hint), self.idle_buttons())

    def idle_buttons(self) -> str:
        """The symbols of those that a hint must not offer now."""
        return ("✓✗↻" if self.game.is_deaf else "") + ("" if self.table.undoable() else "↶")

    def without(self, hint: str, symbols: str) -> str:
        items = [item.strip() for item in hint.split("  ")]
        return "  ".join([item for item in items if item and item[0] not in symbols])

    def team_name(self, canvas: "Canvas | None" = None) -> str:
        return self.pawn_name(self.game.team)

    def turns_and_record(self) -> str:
        turns, record = self.game.teams[0].turns, self.game.record
        return self.text("turns.record" if record else "turns").format(turns, record)

    def describe_score(self) -> list:
        return [("points", str(self.game.turn.points)), ("errors", str(self.game.turn.errors))]

    def describe_race(self) -> list:
        game = self.game
        spaces = [
            f"{PAWNS[at]} {team.position}" + (" " + self.text("who.out")) * game.sits_out(at)
            for at, team in enumerate(game.teams)
        ]
        race = [("positions", ", ".join(spaces)), ("finish", str(game.length))]
        return [] if game.printed else race
