"""The top of a turn's screens: the sand, the cards' pictures, the mistakes and the points."""

from ...rules.game import TURN, Game
from ..draw.canvas import END, Canvas
from .cards import marks
from .labels import HEADING, Counter, Label, Picture
from .sandglass import DRIP_MS, Sandglass

_GLASS = Sandglass(0, 0, 11, 15)
_TIME = Counter((12, 0, 30, 15))
_PICTURES = Picture((43, 2, 26, 8))
_HEADLINE = Label((0, 0, 69, 15), HEADING)
_ERRORS = Label((69, 0, 20, 15), HEADING, END)
_POINTS = Counter((89, 0, 30, 15), END)
_POINTS_MARK = Label((120, 0, 8, 15), HEADING, END)


def show_score_bar(canvas: Canvas, game: Game, headline: "str | None" = None) -> None:
    """A headline takes the place of the sand and the pictures."""
    turn = game.turn
    if headline:
        for widget in (_GLASS, _TIME, _PICTURES):
            canvas.show(widget, None)
        canvas.show(_HEADLINE, headline)
    elif canvas.is_new("sand", -game.sand_ms // DRIP_MS):
        canvas.show(_GLASS, _GLASS.value(game.sand_ms, game.full_ms, game.phase == TURN))
        canvas.show(_TIME, game.seconds)
    if canvas.is_new("errors", turn.errors):
        mark = "✗" if turn.errors < 100 else ""
        canvas.show(_ERRORS, str(turn.errors) + mark if turn.errors else None)
        canvas.show(_POINTS_MARK, "✓")
    canvas.show(_POINTS, turn.points)


def show_pictures(canvas: Canvas, game: Game) -> None:
    canvas.show(_PICTURES, marks(game.turn.pictures_in_play()) or None)
