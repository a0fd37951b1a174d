"""Mode 1: the joker and five cards, with a bar under the marked one."""

from ...rules.buttons import DEAL
from ...rules.game import TURN
from ..draw.canvas import Canvas, Widget
from ..screen import describe_button
from ..widgets.cards import FACE, PITCH, TOP, WIDTH, CardRow, describe_cards, paint_joker
from .view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.surface import Edges


class _Joker(Widget):
    def paint(self, canvas: Canvas, value: object) -> None:
        paint_joker(canvas, self.x)


class _Marker(Widget):
    def paint(self, canvas: Canvas, value: int) -> "Edges":
        bar = (self.x + value * PITCH, self.y, self.x + value * PITCH + WIDTH, self.y + self.height)
        canvas.fill(bar, 1)
        return bar


_JOKER = _Joker(1, TOP, WIDTH, FACE)
_FIVE = CardRow(tuple(range(22, 22 + 5 * PITCH, PITCH)))
_MARKER = _Marker(22, TOP + FACE + 1, 5 * PITCH, 2)


class PasswordsView(View):
    def draw(self, canvas: Canvas) -> None:
        game = self.game
        canvas.show(_JOKER, True)
        _FIVE.show(canvas, game.deck.alphabet, game.turn.rows[0])
        canvas.show(_MARKER, game.turn.marker if game.phase == TURN else None)

    def describe(self) -> dict:
        game = self.game
        cards = describe_cards(game.deck.alphabet, game.turn.rows[0])
        for at, card in enumerate(cards if game.phase == TURN else ()):
            card.update({"tap": f"card {at + 1}", "marked": at == game.turn.marker})
        return {"cards": cards, "joker": True}

    def describe_deal(self) -> list:
        can_buy = self.game.turn.points and len(self.game.deck)
        return [describe_button(DEAL, "swap", "−1")] if can_buy else []

    def taps(self) -> dict:
        game = self.game
        places = range(game.turn.opening)
        return {f"card {at + 1}": lambda at=at: game.move_marker(at) for at in places}
