"""The end of a game."""

from ...rules.buttons import LEFT, OK, RIGHT
from ...rules.events import CLICK
from ..canvas import CENTRE, Canvas
from ..labels import HEADING, Label, Picture
from ..screen import GameScreen, plain
from ..track import show_track

_CUP = Picture((8, 25, 23, 20))
_WINS = Label((36, 19, 92, 15), HEADING, CENTRE)
_TEAM = Label((36, 35, 92, 15), HEADING, CENTRE)


class Won(GameScreen):
    name = "won"

    def press(self, button: str) -> str:
        if button == OK:
            self.table.new_game()
        elif button in (LEFT, RIGHT):
            from .results import Results

            self.ui.open(Results(self.ui, self.game))
        else:
            return super().press(button)
        return CLICK

    def draw(self, canvas: Canvas) -> str:
        canvas.show(_CUP, "♔")
        canvas.show(_WINS, canvas.texts["won"])
        canvas.show(_TEAM, self.team_name())
        show_track(canvas, self.game)
        return "hint.won"

    def describe(self) -> list:
        return plain(self.text("won") + " " + self.team_name()) + self.describe_race()
