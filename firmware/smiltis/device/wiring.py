"""What is wired to which pin. The computer has checked it, and encoded it in a few bytes.

Version 1 is a byte each for: the version, the pins of `BUTTONS`, and the fields in the order of
`Wiring.__init__`. Then come the wiring's name, and a CRC-32 of all before it, low byte first.
"""

import binascii

PATH = "/smiltis_wiring.bin"
VERSION = 1
ABSENT = 255
BUTTONS = ("error", "undo", "left", "right", "menu", "bonus", "deal", "ok")
CONTROLLERS = ("", "SSD1306", "SH1106", "SSD1309")  # with the first, the menu's setting chooses


class Wiring:
    """Pins are GPIO numbers, or ABSENT."""

    def __init__(self, data: bytes) -> None:
        self.buttons = tuple(zip(BUTTONS, data[1:9]))
        self.controller = CONTROLLERS[data[9]]
        self.spi, self.bus, self.upside_down = data[10:13]  # `bus` is which of the chip's two
        self.clock, self.data, self.cs, self.dc, self.reset = data[13:18]
        self.buzzer = data[18:20].rstrip(b"\xff")  # none, one pin or two
        self.active_low, self.enable = data[20:22]
        self.gauge, self.usb_sense, self.led = data[22:25]


# A board with no such file is of the first release, which knew only this one.
HANDHELD = Wiring(b"\1\6\7\10\11\12\13\14\15\0\0\0\0\5\4\xff\xff\3\16\17\0\xff\35\30\31")


def decode(data: "bytes | None") -> Wiring:
    """Raises ValueError, since a guess could drive a pin against whatever is on it."""
    if data is None:
        return HANDHELD
    checksum = binascii.crc32(data[:-4]).to_bytes(4, "little")
    if len(data) < 29 or data[0] != VERSION or data[-4:] != checksum:
        raise ValueError(
            "the wiring is damaged, or of a newer version: run `smiltis flash --wiring`"
        )
    return Wiring(data)
