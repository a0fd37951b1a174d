"""Stands in for main.py while `smiltis flash` works, so that a half-copied firmware says so.

It can count on no other file. A test holds its pins to the pin map.
"""

import time

import framebuf
from machine import I2C, Pin

BUS, SDA, SCL, RESET, LED = 0, 4, 5, 3, 25

# Off; charge pump on; upright; page addressing; on. An SH1106 ignores what it does not know.
_START = b"\x00\xae\x8d\x14\xa1\xc8\x20\x02\xaf"
_LINES = ("Smiltis:", "", "vajag / needs", "smiltis flash")


def _show() -> None:
    frame = bytearray(1024)
    pen = framebuf.FrameBuffer(frame, 128, 64, framebuf.MONO_VLSB)
    for row, line in enumerate(_LINES):
        pen.text(line, 12, 8 + 12 * row, 1)
    reset = Pin(RESET, Pin.OUT, value=0)
    time.sleep_ms(1)
    reset.value(1)
    time.sleep_ms(1)
    bus = I2C(BUS, sda=Pin(SDA), scl=Pin(SCL), freq=400_000)
    for address in (0x3C, 0x3D):
        try:
            bus.writeto(address, _START)
            for page in range(8):
                bus.writeto(address, bytes((0, 0xB0 | page, 0x00, 0x10)))
                bus.writeto(address, b"\x40" + frame[page * 128 : (page + 1) * 128] + bytes(2))
        except OSError:
            pass


print("Smiltis: the firmware is not whole. Run `smiltis flash` again.")
Pin(LED, Pin.OUT, value=1)
_show()
