"""Tells a meant press from the second hand on the same button."""

from .buttons import DEAL, ERROR, OK, UNDO
from .game import LAST_WORD, TURN, Game
from .turn import ALL_THREE, CHAINS

QUICK_MS = 300  # in a running turn, and in menus
SLOW_MS = 500  # on a game's other screens
LATE_MS = 1000  # after time is up, `deal` and `error` were meant for the turn


class Doubles:
    def __init__(self) -> None:
        self._pressed = {OK: -SLOW_MS, ERROR: -SLOW_MS, DEAL: -SLOW_MS, UNDO: -SLOW_MS}
        self.time_up = -LATE_MS  # when the sand last ran out

    def is_double(self, button: str, now: int, game: "Game | None") -> bool:
        """Note a press, and say whether to ignore it. `game` is None while a menu is open."""
        if button not in self._pressed:
            return False
        gap = now - self._pressed[button]
        self._pressed[button] = now
        if game is None:
            return gap < QUICK_MS
        if game.phase == TURN:
            return gap < QUICK_MS and not (button == DEAL and game.mode in (ALL_THREE, CHAINS))
        if game.phase == LAST_WORD and button in (DEAL, ERROR) and now - self.time_up < LATE_MS:
            return True
        return gap < SLOW_MS
