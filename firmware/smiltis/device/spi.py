"""A panel on SPI. Nothing comes back from it, so a missing one cannot be noticed."""

import machine
from adafruit_ssd1306 import SSD1306_SPI
from machine import SPI, Pin
from micropython import const

from .panel import HEIGHT, Rectangles
from .wiring import ABSENT, Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

_HERTZ = const(10_000_000)
_SH1106_HERTZ = const(4_000_000)


class Bus:
    """To Adafruit's driver it is both the bus and the D/C pin, whose level is `value`."""

    def __init__(self, wiring: Wiring) -> None:
        self.address = self.value = 0  # as on I2C, no address means that the panel needs starting
        # The clock of the SPI starts at 48 MHz, but `lightsleep` leaves it at the processor's.
        # So it is set to that now, or the first sleep would make the bus too fast for a panel.
        hertz = machine.freq()
        machine.freq(hertz, hertz)  # type: ignore[call-overload]
        self._write = SPI(
            wiring.bus,
            _HERTZ if wiring.controller.startswith("SSD") else _SH1106_HERTZ,
            sck=Pin(wiring.clock),
            mosi=Pin(wiring.data),
            miso=None,  # or a default pin would be taken, which may be a button's
        ).write
        self._dc = Pin(wiring.dc, Pin.OUT, value=0).value
        self._cs: Callable[[int], object] = bool
        if wiring.cs != ABSENT:
            self._cs = Pin(wiring.cs, Pin.OUT, value=1).value

    def connect(self) -> None:
        self.address = 1

    def commands(self, commands: bytes) -> None:
        self.value = 0
        self.write(commands)

    def pixels(
        self, commands: tuple, frame: memoryview, starts: "Iterable[int]", width: int
    ) -> None:
        """Send commands, and then `width` bytes of the frame from each start."""
        write = self._write
        self._cs(0)
        self._dc(0)
        write(bytes(commands))
        self._dc(1)
        for start in starts:
            write(frame[start : start + width])
        self._cs(1)

    def write(self, data: bytes) -> None:
        self._cs(0)
        self._dc(self.value)
        self._write(data)
        self._cs(1)

    def try_lock(self, **_: int) -> bool:
        return True

    unlock = configure = switch_to_output = try_lock  # the driver's other calls need no work


class Panel(Rectangles, SSD1306_SPI):
    _driver = SSD1306_SPI

    def __init__(self, bus: Bus, kind: str, chip: str, frame: memoryview, wiring: Wiring) -> None:
        # Only the wiring's word is taken for windows: a wrong setting must leave the menu legible.
        named = wiring.controller
        windows = named.startswith("SSD")
        self._prepare(bus, kind, named or chip, frame, bool(wiring.upside_down), windows)
        SSD1306_SPI.__init__(self, 1, HEIGHT, bus, bus, None, None)
