"""The race: a lane for each team, from the start at the bottom to the chequered finish."""

from micropython import const

from ..language.font import TINY
from ..rules.game import Game
from .canvas import CENTRE, Canvas, Widget
from .labels import FINE

_PAWN = const(9)  # its height
_FLAG = const(4)


class Track(Widget):
    """Shows (positions, length, the team to light)."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        positions, length, lit = value
        pen = canvas.pen
        lane = min(14, self.width // len(positions))
        left = self.x + self.width - lane * len(positions)
        for step in range(lane * len(positions) // 2):
            pen.fill_rect(left + 2 * step, self.y + step % 2 * 2, 2, 2, 1)

        numbered = lane > canvas.fonts[TINY].width("99")
        start = self.y + self.height - _PAWN - (8 if numbered else 0)
        run = start - self.y - _FLAG - 1
        for team, position in enumerate(positions):
            x = left + team * lane
            middle = x + lane // 2
            top = start - run * position // length
            for y in range(self.y + _FLAG + 2, top - 1, 3):
                pen.pixel(middle, y, 1)
            pen.vline(middle, top + _PAWN, start - top, 1)
            if team == lit:
                pen.fill_rect(middle - 3, top, 7, _PAWN, 1)
            canvas.fit(str(team + 1), (middle - 3, top, 7, _PAWN), FINE, CENTRE, team == lit)
            if numbered:
                canvas.fit(str(position), (x + 1, start + _PAWN, lane - 1, 8), FINE, CENTRE)
        if numbered:
            pen.hline(left, start + _PAWN - 1, lane * len(positions), 1)


TRACK = Track(86, 0, 42, 54)


def show_track(canvas: Canvas, game: Game) -> None:
    canvas.show(TRACK, ([team.position for team in game.teams], game.length, game.team))
