"""The race, at the top of a screen: each team's pawn over its space, and then the finish."""

from ...rules.game import Game
from ..draw.canvas import Canvas, Widget
from ..draw.lettering import CENTRE
from .labels import PLAIN

PAWNS = ("●", "▲", "◻", "♥", "◇", "☾")  # by team
_MOST_SHOWN = 99


class Track(Widget):
    """Shows (positions, length, a bit for each team that sits out). Those show no space."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        positions, length, out = value
        lane = min(22, self.width // (len(positions) + 1))
        for team, position in enumerate(positions):
            space = "−" if out >> team & 1 else position
            self._column(canvas, self.x + team * lane, PAWNS[team], space)
        finish = self.x + self.width - 14
        dots = range(self.x + len(positions) * lane, finish - 2, 3)
        for x in dots if len(dots) > 2 else ():  # fewer would read as part of a number
            canvas.pen.pixel(x, 11, 1)
        self._column(canvas, finish, "⚑", length)

    def _column(self, canvas: Canvas, x: int, symbol: str, space: object) -> None:
        canvas.fit(symbol, (x, -1, 13, 10), PLAIN, CENTRE)
        canvas.fit(str(space), (x, 7, 13, 10), PLAIN, CENTRE)


_TRACK = Track(0, 0, 113, 16)


def show_track(canvas: Canvas, game: Game) -> None:
    """Spaces past the finish count in a last round, so they are shown as far as there is room."""
    spaces = [min(_MOST_SHOWN, game.reach(team)) for team in range(len(game.teams))]
    canvas.show(_TRACK, (spaces, game.length, game.out))
