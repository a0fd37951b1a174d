"""The panel's light: it dims and goes off when the table is idle, and flashes at time up."""

from micropython import const

from ..device import display
from ..rules.settings import Settings

DIM_MS = 60_000
OFF_MS = 300_000
_FLASH_MS = const(200)
_FLASHES_MS = const(5 * _FLASH_MS)  # three inverted spells


class Light:
    def __init__(self, panel: display.Display, settings: Settings, now: int) -> None:
        self._panel = panel
        self._settings = settings
        self.active_at = now  # the last press, or the last moment at which sand ran

    def is_off(self, now: int) -> bool:
        return now - self.active_at >= OFF_MS

    def update(self, now: int, inverted: bool, time_up_at: int) -> int:
        """Returns the milliseconds for which it stays so."""
        idle, flashing = now - self.active_at, now - time_up_at
        if idle < DIM_MS:
            light, wait = self._settings.brightness, DIM_MS - idle
        elif idle < OFF_MS:
            light, wait = display.DIM, OFF_MS - idle
        else:
            light, wait = display.OFF, OFF_MS
        if flashing < _FLASHES_MS:
            wait = min(wait, _FLASH_MS - flashing % _FLASH_MS)
            inverted = inverted or flashing // _FLASH_MS % 2 == 0
        return min(wait, self._panel.keep(self._settings.panel, light, inverted, now))
