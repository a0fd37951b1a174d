"""The released names of `press_filter`. The firmware does not load this."""

from .game import Game
from .press_filter import LATE_MS, QUICK_MS, SLOW_MS, PressFilter  # noqa: F401


class Doubles(PressFilter):
    time_up = -LATE_MS  # for a caller that gives `Game.pass_time` no clock

    def __init__(self) -> None:
        super().__init__(classic=True)

    def is_double(self, button: str, now: int, game: "Game | None") -> bool:
        if game:
            game.time_up_at = self.time_up
        return self.ignores(button, now, game, False)
