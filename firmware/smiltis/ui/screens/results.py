"""Each team's totals and best turn."""

from ...rules.buttons import MENU
from ...rules.events import CLICK
from ...rules.game import Game
from ..canvas import END, Canvas, Widget
from ..context import Context
from ..labels import FINE, PLAIN
from ..screen import Screen, plain

# Each column's heading, left edge and width.
_COLUMNS = (
    ("results.team", 0, 7),
    ("results.space", 8, 27),
    ("results.points", 36, 31),
    ("results.errors", 68, 23),
    ("results.best", 92, 36),
)


class _Grid(Widget):
    def paint(self, canvas: Canvas, value: list) -> None:
        pitch, sizes = (11, PLAIN) if len(value) <= 4 else (7, FINE)
        canvas.pen.hline(0, 9, self.width, 1)
        for column, (heading, x, width) in enumerate(_COLUMNS):
            canvas.fit(canvas.texts[heading], (x, 0, width, 8), FINE, END)
            for row, cells in enumerate(value):
                canvas.fit(str(cells[column]), (x, 11 + row * pitch, width, pitch + 1), sizes, END)


_GRID = _Grid(0, 0, 128, 55)


class Results(Screen):
    name = "results"

    def __init__(self, ui: Context, game: Game) -> None:
        super().__init__(ui)
        self._rows = [
            (
                number + 1,
                "−" if game.printed else team.position,
                team.points,
                team.errors,
                team.best,
            )
            for number, team in enumerate(game.teams)
        ]

    def press(self, button: str) -> str:
        if button == MENU:
            self.ui.close_menus()
        else:
            self.ui.back()
        return CLICK

    def draw(self, canvas: Canvas) -> str:
        canvas.show(_GRID, self._rows)
        return "hint.results"

    def describe(self) -> list:
        phrases = []
        for number, _, points, errors, _ in self._rows:
            phrases += plain(self.text("team").format(number))
            phrases += [("points", str(points)), ("errors", str(errors))]
        return phrases
