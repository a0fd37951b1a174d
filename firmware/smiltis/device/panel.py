"""Adafruit's SSD1306 driver, taught to send a rectangle."""

from adafruit_ssd1306 import SSD1306_I2C

from .bus import LONGEST, Bus

WIDTH, HEIGHT = 128, 64

# Single commands and then a run of data: the columns and pages of a window, or a page and column.
_WINDOW = b"\x80\x21\x80\x00\x80\x00\x80\x22\x80\x00\x80\x00\x40"
_DATA = len(_WINDOW)
_PAGE = b"\x80\x00\x80\x00\x80\x00\x40"
# The low bits of an SSD1306's status. No datasheet gives them; Meshtastic's firmware goes by them.
_HAS_WINDOWS = (3, 4, 6)
_AT_ORIGIN = b"\x80\xb0\x80\x00\x80\x10\x40"
_MARK = b"\x99"  # like no status


class Panel(SSD1306_I2C):
    """It sends what it is told to. To find in Python that a byte is unchanged takes nearly as
    long as to send it, so the widgets say what they have changed.

    A window takes a whole rectangle in one transfer, but an SH1106 would show rubbish. So any
    panel that does not prove to be an SSD1306 gets page addressing, which they all have.
    """

    def __init__(self, bus: Bus, kind: str, frame: memoryview) -> None:
        self._frame = frame
        self._send = bus.send
        self._sh1106 = kind == "SH1106"
        self._windows = not self._sh1106 and _is_ssd1306(bus)
        header = _WINDOW if self._windows else _PAGE
        self._packet = memoryview(bytearray(header + bytes(LONGEST - len(header))))
        super().__init__(WIDTH, HEIGHT, bus, addr=bus.address)

    def show(self) -> None:
        """Send the whole frame. The driver calls this when it has started the panel."""
        if not self._windows:  # both for every kind, since the setting may be wrong
            self._send(b"\x00\x20\x02")  # the driver's `page_addressing` sends a wrong mode
            self._send(b"\x00\xae\xad\x8b\xaf")  # an SH1106's pump is switched while it is off
        self.update(0, 0, WIDTH, HEIGHT)

    def update(self, x: int, y: int, width: int, height: int) -> None:
        """Send a rectangle of the frame."""
        if x + width > WIDTH or y + height > HEIGHT:  # a pack's glyph may reach over the edge
            width, height = min(width, WIDTH - x), min(height, HEIGHT - y)
        if width <= 0 or height <= 0:
            return
        first, end = y >> 3, (y + height + 7) >> 3
        if not self._windows:
            for page in range(first, end):
                self._send_page(x, width, page)
            return
        packet, frame, at = self._packet, self._frame, _DATA
        packet[3], packet[5], packet[9], packet[11] = x, x + width - 1, first, end - 1
        for start in range(first * WIDTH + x, end * WIDTH, WIDTH):
            if at + width > LONGEST:
                self._send(packet[:at])
                packet[9], at = start // WIDTH, _DATA
            packet[at : at + width] = frame[start : start + width]
            at += width
        self._send(packet[:at])

    def _send_page(self, x: int, width: int, page: int) -> None:
        packet, start = self._packet[: len(_PAGE) + width], page * WIDTH + x
        column = x + 2 if self._sh1106 else x  # its 132 columns are centred on the glass
        packet[1], packet[3], packet[5] = 0xB0 | page, column & 0x0F, 0x10 | column >> 4
        packet[len(_PAGE) :] = self._frame[start : start + width]
        self._send(packet)


def _is_ssd1306(bus: Bus) -> bool:
    """Some SH1106s give an SSD1306's status once after a cold start, and some always. But of the
    two only an SH1106 lets its memory be read back over I2C, after one dummy byte."""
    if not (bus.status() & 0x0F in _HAS_WINDOWS and bus.status() & 0x0F in _HAS_WINDOWS):
        return False
    bus.send(_AT_ORIGIN + _MARK)
    bus.send(_AT_ORIGIN)
    return bus.read(2)[1:] != _MARK
