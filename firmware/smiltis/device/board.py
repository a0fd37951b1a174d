"""All the gadget's parts, and its sleep."""

import os
import time

import machine
import micropython
from micropython import const

from . import files
from .battery import Battery
from .buttons import Buttons
from .buzzer import Buzzer
from .clock import Clock
from .display import Display
from .wiring import ABSENT, PATH, decode

_NAP_MS = const(4)  # `sleep_ms` ignores buttons, so it is taken in slices
_LONGEST_MS = const(600_000)
_WAKER_MS = const(100)
_CTRL_C = const(3)


class _NoLed:
    def value(self, _level: object) -> None:
        pass


class Board:
    def __init__(self) -> None:
        wiring = decode(files.read(PATH))
        self.display = Display(wiring)  # first, for its buffer
        self.buzzer = Buzzer(wiring)
        self.display.reset()
        self.clock = Clock()
        self.buttons = Buttons(wiring)
        self.display.doubts_setting = "undo" in self.buttons.held()
        is_rp2350 = "RP2350" in os.uname().machine
        self.battery = Battery(wiring, is_rp2350)
        if is_rp2350:
            # With SDK 2.3.0 it can miss the alarm that ends a sleep. Any interrupt ends one too.
            self._waker = machine.Timer(-1, period=_WAKER_MS, callback=lambda _: None)
        led = wiring.led
        self.led = _NoLed() if led == ABSENT else machine.Pin(led, machine.Pin.OUT, value=0)
        self._senses_usb = wiring.usb_sense != ABSENT  # if not, a computer may come at any time

    def begin_write(self) -> None:
        """Get ready for flash work, which stops the loop for up to 400 ms."""
        # Ctrl-C would be raised inside littlefs, which could then close a half-written file.
        micropython.kbd_intr(-1)
        self.buzzer.silence()  # or its note would go on for as long
        self.buttons.begin_write()

    def end_write(self) -> None:
        self.buttons.end_write()
        self.buzzer.resume(self.clock.now())
        micropython.kbd_intr(_CTRL_C)

    def rest(self, ms: int, lightly: bool = False) -> None:
        """Sleep until a press or for `ms`, whichever is sooner. It may well end early."""
        if ms <= 0 or self.buttons.waiting():
            return
        # `lightsleep` stops the clock of the PWM, upsets USB, and can hang on less than 2 ms.
        must_nap = self.buzzer.sounding or lightly or ms < 2
        if must_nap or not self._senses_usb or self.battery.on_usb():
            time.sleep_ms(min(ms, _NAP_MS))
            return
        # With interrupts masked, an edge after this last look stays pending and ends the sleep.
        mask = machine.disable_irq()
        try:
            if not (self.buttons.waiting() or self.battery.on_usb()):
                machine.lightsleep(min(ms, _LONGEST_MS))  # only a timed sleep wakes on a pin
        finally:
            machine.enable_irq(mask)
