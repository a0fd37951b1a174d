"""Keeps the panel showing the frame: its light, and finding it again after a fault."""

import time

from machine import Pin
from micropython import const

from . import spi
from .bus import Bus
from .panel import HEIGHT, UNKNOWN, WIDTH, Panel
from .wiring import ABSENT, HANDHELD, Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OFF, DIM = -1, 0  # the light; 1 to 4 are the brightness settings
_RESET_MS = const(100)  # in reset, and then before the first command, as Waveshare and u8g2 wait
_RETRY_MS = const(250)
_REFRESH_MS = const(2000)
_FOR_EVER_MS = const(600_000)


class Display:
    def __init__(self, wiring: Wiring = HANDHELD) -> None:
        self.frame = memoryview(bytearray(WIDTH * HEIGHT // 8))
        self.wiring = wiring
        self.bus: Any = spi.Bus(wiring) if wiring.spi else Bus(wiring)
        self._panel_class: Any = spi.Panel if wiring.spi else Panel
        self.retry_at: int | None = None  # set while no panel answers
        self.doubts_setting = False  # a wrong one can leave an SSD1306 dark, unless it can be read
        self._reset = None if wiring.reset == ABSENT else Pin(wiring.reset, Pin.OUT, value=1)
        self._kind = ""
        self._refresh_at = 0

    def reset(self) -> None:
        """It blocks, so it is for when nobody plays."""
        if self._reset:
            for level in (0, 1):
                self._reset.value(level)
                time.sleep_ms(_RESET_MS)

    def keep(self, kind: str, light: int, inverted: bool, now: int) -> int:
        """Set the panel's light, and start the panel if it is new or was lost. `kind` counts only
        if the wiring names no controller. Returns the milliseconds for which it may be left."""
        kind, bus = self.wiring.controller or kind, self.bus
        if kind != self._kind:
            self._kind = kind
            bus.address = 0
        elif bus.address:
            if self.wiring.spi:
                self._guard(light, now)
            self._set_light(light, inverted)
        if not bus.address and (self.retry_at is None or now >= self.retry_at):
            self._find(light, inverted, now)
        return self._refresh_at - now if self.wiring.spi and light != OFF else _FOR_EVER_MS

    def send(self, changed: list) -> None:
        """Send rectangles of the frame, and empty their list. A lost panel will get them all."""
        if changed and self.bus.address:
            self._panel.update_all(changed)
        changed.clear()

    def _guard(self, light: int, now: int) -> None:
        """A panel on SPI cannot say that it has lost its settings. So it is told them again and
        again, and is reset whenever it goes dark."""
        if light != OFF:
            if now >= self._refresh_at:
                self._set_up(now)
        elif self._light != OFF:
            self.reset()
            self._refresh_at = now

    def _find(self, light: int, inverted: bool, now: int) -> None:
        """One step. Between two tries, a panel that does not answer is held in reset."""
        reset, bus = self._reset, self.bus
        if reset and not reset.value():
            reset.value(1)
            self.retry_at = now + _RETRY_MS  # `now` may be stale, so this is more than it needs
            return
        bus.connect()
        if bus.address:
            kind = self._kind  # an SSD1306 is the default, which nobody need have chosen
            chip = UNKNOWN if self.doubts_setting or kind == "SSD1306" else kind
            try:
                self._panel = self._panel_class(bus, kind, chip, self.frame, self.wiring)
            except MemoryError:
                bus.address = 0  # so that it is started afresh after the crash
                raise
            self._panel.poweroff()
            self._set_up(now)
            self._set_light(light, inverted)
        self.retry_at = None if bus.address else now + _RETRY_MS
        if reset and not bus.address:
            reset.value(0)

    def _set_up(self, now: int) -> None:
        self._panel.set_up()
        self._light: int | None = None
        self._inverted: bool | None = None
        self._refresh_at = now + _REFRESH_MS

    def _set_light(self, light: int, inverted: bool) -> None:
        panel, before = self._panel, self._light
        if inverted != self._inverted:
            self._inverted = inverted
            panel.invert(inverted)
        if light != before:
            self._light = light
            if light == OFF:
                panel.poweroff()
            else:
                panel.contrast(panel.levels[light])
                if before is None or before == OFF:
                    panel.poweron()
