"""Which presses were not meant, and are ignored in silence."""

from .buttons import DEAL, ERROR, OK, UNDO
from .game import LAST_WORD, LONG_AGO, PAUSED, READY, SUMMARY, TURN, WON, Game
from .modes import MODES

QUICK_MS, SLOW_MS, LATE_MS = 300, 500, 1000

# Places, besides the game's phases.
_MENUS = "menus"
_QUICK_TURN = "quick-turn"  # a running turn of a mode with `quick_deal`
# Moments.
_PREVIOUS_PRESS = "previous press"  # of the same button, ignored or not
_TIME_UP = "time up"

# In these places, these buttons are ignored for so long after this moment.
_RULES = (
    ((_MENUS, TURN), (OK, ERROR, DEAL, UNDO), QUICK_MS, _PREVIOUS_PRESS),
    ((_QUICK_TURN,), (OK, ERROR, UNDO), QUICK_MS, _PREVIOUS_PRESS),
    ((READY, PAUSED, LAST_WORD, SUMMARY, WON), (OK, ERROR, DEAL, UNDO), SLOW_MS, _PREVIOUS_PRESS),
    ((LAST_WORD,), (ERROR, DEAL), LATE_MS, _TIME_UP),
)


class PressFilter:
    def __init__(self) -> None:
        self._pressed: dict[str, int] = {}

    def ignores(self, button: str, now: int, game: "Game | None") -> bool:
        """Note a press, and say whether to ignore it. `game` is None while a menu is open."""
        moments = {_PREVIOUS_PRESS: self._pressed.get(button, LONG_AGO)}
        self._pressed[button] = now
        place = _MENUS
        if game:
            moments[_TIME_UP] = game.time_up_at
            quick = game.phase == TURN and MODES[game.mode].quick_deal
            place = _QUICK_TURN if quick else game.phase
        for places, buttons, ms, moment in _RULES:
            if place in places and button in buttons and now - moments[moment] < ms:
                return True
        return False
