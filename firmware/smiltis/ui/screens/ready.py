"""Before a turn: the standings, the team, its mode by an example, and who explains."""

from ...rules.turn import move_of
from ..draw.canvas import END, Canvas
from ..health import Gauge
from ..screen import GameScreen, plain, signed
from ..widgets.labels import HEADING, PLAIN, Label
from ..widgets.track import PAWNS, show_track

_LAST_MOVE = Label((0, 0, 86, 15), PLAIN)
_CHOICE = Label((86, 0, 27, 15), HEADING, END)
_GAUGE = Gauge(116, 4)
_PAWN = Label((0, 16, 13, 15), HEADING)
_MODE = Label((14, 16, 114, 15), HEADING)
_LESSON = Label((0, 32, 128, 10), PLAIN)
_EXPLAINER = Label((0, 43, 128, 10), PLAIN)


class Ready(GameScreen):
    name = "ready"
    shows_health = True

    def draw(self, canvas: Canvas) -> str:
        game, texts = self.game, canvas.texts
        mode = str(game.mode)
        canvas.show(_GAUGE, self.ui.health.bars)
        canvas.show(_PAWN, PAWNS[game.team])
        canvas.show(_MODE, texts["mode." + mode])
        lesson = canvas.pages(texts["example." + mode]) + canvas.pages(texts["task." + mode])
        status = self._status()
        if status:  # before each page of the lesson
            lesson = [page for line in lesson for page in (status, line)]
        canvas.show(_LESSON, self.in_turn(lesson))
        canvas.show(_EXPLAINER, self._explainer())
        if game.printed:
            canvas.show(_LAST_MOVE, self._last_move())
            canvas.show(_CHOICE, "◀" + (mode if game.mode else " ") + "▶")
            return "hint.ready-printed"
        show_track(canvas, game)
        return "hint.ready"

    def describe(self) -> list:
        mode, moved = str(self.game.mode), self.game.printed and self._last_move()
        texts = [self.text(name + mode) for name in ("mode.", "task.", "example.")]
        phrases = plain(self.team_name(), *texts) + plain(self._explainer())
        news = [text for text in (moved, self._status()) if text]
        return plain(*news) + phrases + self.describe_race()

    def _status(self) -> "str | None":
        game = self.game
        if game.is_last_round:
            return self.text("ready.last-round")
        return (
            self.turns_and_record() if game.is_alone and (game.record or game.is_played) else None
        )

    def _explainer(self) -> str:
        """With a handicap, for which the longer text has no room."""
        game, settings = self.game, self.table.settings
        extra = game.seconds - settings.seconds
        if game.explainer:
            text = self.text("explainer" if extra else "explains.one").format(game.explainer)
        else:
            text = self.text(
                "explains.both" if settings.players[game.team] == 2 else "explains.all"
            )
        return text + ", " + self.text("seconds").format(signed(extra)) if extra else text

    def _last_move(self) -> "str | None":
        """For the table to make on its own board. A turn of the sandglass has none."""
        game = self.game
        points, errors, move = game.summed
        if not game.is_played or move != move_of(points, errors):
            return None
        return self.text("ready.moves").format(PAWNS[game.previous], signed(move))
