"""The doctor's look at what is wired to a board. It touches no pin that the wiring lacks."""

from collections.abc import Iterator
from typing import NamedTuple

from smiltis.device import charge
from smiltis.device.wiring import ABSENT
from smiltis.device.wiring import Wiring as Pins

from .. import wirings
from .boards import MODELS
from .flashing import remembered_wiring
from .link import Link

_HELPERS = """
import time
from machine import ADC, I2C, Pin
def _low(gpio):
    pin = Pin(gpio, Pin.IN, Pin.PULL_UP)
    time.sleep_ms(2)
    return not pin.value()
def _answers(number, sda, scl, address):
    bus = I2C(number, sda=Pin(sda), scl=Pin(scl), freq=100_000)
    try:
        return bus.writeto(address, b'\\x00\\xe3') == 2
    except OSError:
        return False
def _pulse(gpio):
    for level in (0, 1):
        Pin(gpio, Pin.OUT, value=level)
        time.sleep_ms(2)
"""
_CLONE = "A clone may lack it: run `smiltis flash --wiring pico-w`, which does without."


class Finding(NamedTuple):
    subject: str
    state: str
    cause: str | None = None  # the likely one, if this is a fault


def examine_parts(link: Link, board: str | None, named: wirings.Wiring | None) -> Iterator[Finding]:
    wiring, finding = _wiring(link, board, named)
    yield finding
    if wiring:
        link.run(_HELPERS)
        pins = wiring.pins
        yield from (_panel(link, pins), _buttons(link, pins))
        yield from _supply(link, pins)


def _wiring(
    link: Link, board: str | None, named: wirings.Wiring | None
) -> tuple[wirings.Wiring | None, Finding]:
    """The one to go by, if any can be trusted."""
    again = "Name it with `smiltis flash --wiring`."
    try:
        stored = remembered_wiring(link)
    except ValueError:
        return named, Finding("wiring", "damaged, or of a newer version", again)
    wiring = named or stored or wirings.built_in(MODELS[board].wiring if board else wirings.DEFAULT)
    if stored and vars(stored.pins) != vars(wiring.pins):
        state = f"the board has {stored.summary()}; checked as {wiring.summary()}"
        return wiring, Finding("wiring", state, again)
    return wiring, Finding("wiring", wiring.summary() + " (none is stored)" * (not stored))


def _panel(link: Link, pins: Pins) -> Finding:
    names = ("MOSI", "SCK") if pins.spi else ("SDA", "SCL")
    lines = zip(names, (pins.data, pins.clock), strict=True)
    if pins.reset != ABSENT:
        link.run(f"_pulse({pins.reset})")
    if low := [name for name, gpio in lines if link.ask(f"_low({gpio})")]:
        cause = "A short to GND, or the panel has no power. Unplug now, and check its GND and VCC."
        return Finding("panel", " and ".join(low) + " held low", cause)
    if pins.spi:
        wires = {"SCK": pins.clock, "MOSI": pins.data, "CS": pins.cs, "DC": pins.dc}
        wires["RES"] = pins.reset
        listed = ", ".join(f"{name} GP{gpio}" for name, gpio in wires.items() if gpio != ABSENT)
        return Finding("panel", f"on SPI, where none can answer. If it stays dark, check {listed}")
    for address in (0x3C, 0x3D):
        if link.ask(f"_answers({pins.bus}, {pins.data}, {pins.clock}, {address})"):
            return Finding("panel", f"at 0x{address:02X}")
    cause = (
        f"A loose wire, or SDA (GP{pins.data}) and SCL (GP{pins.clock}) are swapped."
        " Seven-pin panels come set for SPI, and need a wiring such as handheld-spi."
        " On I2C, some large ones need a diode bridged to answer."
    )
    return Finding("panel", "none answers at 0x3C or 0x3D", cause)


def _buttons(link: Link, pins: Pins) -> Finding:
    stuck = [f"{name} (GP{gpio})" for name, gpio in pins.buttons if link.ask(f"_low({gpio})")]
    if not stuck:
        return Finding("buttons", "none is stuck")
    cause = "A cap is jammed, solder bridges the pin to GND, or a four-leg switch is turned 90°."
    return Finding("buttons", "stuck: " + ", ".join(stuck), cause)


def _supply(link: Link, pins: Pins) -> Iterator[Finding]:
    on_usb = pins.usb_sense == ABSENT or link.ask(f"Pin({pins.usb_sense}, Pin.IN).value()")
    if not on_usb:
        cause = f"The gadget will sleep, and shut a computer out. {_CLONE}"
        yield Finding("USB sense", f"GP{pins.usb_sense} is low with the cable in", cause)
    if pins.gauge == ABSENT:
        yield Finding("battery", "this wiring has no gauge")
        return
    millivolts = charge.millivolts(link.ask(f"ADC(Pin({pins.gauge})).read_u16()"))
    if millivolts is None:
        yield Finding("battery", "no reading", f"No divider feeds GP{pins.gauge}. {_CLONE}")
        return
    volts = f"VSYS is {millivolts / 1000:.1f} V"
    if on_usb:
        weak = "A thin cable or a weak hub, or a short on the board." if millivolts < 4200 else None
        volts += " from USB, which hides the cells: see the self-test"
        yield Finding("battery", volts, weak)
    else:
        yield Finding("battery", volts, None if charge.bars(millivolts) else "The cells are flat.")
