"""The charge of three AAA cells, judged from VSYS."""

import time

from machine import ADC, Pin
from micropython import const

from .charge import bars, millivolts
from .wiring import ABSENT, HANDHELD, Wiring

_RISE_MV = const(80)  # cells recover at rest, so a bar comes back only past this margin
# At 0.9 V a cell they have minutes left, and a supply that fails in a write can wipe the flash.
_FLAT_MV = const(2400)
_SOUND_MV = const(3600)  # no spent cell comes back to this, so the low reading was a loose contact
_SAMPLES = const(8)
_FLOATING = const(60_000)  # a reading of 3 V
_SETTLE_US = const(500)


class Battery:
    def __init__(self, wiring: Wiring = HANDHELD, pins_latch: bool = False) -> None:
        self._pins_latch = pins_latch
        self._adc = None if wiring.gauge == ABSENT else _gauge(wiring.gauge)
        self._usb = None if wiring.usb_sense == ABSENT else Pin(wiring.usb_sense, Pin.IN)
        if self._usb:
            # The edge ends a `lightsleep`, in which USB is dead and a computer would give up.
            self._usb.irq(lambda _: None, Pin.IRQ_RISING, hard=True)
        self.flat = False
        self.millivolts: int | None = None
        self.bars: int | None = None  # 0 to 4; None on USB, or with no reading to trust

    def on_usb(self) -> bool:
        pin = self._usb
        if pin and self._pins_latch and pin.value():
            # Erratum RP2350-E9: an input that was high leaks enough to stay so against the Pico 2's
            # 10 kΩ. Once low it stays low, unless VBUS is there.
            pin.init(Pin.OUT, value=0)
            pin.init(Pin.IN)
        return bool(pin and pin.value())

    def measure(self) -> None:
        if not self._adc:
            return
        counts = sum([self._adc.read_u16() for _ in range(_SAMPLES)]) // _SAMPLES
        mv = self.millivolts = millivolts(counts)
        usb = self.on_usb()
        if mv is not None:
            self.flat = not usb and mv < (_SOUND_MV if self.flat else _FLAT_MV)
        if mv is None or usb:
            self.bars = None
        elif self.bars is not None and bars(mv) > self.bars:
            self.bars = max(self.bars, bars(mv - _RISE_MV))
        else:
            self.bars = bars(mv)


def _gauge(gpio: int) -> "ADC | None":
    """None if nothing is wired to the pin, as on some clones: it would read as flat cells.

    The chip's pull-up takes a loose pin to 3.3 V. Against the Pico's divider, which has about the
    same resistance, it gets little more than halfway there.
    """
    adc = ADC(Pin(gpio))
    Pin(gpio, Pin.IN, Pin.PULL_UP)
    time.sleep_us(_SETTLE_US)
    floats = adc.read_u16() > _FLOATING
    adc = ADC(Pin(gpio))  # this takes the pull-up off again
    time.sleep_us(_SETTLE_US)
    return None if floats else adc
