"""After a turn: its points and mistakes as spaces, and the move. They can be corrected."""

from ...language.font import LARGE, MEDIUM, SCORE, SMALL
from ...rules.buttons import DEAL, ERROR, LEFT, MENU, OK, RIGHT
from ...rules.events import MISTAKE
from ...rules.turn import move_of
from ..draw.canvas import Canvas
from ..draw.lettering import END
from ..screen import BONUS_HINTS, GameScreen, describe_button, signed
from ..widgets.labels import HEADING, PLAIN, Label
from ..widgets.track import PAWNS
from .review import Review, describe_words

_TEAM = Label((0, 0, 88, 15), HEADING)
_UNIT = Label((88, 4, 40, 10), PLAIN, END)
_COUNTS = [Label((0, top, 66, 10), PLAIN) for top in (17, 29)]
_SPACES = [Label((66, top, 30, 10), PLAIN) for top in (17, 29)]
_MOVE = Label((96, 16, 32, 25), (LARGE, SCORE, MEDIUM, SMALL), END)
_REMARK = Label((0, 42, 128, 10), PLAIN)


class Summary(GameScreen):
    name = "summary"

    def draw(self, canvas: Canvas) -> None:
        turn = self.game.turn
        canvas.show(_TEAM, self._heading())
        sums = (
            ("summary.scored", turn.points, move_of(turn.points, 0)),
            ("summary.mistakes", turn.errors, move_of(0, turn.errors)),
        )
        for row, (name, count, spaces) in enumerate(sums):
            canvas.show(_COUNTS[row], self.text(name).format(count))
            arrow = "→ " if abs(spaces) < 100 else "→"
            canvas.show(_SPACES[row], arrow + signed(spaces) if turn.mode else None)
        if turn.mode:
            canvas.show(_UNIT, self.text("summary.spaces"))
            canvas.show(_MOVE, signed(self._move()))
        canvas.show(_REMARK, self.current(self._remarks() or [None]))

    def hint(self) -> str:
        return "  ".join(self._bonus() + [self.text("hint.summary"), self.text("hint.correct")])

    def describe(self) -> dict:
        """Each of its `sums` has the taps that make it `less` and `more`."""
        game, turn = self.game, self.game.turn

        def line(count: int, spaces: int, less: str, more: str) -> dict:
            worth = signed(spaces) if turn.mode else None
            return {"count": count, "spaces": worth, "less": less if count else None, "more": more}

        lines = [self.text("summary.wins")] if game.would_win(turn) else []
        lines += [self.text("summary.start")] if self._move() != turn.move else []
        buttons = [describe_button(OK, "go-on")] + (self.describe_bonus() if self._bonus() else [])
        return {
            "title": self.team_name(game.team),
            "lines": lines,
            "buttons": buttons + self.describe_undo() + [describe_button(MENU, "menu")],
            "team": game.team,
            "sums": {
                "points": line(turn.points, move_of(turn.points, 0), LEFT, RIGHT),
                "errors": line(turn.errors, move_of(0, turn.errors), DEAL, ERROR),
            },
            "move": signed(self._move()) if turn.mode else None,
            "way": None if game.printed else [game.teams[game.team].position, game.destination],
            "words": describe_words(self),
        }

    def taps(self) -> dict:
        def review(tap: str) -> None:
            self.ui.open(Review(self.ui))
            self.ui.overlays[-1].taps()[tap]()

        def strike(number: int) -> str:
            self.game.strike(number)
            return MISTAKE

        pages, words = [page["tap"] for page in describe_words(self)], self.game.turn.reviewed()
        taps: dict = {tap: lambda tap=tap: review(tap) for tap in pages}
        return taps | {f"strike {at + 1}": lambda at=at: strike(at) for at in words}

    def _heading(self) -> str:
        game = self.game
        if game.printed:
            return self.team_name(game.team)
        if game.would_win(game.turn):
            return PAWNS[game.team] + " " + self.text("summary.wins")
        return f"{PAWNS[game.team]} {game.teams[game.team].position} → {game.destination}"

    def _move(self) -> int:
        """Nobody goes behind the start."""
        game = self.game
        move = game.turn.move
        return move if game.printed else max(move, -game.teams[game.team].position)

    def _remarks(self) -> "list[str]":
        turn = self.game.turn
        names = ["summary.start"] if self._move() != turn.move else []
        names += ["summary.review"] if turn.reviewed() or turn.unguessed_cards() else []
        return [self.text(name) for name in names]

    def _bonus(self) -> "list[str]":
        """It asks only about the last word, since an earlier one may be a minute old."""
        bonus, word = self.game.turn.bonus, self.game.turn.last_word()
        return [self.text(BONUS_HINTS[bonus])] if bonus and word and word.last else []
