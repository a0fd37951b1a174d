"""The turn, and its last word: the same table, with and without the sand running."""

from micropython import const

from ...rules.buttons import ERROR, MENU, OK
from ...rules.game import TURN
from ..context import Context
from ..draw.canvas import Canvas
from ..notices import NEVER
from ..screen import BONUS_HINTS, GameScreen, describe_button
from ..views.all_three import AllThreeView
from ..views.chains import ChainsView
from ..views.passwords import PasswordsView
from ..views.sandglass import SandglassView
from ..widgets.sandglass import DRIP_MS
from ..widgets.score_bar import show_score_bar

VIEWS = (SandglassView, PasswordsView, AllThreeView, ChainsView)  # by mode
_BONUS_HINT_SECONDS = const(4)
_TIME_UP_MS = const(1250)
_ONE_POINT = "✓+1"
_PAGE_SECONDS = const(5)  # slower than on other screens, so as not to draw the eye


class TurnScreen(GameScreen):
    def __init__(self, ui: Context) -> None:
        super().__init__(ui)
        self._view = VIEWS[self.game.turn.mode](self.game)
        self._guessed_at = NEVER  # the seconds left at the last `ok`
        self._hint = self._view.hint()  # a text's name
        self._hint_from = self.game.full_ms // 1000  # the seconds left when it came
        self._pages_for: tuple = ()
        self._pages: list[str] = []

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.game.phase

    def press(self, button: str) -> str:
        if button == OK:
            self._guessed_at = self.game.seconds
        if button != MENU or self.game.phase == TURN:
            return self.play(button)
        return super().press(button)

    def tick(self, now: int) -> int:
        if self.game.phase == TURN:
            return (self.game.sand_ms - 1) % DRIP_MS + 1
        return self._flashing() if self._flashing() > 0 else NEVER

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        headline = "" if game.phase == TURN else self._headline()
        show_score_bar(canvas, game, game.turn.pictures_in_play(), headline)
        self._view.draw(canvas)

    def bottom_line(self, canvas: Canvas) -> str:
        game = self.game
        if game.phase != TURN:
            return self.current(canvas.pages(self._question()))
        turn, seconds = game.turn, game.seconds
        if turn.bonus and (age := self._guessed_at - seconds) < _BONUS_HINT_SECONDS:
            pages = canvas.pages(self.text(BONUS_HINTS[turn.bonus]))
            return pages[age * len(pages) // _BONUS_HINT_SECONDS]
        if self._view.hint() != self._hint:
            self._hint, self._hint_from = self._view.hint(), seconds
        made_of = (self._hint, not turn.steps, canvas.texts)
        if made_of != self._pages_for:
            hint = "  ".join((_ONE_POINT, self.text(self._hint), self.text("hint.turn-more")))
            self._pages_for, self._pages = made_of, self.hint_pages(canvas, hint)
        line = self._pages[(self._hint_from - seconds) // _PAGE_SECONDS % len(self._pages)]
        return line if turn.worth() == 1 else line.replace(_ONE_POINT, "✓+" + str(turn.worth()))

    def describe(self) -> dict:
        game = self.game
        worth, mode = game.turn.worth(), game.turn.mode
        if game.phase == TURN:
            title, lines = self.text("mode." + str(mode)), [self.text("task." + str(mode))]
            yes, no, menu, deal = "guessed", "mistake", "pause", self._view.describe_deal()
        else:
            title = self.text("time-up") + " " + self.text("everybody")
            lines = self._question().split("  ")[:1]
            yes, no, menu, deal = "yes", "no", "menu", []
        buttons = [describe_button(OK, yes, f"+{worth}"), describe_button(ERROR, no)] + deal
        buttons += self.describe_bonus() + self.describe_undo() + [describe_button(MENU, menu)]
        words = {"title": title, "lines": lines, "buttons": buttons, "mode": mode}
        return words | self.describe_turn() | self._view.describe()

    def taps(self) -> dict:
        return self._view.taps()

    def _headline(self) -> str:
        """The first while the panel flashes, and then the other for good."""
        return self.text("time-up" if self._flashing() > 0 else "everybody")

    def _flashing(self) -> int:
        return self.game.time_up_at + _TIME_UP_MS - self.game.now

    def _question(self) -> str:
        return self.text("hint.first").format(self.game.turn.worth())
