"""The plain sandglass: no cards, so the time is large."""

from ...language.font import LARGE
from ...rules.game import TURN, Game
from ..draw.canvas import CENTRE, Canvas
from ..widgets.cards import CARD_TOP
from ..widgets.labels import Label
from ..widgets.sandglass import Sandglass

_GLASS = Sandglass(28, CARD_TOP + 1, 23, 35)
_SECONDS = Label((54, CARD_TOP + 3, 52, 32), (LARGE,), CENTRE)


def draw(canvas: Canvas, game: Game) -> None:
    canvas.show(_GLASS, _GLASS.value(game.sand_ms, game.full_ms, game.phase == TURN))
    canvas.show(_SECONDS, game.seconds)


def describe(game: Game) -> list:
    return []
