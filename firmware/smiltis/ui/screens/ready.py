"""Before a turn: the standings, the team, its mode by an example, and who explains."""

from ...rules.buttons import MENU, OK
from ...rules.modes import MODES
from ...rules.turn import CHAINS, SANDGLASS
from ..draw.canvas import Canvas
from ..draw.lettering import END
from ..screen import GameScreen, describe_button, describe_choice, signed
from ..widgets.gauge import GAUGE
from ..widgets.labels import HEADING, PLAIN, Label
from ..widgets.track import PAWNS, show_track

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

_LAST_MOVE = Label((0, 0, 86, 15), PLAIN)
_CHOICE = Label((86, 0, 27, 15), HEADING, END)
_PAWN = Label((0, 16, 13, 15), HEADING)
_MODE = Label((14, 16, 114, 15), HEADING)
_LESSON = Label((0, 32, 128, 10), PLAIN)
_EXPLAINER = Label((0, 43, 128, 10), PLAIN)


class Ready(GameScreen):
    name = "ready"
    shows_health = True

    def draw(self, canvas: Canvas) -> None:
        game, texts = self.game, canvas.texts
        mode = str(game.mode)
        canvas.show(GAUGE, self.ui.health.bars)
        canvas.show(_PAWN, PAWNS[game.team])
        canvas.show(_MODE, texts["mode." + mode])
        lesson = canvas.pages(texts["example." + mode]) + canvas.pages(texts["task." + mode])
        if game.mode == CHAINS:
            lesson += canvas.pages(texts["ready.chains"])
        status = self._status()
        if status:  # before each page of the lesson
            lesson = [page for line in lesson for page in (status, line)]
        canvas.show(_LESSON, self.current(lesson))
        canvas.show(_EXPLAINER, self._explainer())
        if game.printed:
            canvas.show(_LAST_MOVE, self._last_move())
            canvas.show(_CHOICE, "◀" + (mode if game.mode else " ") + "▶")
        else:
            show_track(canvas, game)

    def hint(self) -> str:
        return self.text("hint.ready-printed" if self.game.printed else "hint.ready")

    def describe(self) -> dict:
        game = self.game
        news = [game.printed and self._last_move(), self._status()]
        start, menu = describe_button(OK, "start"), describe_button(MENU, "menu")
        modes = [
            describe_choice(f"mode {mode}", self.text(f"mode.{mode}"), mode == game.mode)
            for mode in list(range(1, len(MODES))) + [SANDGLASS]
            if game.printed
        ]
        return {
            "title": self.text(f"mode.{game.mode}"),
            "lines": [line for line in news if line],
            "buttons": [start] + self.describe_undo() + [menu],
            "team": game.team,
            "explainer": self._explainer(),
            "mode": game.mode,
            "task": self.text(f"task.{game.mode}"),
            "example": self.text(f"example.{game.mode}"),
            "modes": modes,
            "race": self.describe_race(),
        }

    def taps(self) -> dict:
        game = self.game
        modes = range(len(MODES) if game.printed else 0)
        return {f"mode {mode}": lambda mode=mode: setattr(game, "choice", mode) for mode in modes}

    def _status(self) -> "str | None":
        game = self.game
        if game.is_last_round:
            return self.text("ready.last-round")
        turns, record = game.teams[0].turns, game.record
        if not (game.is_alone and (turns or record)):
            return None
        return self.text("turns.record" if record else "turns").format(turns, record)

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
        mode, _, _, move = game.last_turn
        if mode == SANDGLASS:
            return None
        return self.text("ready.moves").format(PAWNS[game.previous], signed(move))
