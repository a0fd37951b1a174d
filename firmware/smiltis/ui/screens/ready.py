"""Before a turn: the standings, the team, its mode and its explainer."""

from ...language.font import LARGE
from ...rules.turn import SANDGLASS
from ..canvas import CENTRE, Canvas
from ..health import Gauge
from ..labels import FINE, HEADING, PLAIN, Label, Paragraph
from ..screen import GameScreen, plain
from ..track import show_track

_TEAM = Label((0, 0, 85, 15), HEADING)
_MODE = Label((0, 15, 85, 10), PLAIN)
_TASK = Paragraph((0, 26, 85, 17), FINE)
_EXPLAINER = Label((0, 44, 71, 10), PLAIN)
_GAUGE = Gauge(72, 45)
_CHOICE = Label((86, 10, 42, 32), (LARGE,), CENTRE)


class Ready(GameScreen):
    name = "ready"
    shows_health = True

    def draw(self, canvas: Canvas) -> str:
        game, texts = self.game, canvas.texts
        mode = str(game.mode)
        canvas.show(_TEAM, self.team_name())
        canvas.show(_MODE, texts["mode." + mode])
        canvas.show(_TASK, texts["task." + mode])
        canvas.show(
            _EXPLAINER, texts["explainer"].format(game.explainer) if game.explainer else None
        )
        canvas.show(_GAUGE, self.ui.health.bars)
        if game.printed:
            canvas.show(_CHOICE, "◀" + ("⧗" if game.mode == SANDGLASS else mode) + "▶")
            return "hint.ready-printed"
        show_track(canvas, game)
        return "hint.ready" if game.under_way else "hint.welcome"

    def describe(self) -> list:
        game, mode = self.game, str(self.game.mode)
        phrases = plain(self.team_name(), self.text("mode." + mode), self.text("task." + mode))
        if game.explainer:
            phrases += plain(self.text("explainer").format(game.explainer))
        return phrases + self.describe_race()
