"""Adafruit's SSD1306 driver, taught to send a rectangle. The bus frames what it sends."""

from adafruit_ssd1306 import SSD1306_I2C

from .wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .bus import Bus

WIDTH, HEIGHT = 128, 64
UNKNOWN = ""  # such a controller is sent the fewest commands that light all three kinds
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
        self, bus: "Any", kind: str, chip: str, frame: memoryview, upside_down: bool, windows: bool
    ) -> None:
        """`kind` places the picture and limits its light. `chip` says whose commands are sent."""
        self._frame = frame
        self._bus = bus
        self._margin = 2 if kind == "SH1106" else 0  # its 132 columns are centred on the glass
        self._chip, self._upside_down, self._windows = chip, upside_down, windows
        self.levels = SSD1309_CONTRAST if kind == "SSD1309" else _CONTRAST
        self._setup = b""
        self._gathers = True

    def init_display(self) -> None:
        """Gather the driver's commands, which are an SSD1306's, and keep this controller's own."""
        self.width = WIDTH  # the driver was told of one column, or it would keep a second frame
        self._driver.init_display(self)
        chip, setup = self._chip, self._setup[2:-1]  # less its on, off and on again
        setup = setup.replace(b"\x81\xff\xa4\xa6", b"\xa4")  # contrast and inversion come later
        if not self._windows:  # the driver's `page_addressing` sends a wrong mode
            setup = setup.replace(b"\x20\x00", b"" if chip == "SH1106" else b"\x20\x02")
        if chip != "SSD1306":  # its reference current. This would stop an SH1106's pump
            setup = setup.replace(b"\xad\x30", b"")
        if chip not in ("SSD1306", UNKNOWN):  # its pump
            setup = setup.replace(b"\x8d\x14", b"")
        if self._upside_down:
            setup = setup.replace(b"\xa1", b"\xa0").replace(b"\xc8", b"\xc0")
        self._setup, self._gathers = setup, False

    def write_cmd(self, cmd: int) -> None:
        if self._gathers:
            self._setup += bytes((cmd,))
        else:
            self._driver.write_cmd(self, cmd)

    def show(self) -> None:
        """The driver calls this to send its own frame, which is not used."""

    def set_up(self) -> None:
        """Send every setting but the light's, and the whole frame. A lit panel does not blink."""
        self._bus.commands(self._setup)
        self._pages = 0  # those of the last window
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

    def __init__(self, bus: "Bus", kind: str, chip: str, frame: memoryview, wiring: Wiring) -> None:
        found = _identify(bus)
        windows = found == "SSD1306" and kind != "SH1106"
        chip = wiring.controller or found or chip
        self._prepare(bus, kind, chip, frame, bool(wiring.upside_down), windows)
        SSD1306_I2C.__init__(self, 1, HEIGHT, bus, addr=bus.address)


def _identify(bus: "Bus") -> str:
    """Some SH1106s give an SSD1306's status once after a cold start, and some always. But of the
    two only an SH1106 lets its memory be read back over I2C, after one dummy byte."""
    alike = bus.status() & 0x0F in _HAS_WINDOWS and bus.status() & 0x0F in _HAS_WINDOWS
    bus.pixels(_AT_ORIGIN, _MARK, (0,), len(_MARK))
    bus.pixels(_AT_ORIGIN, b"", (), 0)
    if bus.read(2)[1:] == _MARK:
        return "SH1106"
    return "SSD1306" if alike else UNKNOWN
