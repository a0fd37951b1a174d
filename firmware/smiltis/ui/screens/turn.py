"""The turn, and its last word: the same table, with and without the sand running."""

from micropython import const

from ...rules.buttons import MENU, OK
from ...rules.cards import HAND, HORSE
from ...rules.game import TURN
from ..context import Context
from ..draw.canvas import Canvas
from ..screen import BONUS_HINTS, NEVER, GameScreen, plain
from ..widgets.labels import FOOTER, WORTH
from ..widgets.sandglass import DRIP_MS
from ..widgets.score_bar import show_pictures, show_score_bar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_BONUS_HINT_SECONDS = const(4)
_TIME_UP_MS = const(1250)
_PAGE_MS = const(5000)  # slower than on other screens, so as not to draw the eye
_COMMON_NOTICES = ("no.marker", "no.payment", "undone.point", "undone.deal")


class TurnScreen(GameScreen):
    has_spare_work = True

    def __init__(self, ui: Context) -> None:
        super().__init__(ui)
        self._view = ui.views[self.game.turn.mode]
        self._guessed_at = NEVER  # the seconds left at the last `ok`
        self._is_guess = False  # the last press, which then changes more than the cards
        self._hints: list = [None, None]  # pages, by whether `undo` works, and by worth

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.game.phase

    def press(self, button: str) -> str:
        self._is_guess = button == OK
        if self._is_guess:
            self._guessed_at = self.game.seconds
        if button != MENU or self.game.phase == TURN:
            return self.play(button)
        return super().press(button)

    def tick(self, now: int) -> int:
        if self.game.phase == TURN:
            return (self.game.sand_ms - 1) % DRIP_MS + 1
        return self._flashing() if self._flashing() > 0 else NEVER

    def draw(self, canvas: Canvas) -> str:
        game = self.game
        turn, running = game.turn, game.phase == TURN
        is_first = not canvas.inks
        if is_first:
            canvas.card_fonts = self.table.cards_pack().fonts
            self._hints, self.has_spare_work = [None, None], True
            self._unprepared = self._bottom_lines(canvas)
        new_cards = not turn.rows or canvas.is_new("cards", (turn.rows, turn.marker, running))
        if new_cards:
            self._view.draw(canvas, game)
            if not (is_first or self._is_guess):
                canvas.send(canvas.changed)  # they are what the table waits for
        show_score_bar(canvas, game, None if running else self._headline())
        if new_cards and running:
            show_pictures(canvas, game)
        return self._view.hint if running else "hint.first"

    def hint_line(self, canvas: Canvas, hint: str) -> str:
        game = self.game
        if game.phase != TURN:
            return self.in_turn(canvas.pages(self._question()))
        turn = game.turn
        if turn.bonus and (age := self._guessed_at - game.seconds) < _BONUS_HINT_SECONDS:
            pages = canvas.pages(self.text(BONUS_HINTS[turn.bonus]))
            return pages[age * len(pages) // _BONUS_HINT_SECONDS]
        can_undo = turn.steps > 0
        pages = (self._hints[can_undo] or self._lay_out_hints(canvas, can_undo))[turn.worth()]
        return pages[(game.full_ms - game.sand_ms) // _PAGE_MS % len(pages)]

    def prepare(self, canvas: Canvas) -> bool:
        """A bottom line at a time, so that no press has to wait for one."""
        for text, family, urgent in self._unprepared:
            FOOTER.keep_ready(canvas, text, family, urgent)
            return True
        self.has_spare_work = False
        return False

    def describe(self) -> list:
        """The running seconds are left out: they would drown the rest."""
        game, turn = self.game, self.game.turn
        phrases = self._view.describe(game)
        shown = turn.pictures_in_play()
        phrases += [(name, "") for bit, name in ((HORSE, "horse"), (HAND, "palm")) if shown & bit]
        if game.phase != TURN:
            phrases = (
                plain(self.text("time-up"), self.text("everybody"), self._question()) + phrases
            )
        phrases += self.describe_score()
        return phrases + (plain(self.text(BONUS_HINTS[turn.bonus])) if turn.bonus else [])

    def _lay_out_hints(self, canvas: Canvas, can_undo: bool) -> "list[list[str]]":
        whole = "  ".join((WORTH + "1", self.text(self._view.hint), self.text("hint.turn-more")))
        first, *rest = canvas.pages(self.without(whole, "" if can_undo else "↶"))
        self._hints[can_undo] = [[WORTH + digit + first[3:]] + rest for digit in "012"]
        return self._hints[can_undo]

    def _bottom_lines(self, canvas: Canvas) -> "Iterator[tuple[str, object, bool]]":
        """Each that a press can bring, as `Footer.keep_ready` takes it."""
        for can_undo in (True, False):
            by_worth = self._hints[can_undo] or self._lay_out_hints(canvas, can_undo)
            family, *rest = by_worth[1]
            for worth in self.game.turn.worths:
                yield by_worth[worth][0], family, False
            for line in rest:
                yield line, None, False
        for name in BONUS_HINTS.values():
            yield canvas.pages(self.text(name))[0], None, False
        for name in _COMMON_NOTICES:
            yield self.text(name), None, True

    def _headline(self) -> str:
        """The first while the panel flashes, and then the other for good."""
        return self.text("time-up" if self._flashing() > 0 else "everybody")

    def _flashing(self) -> int:
        return self.game.time_up_at + _TIME_UP_MS - self.game.now

    def _question(self) -> str:
        return self.text("hint.first").format(self.game.turn.worth())
