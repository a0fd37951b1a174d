"""Keeps the panel showing the frame: its light, and finding it again after a fault."""

import time

from machine import Pin

from . import spi
from .bus import Bus
from .panel import HEIGHT, WIDTH, Panel
from .wiring import ABSENT, HANDHELD, Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OFF, DIM = -1, 0  # the light; 1 to 4 are the brightness settings
_RETRY_MS = 500


class Display:
    def __init__(self, wiring: Wiring = HANDHELD) -> None:
        self.frame = memoryview(bytearray(WIDTH * HEIGHT // 8))
        self.wiring = wiring
        self.bus: Any = spi.Bus(wiring) if wiring.spi else Bus(wiring)
        self._panel_class: Any = spi.Panel if wiring.spi else Panel
        self.retry_at: int | None = None  # set while no panel answers
        self._reset = None if wiring.reset == ABSENT else Pin(wiring.reset, Pin.OUT, value=1)
        self._kind = ""

    def keep(self, kind: str, light: int, inverted: bool, now: int) -> None:
        """Set the panel's light, and start the panel if it is new or was lost.
        `kind` counts only if the wiring names no controller."""
        kind = self.wiring.controller or kind
        if kind != self._kind:
            self._kind = kind
            self.bus.address = 0
        elif self.bus.address:
            self._set_light(light, inverted)
        if not self.bus.address and (self.retry_at is None or now >= self.retry_at):
            self._start(light, inverted)
            self.retry_at = None if self.bus.address else now + _RETRY_MS

    def send(self, changed: list) -> None:
        """Send rectangles of the frame, and empty their list. A lost panel will get them all."""
        if changed and self.bus.address:
            self._panel.update_all(changed)
        changed.clear()

    def _start(self, light: int, inverted: bool) -> None:
        if self._reset:
            for level in (0, 1):
                self._reset.value(level)
                time.sleep_ms(1)
        self.bus.connect()
        if self.bus.address:
            turned = self.wiring.upside_down
            try:
                self._panel = self._panel_class(self.bus, self._kind, self.frame, turned)
            except MemoryError:
                self.bus.address = 0  # so that it is started afresh after the crash
                raise
            self._light: int | None = None
            self._inverted = False
            self._set_light(light, inverted)

    def _set_light(self, light: int, inverted: bool) -> None:
        panel = self._panel
        if light != self._light:
            self._light = light
            if light == OFF:
                panel.poweroff()
            else:
                panel.contrast(panel.levels[light])
                if not panel.power:
                    panel.poweron()
        if inverted != self._inverted:
            self._inverted = inverted
            panel.invert(inverted)
