"""Which screen each phase of a game has. One that is loaded on demand may only be called."""

from ..rules import game
from .screens.countdown import Countdown
from .screens.paused import Paused
from .screens.ready import Ready
from .screens.summary import Summary
from .screens.turn import TurnScreen
from .screens.welcome import Welcome
from .screens.won import Won

SCREENS = {
    None: lambda ui: Welcome(ui),
    game.READY: lambda ui: Ready(ui),
    game.COUNTDOWN: lambda ui: Countdown(ui),
    game.TURN: TurnScreen,
    game.PAUSED: Paused,
    game.LAST_WORD: TurnScreen,
    game.SUMMARY: Summary,
    game.WON: lambda ui: Won(ui),
}
