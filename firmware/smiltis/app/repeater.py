"""Makes an arrow that is held in a menu repeat."""

from micropython import const

from ..device.buttons import Buttons

_FIRST_MS = const(450)
_NEXT_MS = const(120)
_MOST = const(100)  # enough for any line, and the end of a stuck button


class Repeater:
    def __init__(self, buttons: Buttons) -> None:
        self._buttons = buttons
        self._button = ""
        self._left = 0
        self.due: int | None = None

    def start(self, button: str, now: int) -> None:
        self._button, self._left, self.due = button, _MOST, now + _FIRST_MS

    def stop(self) -> None:
        self.due = None

    def take(self, now: int) -> "str | None":
        """Once it is due: the button, if it is still down."""
        if not (self._left and self._button in self._buttons.held()):
            self.stop()
            return None
        self._left -= 1
        self.due = now + _NEXT_MS
        return self._button
