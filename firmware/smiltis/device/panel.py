"""Adafruit's SSD1306 driver, taught to send a rectangle. The bus frames what it sends."""

from adafruit_ssd1306 import SSD1306_I2C

from .bus import Bus

WIDTH, HEIGHT = 128, 64

# The low bits of an SSD1306's status. No datasheet gives them; Meshtastic's firmware goes by them.
_HAS_WINDOWS = (3, 4, 6)
_AT_ORIGIN = (0xB0, 0x00, 0x10)
_MARK = b"\x99"  # like no status


class Panel(SSD1306_I2C):
    """It sends what it is told to. To find in Python that a byte is unchanged takes nearly as
    long as to send it, so the widgets say what they have changed.

    A window takes a whole rectangle in one transfer, but an SH1106 would show rubbish. So any
    panel that does not prove to be an SSD1306 gets page addressing, which they all have.
    """

    def __init__(self, bus: Bus, kind: str, frame: memoryview) -> None:
        self._frame = frame
        self._bus = bus
        self._margin = 2 if kind == "SH1106" else 0  # its 132 columns are centred on the glass
        self._windows = kind != "SH1106" and _is_ssd1306(bus)
        super().__init__(WIDTH, HEIGHT, bus, addr=bus.address)

    def show(self) -> None:
        """Send the whole frame. The driver calls this when it has started the panel."""
        if not self._windows:  # both for every kind, since the setting may be wrong
            self._bus.commands(b"\x20\x02")  # the driver's `page_addressing` sends a wrong mode
            self._bus.commands(b"\xae\xad\x8b\xaf")  # an SH1106's pump is switched while it is off
        self.update(0, 0, WIDTH, HEIGHT)

    def update(self, x: int, y: int, width: int, height: int) -> None:
        """Send a rectangle of the frame."""
        if x + width > WIDTH or y + height > HEIGHT:  # a pack's glyph may reach over the edge
            width, height = min(width, WIDTH - x), min(height, HEIGHT - y)
        if width <= 0 or height <= 0:
            return
        first, end = y >> 3, (y + height + 7) >> 3
        if self._windows:
            window = (0x21, x, x + width - 1, 0x22, first, end - 1)
            starts = range(first * WIDTH + x, end * WIDTH, WIDTH)
            self._bus.pixels(window, self._frame, starts, width)
            return
        column = x + self._margin
        for page in range(first, end):
            place = (0xB0 | page, column & 0x0F, 0x10 | column >> 4)
            self._bus.pixels(place, self._frame, (page * WIDTH + x,), width)


def _is_ssd1306(bus: Bus) -> bool:
    """Some SH1106s give an SSD1306's status once after a cold start, and some always. But of the
    two only an SH1106 lets its memory be read back over I2C, after one dummy byte."""
    if not (bus.status() & 0x0F in _HAS_WINDOWS and bus.status() & 0x0F in _HAS_WINDOWS):
        return False
    bus.pixels(_AT_ORIGIN, _MARK, (0,), len(_MARK))
    bus.pixels(_AT_ORIGIN, b"", (), 0)
    return bus.read(2)[1:] != _MARK
