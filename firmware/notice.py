"""Says on the panel and on USB why the game cannot start.

A board gets this as source, with device/wiring.py written into it, so that it needs no other file
and runs on any MicroPython. It also stands in for main.py while `smiltis flash` works.
"""

import gc
import time

import framebuf
from machine import I2C, SPI, Pin

from smiltis.device.wiring import ABSENT, PATH, Wiring, decode

# Off; charge pump on; page addressing; on. An SH1106 ignores what it does not know.
_START = b"\xae\x8d\x14\x20\x02\xaf"
_NEEDS = "vajag / needs"


def unfinished() -> None:
    _say("the firmware is not whole. Run `smiltis flash` again.", _NEEDS, "smiltis flash")


def cannot_load(cause: str) -> None:
    """`cause` is the `repr` of what loading raised."""
    if "incompatible" in cause:
        advice = "this MicroPython is too old or too new. Install 1.29; then run `smiltis flash`."
        _say(advice, _NEEDS, "MicroPython 1.29")
    elif "MemoryError" in cause:
        advice = "out of memory. Run `smiltis flash`, and remove any boot.py of another project."
        _say(advice, "maz RAM /", "out of memory")
    else:
        _say("the firmware cannot start. Run `smiltis doctor`.", _NEEDS, "smiltis doctor")


def _say(advice: str, *lines: str) -> None:
    print("Smiltis:", advice)
    gc.collect()
    try:
        wiring = decode(_record())
    except ValueError:
        return  # a guess could drive a pin against whatever is on it
    for gpio in wiring.buzzer:  # an active-low module gets hot on a pin that is left alone
        _drive(gpio, wiring.active_low)
    _drive(wiring.enable, 0)
    _drive(wiring.led, 1)
    _show(wiring, ("Smiltis:", "") + lines)


def _record() -> "bytes | None":
    try:
        with open(PATH, "rb") as file:
            return file.read()
    except OSError:
        return None


def _drive(gpio: int, level: int) -> None:
    if gpio != ABSENT:
        Pin(gpio, Pin.OUT, value=level)


def _show(wiring: Wiring, lines: tuple) -> None:
    frame = bytearray(1024)
    pen = framebuf.FrameBuffer(frame, 128, 64, framebuf.MONO_VLSB)
    for row, line in enumerate(lines):
        pen.text(line, 64 - 4 * len(line), 8 + 12 * row, 1)
    for level in (0, 1):
        _drive(wiring.reset, level)
        time.sleep_ms(100)
    _send(wiring, (b"\xa0\xc0" if wiring.upside_down else b"\xa1\xc8") + _START, False)
    for page in range(8):
        _send(wiring, bytes((0xB0 | page, 0x00, 0x10)), False)
        _send(wiring, bytes(frame[page * 128 : (page + 1) * 128]) + bytes(2), True)


def _send(wiring: Wiring, data: bytes, are_pixels: bool) -> None:
    clock, line = Pin(wiring.clock), Pin(wiring.data)
    if wiring.spi:
        spi = SPI(wiring.bus, 1_000_000, sck=clock, mosi=line, miso=None)
        _drive(wiring.dc, are_pixels)
        _drive(wiring.cs, 0)
        spi.write(data)
        _drive(wiring.cs, 1)
        return
    i2c = I2C(wiring.bus, sda=line, scl=clock, freq=400_000)
    for address in (0x3C, 0x3D):
        try:
            i2c.writeto(address, (b"\x40" if are_pixels else b"\x00") + data)
        except OSError:
            pass
