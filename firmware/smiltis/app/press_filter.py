"""Which presses were not meant, and are ignored in silence."""

from ..rules.buttons import DEAL, ERROR, MENU, OK, UNDO
from ..rules.game import (
    BELL_MS,
    COUNTDOWN,
    LAST_WORD,
    LONG_AGO,
    PAUSED,
    READY,
    SLAPS_MS,
    SUMMARY,
    TURN,
    WON,
    Game,
)
from ..rules.modes import MODES

QUICK_MS, SLOW_MS = 300, 500

# Places, besides the game's phases.
_WELCOME = "welcome"
_MENUS = "menus"
_QUICK_TURN = "quick-turn"  # a running turn of a mode with `quick_deal`
_RUNNING = (TURN, _QUICK_TURN)
_STILL = (READY, COUNTDOWN, PAUSED, LAST_WORD, SUMMARY, WON)
# Moments. The first two are of the same button.
_ANY_PRESS, _COUNTED_PRESS, _TIME_UP, _MOVED_ON = 0, 1, 2, 3

# In these places, these buttons are ignored for so long after this moment.
_RULES = (
    (_RUNNING, (OK, ERROR), QUICK_MS, _ANY_PRESS),
    ((TURN,), (DEAL,), QUICK_MS, _ANY_PRESS),
    (_RUNNING, (UNDO,), QUICK_MS, _COUNTED_PRESS),
    (_STILL + (_WELCOME, _MENUS), (OK, ERROR, DEAL, UNDO), QUICK_MS, _COUNTED_PRESS),
    (_RUNNING + _STILL, (MENU,), SLOW_MS, _COUNTED_PRESS),
    ((SUMMARY, READY, WON), (OK, ERROR, DEAL), SLAPS_MS, _MOVED_ON),
    ((LAST_WORD,), (DEAL,), BELL_MS, _TIME_UP),
)


class PressFilter:
    def __init__(self) -> None:
        self._moments = [LONG_AGO] * 4
        self._pressed: dict[str, int] = {}
        self._counted: dict[str, int] = {}

    def ignores(self, button: str, now: int, game: "Game | None", in_menu: bool) -> bool:
        """Note a press, and say whether to ignore it."""
        moments = self._moments
        moments[_ANY_PRESS] = self._pressed.get(button, LONG_AGO)
        moments[_COUNTED_PRESS] = self._counted.get(button, LONG_AGO)
        self._pressed[button] = now
        if game is not None:
            moments[_TIME_UP], moments[_MOVED_ON] = game.time_up_at, game.moved_on_at
        for places, buttons, ms, moment in _RULES:
            if now - moments[moment] < ms and button in buttons and _place(game, in_menu) in places:
                return True
        if in_menu or game is not None:  # two quick `ok`s on the first screen reach the countdown
            self._counted[button] = now
        return False


def _place(game: "Game | None", in_menu: bool) -> str:
    if in_menu:
        return _MENUS
    if game is None:
        return _WELCOME
    return _QUICK_TURN if game.phase == TURN and MODES[game.turn.mode].quick_deal else game.phase
