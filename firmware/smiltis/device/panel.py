"""Adafruit's SSD1306 driver, taught to send only what changed."""

from adafruit_ssd1306 import SSD1306_I2C

from .bus import Bus

WIDTH, HEIGHT = 128, 64
_HEADER = 7


class Panel(SSD1306_I2C):
    """The driver's own buffer mirrors the glass, and `update` brings both in line with the frame.

    It uses page addressing, which the SSD1306, SSD1309 and SH1106 all have. A transfer is
    then 135 bytes at most, inside the 50 ms that `I2C` allows even on a bus slowed to 30 kHz.
    """

    def __init__(self, bus: Bus, kind: str, frame: memoryview) -> None:
        self._frame = frame
        self._send = bus.send
        self._sh1106 = kind == "SH1106"
        self._margin = 2 if self._sh1106 else 0  # its 132 columns are centred on the glass
        # Page, low column and high column as single commands, then a run of data.
        self._packet = memoryview(bytearray(b"\x80\x00\x80\x00\x80\x00\x40" + bytes(WIDTH)))
        super().__init__(WIDTH, HEIGHT, bus, addr=bus.address)

    def show(self) -> None:
        """Send the whole frame. The driver calls this when it has started the panel."""
        if self._sh1106:
            self._send(b"\x00\xae\xad\x8b\xaf")  # its charge pump is switched while it is off
        else:
            self._send(b"\x00\x20\x02")  # the driver's `page_addressing` sends a wrong mode
        self._glass = memoryview(self.buffer)[1:]
        self._glass[:] = self._frame
        for start in range(0, len(self._glass), WIDTH):
            self._send_span(start, self._glass[start : start + WIDTH])

    def update(self, x: int, y: int, width: int, height: int) -> None:
        """Send the part of a rectangle in which the frame differs from the glass."""
        frame, glass = self._frame, self._glass
        for page in range(y >> 3, (y + height + 7) >> 3):
            start = page * WIDTH + x
            end = start + width
            if frame[start:end] == glass[start:end]:
                continue
            while frame[start] == glass[start]:
                start += 1
            while frame[end - 1] == glass[end - 1]:
                end -= 1
            span = frame[start:end]
            glass[start:end] = span
            self._send_span(start, span)

    def _send_span(self, start: int, span: memoryview) -> None:
        packet = self._packet
        column = start % WIDTH + self._margin
        packet[1] = 0xB0 | start // WIDTH
        packet[3] = column & 0x0F
        packet[5] = 0x10 | column >> 4
        end = _HEADER + len(span)
        packet[_HEADER:end] = span
        self._send(packet[:end])
