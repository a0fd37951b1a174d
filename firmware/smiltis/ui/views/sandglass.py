"""The plain sandglass: no cards, so the time is large."""

from ...language.font import LARGE
from ...rules.game import TURN
from ..draw.canvas import Canvas
from ..draw.lettering import CENTRE
from ..widgets.cards import TOP
from ..widgets.labels import Label
from ..widgets.sandglass import Sandglass
from .view import View

_GLASS = Sandglass(28, TOP + 1, 23, 35)
_SECONDS = Label((54, TOP + 3, 52, 32), (LARGE,), CENTRE)


class SandglassView(View):
    def draw(self, canvas: Canvas) -> None:
        game = self.game
        canvas.show(_GLASS, _GLASS.value(game.sand_ms, game.full_ms, game.phase == TURN))
        canvas.show(_SECONDS, game.seconds)
