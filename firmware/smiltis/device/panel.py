"""Adafruit's SSD1306 driver, taught to send a rectangle. The bus frames what it sends."""

from adafruit_ssd1306 import SSD1306_I2C

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .bus import Bus

WIDTH, HEIGHT = 128, 64
_CONTRAST = (1, 24, 72, 150, 255)  # dimmed, and at each brightness
SSD1309_CONTRAST = (1, 16, 48, 90, 127)  # its large glass would overload the 3V3

# The low bits of an SSD1306's status. No datasheet gives them; Meshtastic's firmware goes by them.
_HAS_WINDOWS = (3, 4, 6)
_AT_ORIGIN = (0xB0, 0x00, 0x10)
_MARK = b"\x99"  # like no status


class Rectangles:
    """What a panel on either bus adds to its class of the driver.

    It sends what it is told to. To find in Python that a byte is unchanged takes nearly as
    long as to send it, so the widgets say what they have changed.

    A window takes a whole rectangle in one transfer, but an SH1106 would show rubbish. So any
    panel that is not known to have windows gets page addressing, which they all have.
    """

    _driver: "Any"

    def _prepare(
        self, bus: "Any", kind: str, frame: memoryview, upside_down: bool, windows: bool
    ) -> None:
        self._frame = frame
        self._bus = bus
        self._margin = 2 if kind == "SH1106" else 0  # its 132 columns are centred on the glass
        self._windows = windows
        self._pages = 0  # those of the last window
        self._upside_down = upside_down
        self.levels = SSD1309_CONTRAST if kind == "SSD1309" else _CONTRAST

    def init_display(self) -> None:
        """The driver is first told of one column only, or it would keep a second frame."""
        self.width = WIDTH
        self._driver.init_display(self)

    def write_cmd(self, cmd: int) -> None:
        """The driver starts a panel at the highest contrast, which is the only 0xFF it sends."""
        self._driver.write_cmd(self, self.levels[-1] if cmd == 0xFF else cmd)

    def show(self) -> None:
        """Send the whole frame. The driver calls this when it has started the panel."""
        if not self._windows:  # both for every kind, since the setting may be wrong
            self._bus.commands(b"\x20\x02")  # the driver's `page_addressing` sends a wrong mode
            self._bus.commands(b"\xae\xad\x8b\xaf")  # an SH1106's pump is switched while it is off
        if self._upside_down:
            self._driver.rotate(self, False)  # it starts as `rotate(True)` leaves it
        self.update(0, 0, WIDTH, HEIGHT)

    def update(self, x: int, y: int, width: int, height: int) -> None:
        """Send a rectangle of the frame."""
        self.update_all([(x, y, width, height)])

    def update_all(self, rectangles: list) -> None:
        frame, pixels = self._frame, self._bus.pixels
        for x, y, width, height in rectangles:
            if x + width > WIDTH or y + height > HEIGHT:  # a pack's glyph may reach over the edge
                width, height = min(width, WIDTH - x), min(height, HEIGHT - y)
            if width <= 0 or height <= 0:
                continue
            first, end = y >> 3, (y + height + 7) >> 3
            if not self._windows:
                column = x + self._margin
                for page in range(first, end):
                    place = (0xB0 | page, column & 0x0F, 0x10 | column >> 4)
                    pixels(place, frame, (page * WIDTH + x,), width)
                continue
            window: tuple = (0x21, x, x + width - 1, 0x22, first, end - 1)
            if first * 16 + end == self._pages:  # a window that is filled is back at its top
                window = window[:3]
            self._pages = first * 16 + end
            pixels(window, frame, range(first * WIDTH + x, end * WIDTH, WIDTH), width)


class Panel(Rectangles, SSD1306_I2C):
    """On I2C. The one for SPI is in spi.py."""

    _driver = SSD1306_I2C

    def __init__(self, bus: "Bus", kind: str, frame: memoryview, upside_down: bool = False) -> None:
        self._prepare(bus, kind, frame, upside_down, kind != "SH1106" and _is_ssd1306(bus))
        SSD1306_I2C.__init__(self, 1, HEIGHT, bus, addr=bus.address)


def _is_ssd1306(bus: "Bus") -> bool:
    """Some SH1106s give an SSD1306's status once after a cold start, and some always. But of the
    two only an SH1106 lets its memory be read back over I2C, after one dummy byte."""
    if not (bus.status() & 0x0F in _HAS_WINDOWS and bus.status() & 0x0F in _HAS_WINDOWS):
        return False
    bus.pixels(_AT_ORIGIN, _MARK, (0,), len(_MARK))
    bus.pixels(_AT_ORIGIN, b"", (), 0)
    return bus.read(2)[1:] != _MARK
