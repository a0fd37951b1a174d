"""Milliseconds since power-on that never wrap, so nothing else does arithmetic on ticks."""

import time


class Clock:
    """It must be read at least every six days, which is half the ticks' range."""

    def __init__(self) -> None:
        self._ticks = time.ticks_ms()
        self._ms = 0

    def now(self) -> int:
        ticks = time.ticks_ms()
        self._ms += time.ticks_diff(ticks, self._ticks)
        self._ticks = ticks
        return self._ms

    def at(self, ticks: int) -> int:
        """The time of a recent `ticks_ms()` reading."""
        return self._ms + time.ticks_diff(ticks, self._ticks)
