"""Mode 1: the joker and five cards."""

from ...rules.game import TURN, Game
from ..draw.canvas import Canvas
from ..widgets.cards import JOKER, Card, CardRow, spoken

_JOKER = Card(1)
_FIVE = CardRow([Card(22 + 21 * place) for place in range(5)])


def draw(canvas: Canvas, game: Game) -> None:
    alphabet, (cards,) = game.deck.alphabet, game.turn.rows
    canvas.show(_JOKER, (alphabet, JOKER, False))
    canvas.show(_FIVE, (alphabet, cards, game.turn.marker if game.phase == TURN else None))


def describe(game: Game) -> list:
    alphabet, (cards,), at = game.deck.alphabet, game.turn.rows, game.turn.marker
    marked = spoken(alphabet, cards[at : at + 1])
    return [("cards", spoken(alphabet, cards)), ("joker", ""), ("marked", marked)]
