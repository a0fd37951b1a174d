"""After a turn: its sum, which can be corrected."""

from ...language.font import MEDIUM, SCORE, SMALL, TINY
from ..canvas import CENTRE, END, Canvas, Widget
from ..labels import FINE, PLAIN, Label
from ..screen import GameScreen, plain

_NUMBER = (SCORE, MEDIUM, SMALL)
_TEAM = Label((0, 0, 76, 10), PLAIN)
_SPACES = Label((76, 0, 52, 10), PLAIN, END)
_POINTS = Label((0, 12, 26, 15), _NUMBER, END)
_HALVED = Label((27, 12, 30, 15), (MEDIUM,), CENTRE)
_ERRORS = Label((57, 12, 26, 15), _NUMBER, CENTRE)
_EQUALS = Label((84, 12, 9, 15), (MEDIUM,), CENTRE)
_MOVE = Label((94, 12, 34, 15), _NUMBER, CENTRE)
_POINTS_KEYS = Label((0, 28, 44, 8), FINE)
_ERRORS_KEYS = Label((45, 28, 48, 8), FINE, CENTRE)
_MOVE_KEYS = Label((94, 28, 34, 8), FINE, CENTRE)


class _Words(Widget):
    """Shows (heading, words): as many of the words as two lines hold."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        heading, words = value
        for count in range(len(words), 0, -1):
            lines = canvas.wrap(heading.format(", ".join(words[:count])), TINY, self.width)
            if len(lines) <= 2:
                break
        for row, line in enumerate(lines[:2]):
            canvas.fit(line, (self.x, self.y + 8 * row, self.width, 8), FINE)


_WORDS = _Words(0, 38, 128, 16)


class Summary(GameScreen):
    name = "summary"

    def draw(self, canvas: Canvas) -> str:
        game, turn, texts = self.game, self.game.turn, canvas.texts
        canvas.show(_TEAM, self.team_name())
        if not game.printed:
            canvas.show(_SPACES, f"{game.teams[game.team].position} → {game.destination}")
        canvas.show(_POINTS, turn.points)
        canvas.show(_POINTS_KEYS, texts["summary.points"])
        canvas.show(_ERRORS, turn.errors)
        canvas.show(_ERRORS_KEYS, texts["summary.errors"])
        if turn.mode:
            canvas.show(_HALVED, "÷2 −")
            canvas.show(_EQUALS, "=")
            sign = "−" if turn.move < 0 else "+" if turn.move else ""
            canvas.show(_MOVE, sign + str(abs(turn.move)))
            canvas.show(_MOVE_KEYS, texts["summary.move"])
        search = self.table.suggestions()
        words = search.found() if search and search.done else None
        canvas.show(_WORDS, (texts["summary.words"], words) if words else None)
        return "hint.summary-bonus" if turn.bonus else "hint.summary"

    def describe(self) -> list:
        turn = self.game.turn
        move = [("move", str(turn.move))] if turn.mode else []
        return plain(self.team_name()) + self.describe_score() + move
