"""3, 2, 1, while the gadget changes hands."""

from ...language.font import LARGE
from ..draw.canvas import Canvas
from ..draw.lettering import CENTRE
from ..screen import GameScreen, describe_as_is
from ..widgets.labels import HEADING, PLAIN, Label

_TEAM = Label((0, 0, 128, 15), HEADING, CENTRE)
_NUMBER = Label((0, 16, 128, 25), (LARGE,), CENTRE)
_MODE = Label((0, 42, 128, 10), PLAIN, CENTRE)


class Countdown(GameScreen):
    name = "countdown"

    def press(self, button: str) -> str:
        return self.table.press(button)

    def tick(self, now: int) -> int:
        return (self.game.countdown_ms - 1) % 1000 + 1

    def draw(self, canvas: Canvas) -> None:
        canvas.show(_TEAM, self.team_name(self.game.team))
        canvas.show(_NUMBER, self._seconds())
        canvas.show(_MODE, self.text("mode." + str(self.game.mode)))

    def bottom_line(self, canvas: Canvas) -> str:
        return self.hint()

    def describe(self) -> list:
        return describe_as_is(str(self._seconds()))

    def _seconds(self) -> int:
        return (self.game.countdown_ms + 999) // 1000
