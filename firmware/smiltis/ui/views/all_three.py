"""Mode 2: three cards, set apart so that they are not read as a word's beginning."""

from ...rules.game import Game
from ..draw.canvas import Canvas
from ..widgets.cards import Card, CardRow, spoken

_THREE = CardRow([Card(17 + 36 * place, 22) for place in range(3)])


def draw(canvas: Canvas, game: Game) -> None:
    (cards,) = game.turn.rows
    canvas.show(_THREE, (game.deck.alphabet, cards, None))


def describe(game: Game) -> list:
    (cards,) = game.turn.rows
    return [("cards", spoken(game.deck.alphabet, cards))]
