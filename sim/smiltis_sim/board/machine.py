"""The part of MicroPython's `machine` that a Pico gadget needs, on simulated wires."""

import errno

import micropython

from . import spi
from .wires import FALLING, FIRST_PERIPHERAL_HZ, PROCESSOR_HZ, RISING, Hang, Wires

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FALLING_ASLEEP_US = 200
_NEVER_US = 1 << 60
_FULL_MV, _FLOATING_MV = 9900, 2100  # the VSYS that a pin at 3.3 V stands for, and one that floats


class _Irq:
    def __init__(self, pin: "Pin") -> None:
        self._pin = pin
        self.trigger = 0
        self.hard = False
        self.handler: Callable[[Pin], None] | None = None

    def fire(self, flags: int) -> None:
        if not (flags & self.trigger and self.handler):
            return
        if not self.hard:
            Wires.current.complain("a soft pin handler, which can lose a press")
        micropython.heap_lock()  # as in a hard interrupt
        try:
            self.handler(self._pin)
        finally:
            micropython.heap_unlock()


class Pin:
    IN, OUT, OPEN_DRAIN = 0, 1, 2
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = FALLING, RISING

    def __init__(self, gpio: int, mode: int = -1, pull: int = -1, value: int = 0) -> None:
        self.gpio = gpio
        self._wires = wires = Wires.current
        self._irq: _Irq | None = None
        if gpio not in wires.wired:
            wires.complain("GP" + str(gpio) + " was used, which is not in the wiring")
        if pull == Pin.PULL_UP:
            wires.pulled_up.add(gpio)
        elif pull == Pin.PULL_DOWN:
            wires.complain("a pull-down, which can latch on the Pico 2")
        if mode in (Pin.OUT, Pin.OPEN_DRAIN):
            wires.pwm.pop(gpio, None)
            wires.note_tone()
            wires.drive(gpio, value)
        elif mode == Pin.IN:
            wires.outputs.pop(gpio, None)

    def init(self, mode: int, value: int = 0) -> None:
        if mode == Pin.IN:
            self._wires.outputs.pop(self.gpio, None)
        else:
            self._wires.drive(self.gpio, value)

    def value(self, level: "int | None" = None) -> int:
        if level is not None:
            self._wires.drive(self.gpio, int(bool(level)))
        return self._wires.level(self.gpio)

    def irq(
        self,
        handler: "Callable[[Pin], None] | None" = None,
        trigger: int = FALLING | RISING,
        hard: bool = False,
    ) -> _Irq:
        irq = self._irq = self._irq or _Irq(self)
        if handler:
            irq.handler, irq.trigger, irq.hard = handler, trigger, hard
            self._wires.handlers[self.gpio] = irq.fire
        return irq


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int, invert: bool = False) -> None:
        wires = Wires.current
        wires.outputs.pop(pin.gpio, None)
        wires.pwm[pin.gpio] = (freq, duty_u16, invert)
        wires.note_tone()

    def deinit(self) -> None:
        if Wires.current.pwm:
            Wires.current.complain("a PWM slice was stopped under its pins, which can stay high")


class Timer:
    """A periodic one, whose interrupt ends a sleep. Its callback is not run."""

    def __init__(self, _id: int, period: int, callback: "Callable[[Timer], None]") -> None:
        Wires.current.timer_ms = period


class ADC:
    def __init__(self, pin: Pin) -> None:
        self._gpio = pin.gpio
        Wires.current.pulled_up.discard(pin.gpio)

    def read_u16(self) -> int:
        wires = Wires.current
        millivolts = wires.vsys_mv if self._gpio == wires.wiring.gauge else 0
        if wires.gauge_floats:
            millivolts = _FULL_MV if self._gpio in wires.pulled_up else _FLOATING_MV
        elif self._gpio in wires.pulled_up:  # 32 kΩ, the strongest, against the divider's 67
            millivolts += (_FULL_MV - millivolts) * 67 // 99
        return min(65535, millivolts * 65535 // _FULL_MV)


class SoftI2C:
    def __init__(self, sda: Pin, scl: Pin, freq: int, timeout: int = 50_000) -> None:
        self._hertz, self._timeout = freq, timeout
        wiring, swapped = Wires.current.wiring, Wires.current.i2c.swapped
        pins = (scl.gpio, sda.gpio) if swapped else (sda.gpio, scl.gpio)
        self._reaches = not wiring.spi and pins == (wiring.data, wiring.clock)

    def writeto(self, address: int, data: bytes) -> int:
        if not self._reaches:
            raise OSError(errno.EIO, "no acknowledge")
        return Wires.current.i2c.transfer(address, bytes(data), self._hertz, self._timeout)

    def readfrom(self, address: int, count: int) -> bytes:
        return Wires.current.i2c.read(address, count)


class I2C(SoftI2C):
    def __init__(self, bus: int, sda: Pin, scl: Pin, freq: int, timeout: int = 50_000) -> None:
        if sda.gpio % 4 != 2 * bus or scl.gpio % 4 != 2 * bus + 1:
            raise ValueError("these pins are not on that bus")
        super().__init__(sda, scl, freq, timeout)


class SPI:
    def __init__(self, bus: int, baudrate: int, sck: Pin, mosi: Pin, miso: object = -1) -> None:
        if sck.gpio & 11 != 8 * bus + 2 or mosi.gpio & 11 != 8 * bus + 3:
            raise ValueError("these pins are not on that bus")
        if miso is not None:
            Wires.current.complain("SPI took a pin for MISO, which no panel has")
        self._sck, self._mosi = sck.gpio, mosi.gpio
        self._divisor = -(-Wires.current.peripheral_hz // (2 * baudrate)) * 2

    def write(self, data: bytes) -> None:
        wires = Wires.current
        hertz = wires.peripheral_hz // self._divisor
        spi.transfer(wires, self._sck, self._mosi, bytes(data), hertz)


def freq(hertz: "int | None" = None, peripheral_hz: int = FIRST_PERIPHERAL_HZ) -> int:
    if hertz:
        Wires.current.peripheral_hz = peripheral_hz
    return PROCESSOR_HZ


def disable_irq() -> bool:
    wires = Wires.current
    masked, wires.masked = wires.masked, True
    return masked


def enable_irq(masked: bool) -> None:
    if not masked:
        Wires.current.unmask()


def lightsleep(ms: "int | None" = None) -> None:
    """It returns at once and leaves the sleep itself to `Gadget`, which holds the firmware's
    next cycle until then. So a scenario, a terminal or a browser can own the passing of time."""
    wires = Wires.current
    if ms is None or ms < 2:
        raise Hang("lightsleep(" + str(ms) + ")")
    if wires.pwm:
        wires.complain("lightsleep stopped a tone")
    if wires.usb:
        wires.complain("lightsleep on USB")
    wires.peripheral_hz = PROCESSOR_HZ  # as the chip's clocks are set on waking
    wake_at = (wires.now // 1000 + min(ms, wires.longest_sleep_ms or ms)) * 1000
    if wires.misses_alarms:
        wake_at = _NEVER_US
    if wires.timer_ms:
        wake_at = min(wake_at, (wires.now // 1000 // wires.timer_ms + 1) * wires.timer_ms * 1000)
    wires.spend(_FALLING_ASLEEP_US)  # an edge that is handled now does not end the sleep
    wires.wake_at = None if wires.pending else wake_at
