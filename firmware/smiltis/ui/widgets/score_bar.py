"""The top of a turn's screens: the sand, the cards' pictures, the mistakes and the points."""

from ...language.font import SCORE
from ...rules.cards import HAND, HORSE
from ...rules.game import TURN, Game
from ..draw.canvas import Canvas
from ..draw.lettering import END
from .labels import HEADING, Label, Picture
from .sandglass import Sandglass

_GLASS = Sandglass(0, 0, 11, 15)
_TIME = Label((12, 0, 30, 15), (SCORE,))
_HEADLINE = Label((0, 0, 69, 15), HEADING)
_SHORT_HEADLINE = Label((0, 0, 54, 15), HEADING)
_HORSE, _HAND = Picture(43, 2, 14, 8), Picture(58, 2, 10, 8)
_ONE_PICTURE = Picture(57, 2, 14, 8)
_ERRORS = Label((71, 0, 18, 15), HEADING, END)
_POINTS = Label((89, 0, 30, 15), (SCORE,), END)
_POINTS_MARK = Label((120, 0, 8, 15), HEADING, END)


def show_score_bar(canvas: Canvas, game: Game, pictures: int = 0, headline: str = "") -> None:
    """A headline takes the place of the sand, unless both pictures leave it no room."""
    turn = game.turn
    if headline and pictures != HORSE | HAND:
        canvas.show(_SHORT_HEADLINE if pictures else _HEADLINE, headline)
        canvas.show(_ONE_PICTURE, ("♞" if pictures == HORSE else "☛") if pictures else None)
    else:
        canvas.show(_GLASS, _GLASS.value(game.sand_ms, game.full_ms, game.phase == TURN))
        canvas.show(_TIME, game.seconds)
        canvas.show(_HORSE, "♞" if pictures & HORSE else None)
        canvas.show(_HAND, "☛" if pictures & HAND else None)
    if turn.errors:
        canvas.show(_ERRORS, str(turn.errors) + ("✗" if turn.errors < 100 else ""))
    canvas.show(_POINTS, turn.points)
    canvas.show(_POINTS_MARK, "✓")
