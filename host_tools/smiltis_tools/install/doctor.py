"""Examines a board. It needs no firmware on it, and changes nothing."""

import io
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from smiltis import shelf
from smiltis.device import battery, pins
from smiltis.language.pack import Pack, PackError
from smiltis.saves import crash_log

from ..packs.language import built_in
from . import stored
from .backups import collect
from .board_packs import BoardPacks, among
from .bundle import MAIN, unfinished_main
from .flashing import interpreter
from .link import Link

_LEAST_FREE = 32 * 1024
_LOOK = f"""
import time
from machine import ADC, I2C, Pin
def _low(gpio):
    pin = Pin(gpio, Pin.IN, Pin.PULL_UP)
    time.sleep_ms(2)
    return not pin.value()
def _answers(address):
    bus = I2C({pins.I2C_BUS}, sda=Pin({pins.PANEL_SDA}), scl=Pin({pins.PANEL_SCL}), freq=100_000)
    try:
        return bus.writeto(address, b'\\x00\\xe3') == 2
    except OSError:
        return False
for _level in (0, 1):
    Pin({pins.PANEL_RESET}, Pin.OUT, value=_level)
    time.sleep_ms(2)
"""


class Finding(NamedTuple):
    subject: str
    state: str
    cause: str | None = None  # the likely one, if this is a fault


def examine(link: Link, files: Mapping[str, bytes]) -> Iterator[Finding]:
    """`files` are the ones that `smiltis flash` would put there."""
    found = interpreter(link)
    version = ".".join(map(str, found.version))
    yield Finding("MicroPython", f"{version}, .mpy {found.mpy}, {found.machine}", found.fault())
    packs = BoardPacks(link)
    yield _firmware(link, files, packs)
    yield _packs(link, packs)
    for code, path in among(packs.own + packs.junk).items():
        yield _own_pack(link, code, path)
    link.run(_LOOK)
    yield _panel(link)
    stuck = [f"{name} (GP{gpio})" for name, gpio in pins.BUTTONS if link.ask(f"_low({gpio})")]
    cause = "A cap is jammed, solder bridges the pin to GND, or a four-leg switch is turned 90°."
    yield (
        Finding("buttons", "stuck: " + ", ".join(stuck), cause)
        if stuck
        else Finding("buttons", "none is stuck")
    )
    yield _supply(link)
    free = link.free_bytes()
    cause = "Other files fill the flash, and saves may fail. Delete some with `mpremote`."
    yield Finding("free space", f"{free // 1024} KB", cause if free < _LEAST_FREE else None)
    if link.size(crash_log.PATH):
        log = link.read(crash_log.PATH).decode(errors="replace").partition("\n")[2]
        cause = (
            f"A fault in the firmware: please report it. `mpremote rm :{crash_log.PATH}` clears it."
        )
        yield Finding("crash log", "\n" + log.rstrip(), cause)
    else:
        yield Finding("crash log", "empty")


def _firmware(link: Link, files: Mapping[str, bytes], packs: BoardPacks) -> Finding:
    if link.has(MAIN, unfinished_main()):
        return Finding("firmware", "half copied", "It was unplugged early. Run `smiltis flash`.")
    if not link.files("/smiltis"):
        return Finding("firmware", "none", "Run `smiltis flash`.")
    wanted = {
        p: data
        for p, data in files.items()
        if p in packs.built_in or p not in among(files).values()
    }
    others = [path for path, data in wanted.items() if not link.has(path, data)]
    if others:
        cause = "It is of another version, or damaged. Run `smiltis flash`."
        return Finding("firmware", f"{len(others)} files differ, such as {others[0]}", cause)
    return Finding("firmware", "whole, and the same as this computer's")


def _packs(link: Link, packs: BoardPacks) -> Finding:
    if not packs.paths:
        return Finding("packs", "none", "Run `smiltis flash`.")
    names = ", ".join(code + shelf.SUFFIX for code in packs.paths)
    language = stored.settings_in(collect(link)).language
    if language not in packs.paths:
        cause = "Choose another language in the menu, or add that pack with `smiltis flash`."
        return Finding("packs", f"{names}; but the language is set to {language}", cause)
    return Finding("packs", names)


def _own_pack(link: Link, code: str, path: str) -> Finding:
    subject = f"own pack {code}"
    cause = f"Put it there again with `smiltis flash --pack`, or delete it: `mpremote rm :{path}`."
    try:
        pack = Pack(io.BytesIO(link.read(path)))
    except PackError as error:
        return Finding(subject, f"cannot be read: {error}", cause)
    if not pack.words:
        return Finding(subject, "its words are damaged, so it deals blind", cause)
    if pack.code != code:
        return Finding(subject, f"it is the pack {pack.code} under another name", cause)
    lacking = len(built_in("en").texts.keys() - pack.texts.keys())
    newer = f"; texts that it lacks, which are shown in English: {lacking}" if lacking else ""
    return Finding(subject, f"{pack.name}, whole{newer}")


def _panel(link: Link) -> Finding:
    lines = (("SDA", pins.PANEL_SDA), ("SCL", pins.PANEL_SCL))
    if low := [name for name, gpio in lines if link.ask(f"_low({gpio})")]:
        cause = "A short to GND, or the panel has no power. Unplug now, and check its GND and VCC."
        return Finding("panel", " and ".join(low) + " held low", cause)
    for address in (0x3C, 0x3D):
        if link.ask(f"_answers({address})"):
            return Finding("panel", f"at 0x{address:02X}")
    cause = (
        f"A loose wire, or SDA (GP{pins.PANEL_SDA}) and SCL (GP{pins.PANEL_SCL}) are swapped."
        " Seven-pin panels come set for SPI, and some large ones need a diode bridged to answer."
    )
    return Finding("panel", "none answers at 0x3C or 0x3D", cause)


def _supply(link: Link) -> Finding:
    millivolts = battery.millivolts(link.ask(f"ADC(Pin({pins.VSYS_THIRD})).read_u16()"))
    if millivolts is None:
        return Finding("battery", "no reading", "A Pico W cannot read it, and shows no gauge.")
    volts = f"VSYS is {millivolts / 1000:.1f} V"
    if link.ask(f"Pin({pins.USB_POWER}, Pin.IN).value()"):
        cause = (
            "A thin cable or a weak hub, or a short on the board." if millivolts < 4200 else None
        )
        return Finding(
            "battery", volts + " from USB, which hides the cells: see the self-test", cause
        )
    return Finding("battery", volts, None if battery.bars(millivolts) else "The cells are flat.")
