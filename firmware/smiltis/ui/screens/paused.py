"""The pause, with the cards hidden."""

from ...rules.buttons import LEFT, RIGHT
from ...rules.events import CLICK
from ..canvas import CENTRE, Canvas
from ..labels import HEADING, PLAIN, Label
from ..score_bar import show_score_bar
from ..screen import GameScreen, plain

_TITLE = Label((0, 20, 128, 15), HEADING, CENTRE)
_GO_ON = Label((0, 38, 128, 10), PLAIN, CENTRE)


class Paused(GameScreen):
    name = "paused"

    def press(self, button: str) -> str:
        if button == LEFT:
            from .question import Question

            self.ui.open(Question(self.ui, "ask.restart", self.game.restart_turn))
        elif button == RIGHT:
            self.ui.open_menu()
        else:
            return self.play(button)
        return CLICK

    def draw(self, canvas: Canvas) -> str:
        show_score_bar(canvas, self.game)
        canvas.show(_TITLE, canvas.texts["paused"])
        canvas.show(_GO_ON, canvas.texts["paused.go-on"])
        return "hint.paused"

    def describe(self) -> list:
        seconds = ("seconds", str(self.game.seconds))
        return plain(self.text("paused"), self.text("paused.go-on")) + [seconds]
