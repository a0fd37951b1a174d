"""The race, at the top of a screen: each team's pawn over its space, and then the finish."""

from ...rules.game import Game
from ..draw.canvas import CENTRE, Canvas, Widget
from .labels import PLAIN

PAWNS = ("●", "▲", "◻", "♥", "◇", "☾")  # by team


class Track(Widget):
    """Shows (positions, length, a bit for each team that sits out). Those show no space."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        positions, length, out = value
        lane = min(22, self.width // (len(positions) + 1))
        for team, position in enumerate(positions):
            space = "−" if (out or 0) >> team & 1 else position
            self._column(canvas, self.x + team * lane, PAWNS[team], space)
        finish = self.x + self.width - 14
        for x in range(self.x + len(positions) * lane, finish - 2, 3):
            canvas.pen.pixel(x, 11, 1)
        self._column(canvas, finish, "⚑", length)

    def _column(self, canvas: Canvas, x: int, symbol: str, space: object) -> None:
        canvas.fit(symbol, (x, -1, 13, 10), PLAIN, CENTRE)
        canvas.fit(str(space), (x, 7, 13, 10), PLAIN, CENTRE)


TRACK = Track(0, 0, 113, 16)


def show_track(canvas: Canvas, game: Game) -> None:
    canvas.show(TRACK, ([team.position for team in game.teams], game.length, game.out))
