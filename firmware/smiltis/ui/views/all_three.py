"""Mode 2: three cards."""

from ...rules.buttons import DEAL
from ..draw.canvas import Canvas
from ..screen import describe_button
from ..widgets.cards import APART, CardRow, describe_cards
from .view import View

_THREE = CardRow((54 - APART, 54, 54 + APART))


class AllThreeView(View):
    def draw(self, canvas: Canvas) -> None:
        _THREE.show(canvas, self.game.deck.alphabet, self.game.turn.rows[0])

    def describe(self) -> dict:
        return {"cards": describe_cards(self.game.deck.alphabet, self.game.turn.rows[0])}

    def describe_deal(self) -> list:
        return [describe_button(DEAL, "new-cards")]
