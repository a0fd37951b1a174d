"""Says on the panel and on USB why the game cannot start.

A board gets this as source, with device/wiring.py written into it, so that it needs no other file
and runs on any MicroPython. It also stands in for main.py while `smiltis flash` works.
"""

import gc
import time

import framebuf
from machine import I2C, SPI, Pin

from smiltis.device.wiring import ABSENT, PATH, Wiring, decode

# What each controller needs of the charge pump and page addressing. The first lights all three.
_OWN = {"SSD1306": b"\x8d\x14\x20\x02", "SSD1309": b"\x20\x02", "SH1106": b""}
_SETTINGS = "/data/settings"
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
        wiring = decode(_read(PATH))
    except ValueError:
        return  # a guess could drive a pin against whatever is on it
    for gpio in wiring.buzzer:  # an active-low module gets hot on a pin that is left alone
        _drive(gpio, wiring.active_low)
    _drive(wiring.enable, 0)
    _drive(wiring.led, 1)
    _show(wiring, ("Smiltis:", "") + lines)


def _read(path: str) -> "bytes | None":
    try:
        with open(path, "rb") as file:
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
    chosen = [kind for kind in _OWN if kind.encode() in (_read(_SETTINGS) or b"")]
    own = _OWN[wiring.controller or (chosen + ["SSD1306"])[0]]
    mirrors = b"\xa0\xc0" if wiring.upside_down else b"\xa1\xc8"
    _send(wiring, b"\xae" + own + mirrors + b"\xaf", False)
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
