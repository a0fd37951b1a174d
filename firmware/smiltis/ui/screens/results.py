"""Each team's wins of the evening, and its space, totals and best turn in this game."""

from ...rules.buttons import MENU, OK
from ...rules.events import CLICK
from ...rules.game import WON, Game
from ..context import Context
from ..draw.canvas import Canvas, Widget
from ..draw.lettering import END, START
from ..screen import Screen, describe_button
from ..widgets.labels import PLAIN
from ..widgets.track import PAWNS

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

# Each column's left edge and width: the team, its wins, space, points, mistakes and best turn.
_COLUMNS = ((1, 8), (9, 15), (24, 18), (42, 28), (70, 27), (98, 29))
_ROWS = 3


class _Row(Widget):
    """Shows (cells, lit)."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        cells, lit = value
        if lit:
            canvas.fill(self.edges(), 1)
        for column, (x, width) in enumerate(_COLUMNS):
            box = (x, self.y + 1, width, 10)
            canvas.fit(str(cells[column]), box, PLAIN, END if column else START, lit)


_HEADINGS = _Row(0, 2, 128, 12)
_LINES = [_Row(0, 16 + 12 * row, 128, 12) for row in range(_ROWS)]


class Results(Screen):
    """More than three teams take turns, beginning with the winner's page."""

    name = "results"

    def __init__(self, ui: Context, game: Game) -> None:
        super().__init__(ui)
        self._game = game
        self._winner = game.team if game.phase == WON else None

    def press(self, button: str) -> str:
        if button == MENU:
            self.ui.close_menus()
        else:
            self.ui.back()
        return CLICK

    def draw(self, canvas: Canvas) -> None:
        teams = self._game.teams
        headings = ("", "♕", "⚑", "✓", "✗", self.text("results.best"))
        canvas.show(_HEADINGS, (headings, False))
        firsts = list(range(0, len(teams), _ROWS))
        if (self._winner or 0) >= _ROWS:
            firsts.reverse()
        for number, line in enumerate(_LINES, self.current(firsts)):
            canvas.show(line, self._row(number) if number < len(teams) else None)

    def hint(self) -> str:
        return "♕ {}  ⚑ {}  {}".format(
            *map(self.text, ("results.wins", "results.space", "hint.results"))
        )

    def describe(self) -> dict:
        game = self._game
        results = [
            {
                "won": at == self._winner,
                "wins": None if game.is_alone else game.evening.wins[at],
                "space": None if game.printed else game.reach(at),
                "points": team.points,
                "errors": team.errors,
                "best": team.best,
            }
            for at, team in enumerate(game.teams)
        ]
        title, buttons = self.text("menu.results"), [describe_button(OK, "close")]
        return {"title": title, "lines": [], "buttons": buttons, "results": results}

    def _row(self, number: int) -> tuple:
        team, won = self._game.teams[number], number == self._winner
        space = "−" if self._game.printed else self._game.reach(number)
        wins = self._game.evening.wins[number]
        return (PAWNS[number], wins, space, team.points, team.errors, team.best), won
