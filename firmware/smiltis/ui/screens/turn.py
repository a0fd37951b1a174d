"""The turn, and its last word: the same table, with and without the sand running."""

from ...rules.buttons import MENU, OK
from ...rules.cards import HAND, HORSE, pictures
from ...rules.game import TURN
from ..canvas import Canvas
from ..labels import FOOTER
from ..sandglass import DRIP_MS
from ..score_bar import show_score_bar
from ..screen import NEVER, GameScreen, plain

_BONUS_HINT_MS = 3750
_BONUS_HINTS = {HORSE: "hint.horse", HAND: "hint.hand", HORSE | HAND: "hint.horse-hand"}


class TurnScreen(GameScreen):
    _guessed_ms = 0  # the sand at the last `ok`

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.game.phase

    def press(self, button: str) -> str:
        if button == OK:
            self._guessed_ms = self.game.sand_ms
        if button != MENU or self.game.phase == TURN:
            return self.table.press(button)
        return super().press(button)

    def tick(self, now: int) -> int:
        return (self.game.sand_ms - 1) % DRIP_MS + 1 if self.game.phase == TURN else NEVER

    def draw(self, canvas: Canvas) -> str:
        game = self.game
        turn, running = game.turn, game.phase == TURN
        view, hint = self.ui.views[turn.mode]
        if not canvas.inks:  # the screen's first drawing
            for name in list(_BONUS_HINTS.values()) + ["hint.turn-more", hint]:
                FOOTER.keep_ready(canvas, canvas.texts[name])
        show_score_bar(canvas, game)
        if not turn.rows or canvas.is_new("cards", (turn.rows, turn.marker, running)):
            view.draw(canvas, game)

        if not running:
            return "hint.last-word"
        if turn.bonus and self._guessed_ms - game.sand_ms < _BONUS_HINT_MS:
            return _BONUS_HINTS[turn.bonus]
        # One line cannot name all the buttons, so the rarer ones get a few seconds now and then.
        played = (game.full_ms - game.sand_ms) // 1000
        return "hint.turn-more" if played % 20 >= 16 else hint

    def describe(self) -> list:
        """The running seconds are left out: they would drown the rest."""
        game = self.game
        phrases = self.ui.views[game.mode].view.describe(game)
        shown = pictures(b"".join(game.turn.rows))
        phrases += [(name, "") for bit, name in ((HORSE, "horse"), (HAND, "palm")) if shown & bit]
        if game.phase != TURN:
            phrases = plain(self.text("time-up"), self.text("hint.last-word")) + phrases
        return phrases + self.describe_score()
