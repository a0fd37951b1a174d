"""3, 2, 1, while the gadget changes hands."""

from ...language.font import LARGE
from ...rules.buttons import UNDO
from ..draw.canvas import Canvas
from ..draw.lettering import CENTRE
from ..screen import GameScreen, describe_button
from ..widgets.labels import HEADING, PLAIN, Label

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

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

    def describe(self) -> dict:
        mode = str(self.game.mode)
        return {
            "title": str(self._seconds()),
            "lines": [self.text("mode." + mode), self.text("task." + mode)],
            "buttons": [describe_button(UNDO, "back")],
            "team": self.game.team,
            "mode": self.game.mode,
        }

    def _seconds(self) -> int:
        return (self.game.countdown_ms + 999) // 1000
