"""Buttons on hard interrupts. A press is stamped at its first edge and waits in a queue."""

import time

from machine import Pin

from . import pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BOUNCE_MS = 21  # later edges of one burst belong to the same press or release
_REPEAT_MS = 45  # even the shortest tap has finished bouncing by then
_QUEUE = 32


class Buttons:
    def __init__(self) -> None:
        self._names = [""] * _QUEUE
        self._ticks = [0] * _QUEUE
        self._head = 0  # moved only by the handlers
        self._tail = 0  # moved only by `take`
        self.writing = False
        self._buttons = [_Button(self, name, gpio) for name, gpio in pins.BUTTONS]

    def waiting(self) -> bool:
        return self._head != self._tail

    def take(self) -> "tuple[str, Any]":
        """The oldest waiting press: its button and its `ticks_ms()`."""
        at = self._tail
        press = self._names[at], self._ticks[at]
        self._tail = (at + 1) % _QUEUE
        return press

    def held(self) -> "list[str]":
        return [button.name for button in self._buttons if not button.pin.value()]

    def begin_write(self) -> None:
        """Flash work holds interrupts off, so the tail of a bounce can arrive long after its
        start and look like a press. Until `end_write`, each button gets one burst only."""
        now = time.ticks_ms()
        for button in self._buttons:
            button.moved = 0 <= time.ticks_diff(now, button.burst) <= _BOUNCE_MS
        self.writing = True

    def end_write(self) -> None:
        self.writing = False

    def put(self, name: str, ticks: "Any") -> None:
        at = self._head
        following = (at + 1) % _QUEUE
        if following != self._tail:
            self._names[at] = name
            self._ticks[at] = ticks
            self._head = following


class _Button:
    def __init__(self, owner: Buttons, name: str, gpio: int) -> None:
        self._owner = owner
        self.name = name
        self.pin = Pin(gpio, Pin.IN, Pin.PULL_UP)
        time.sleep_us(50)  # for the pull-up to charge the wire
        self._up = self.pin.value()
        self.burst = self._pressed = time.ticks_add(time.ticks_ms(), -_REPEAT_MS)
        self.moved = False  # during the flash write under way
        self._irq: Any = self.pin.irq()
        self.pin.irq(self._edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _edge(self, pin: Pin) -> None:
        """Runs in a hard interrupt, so it must not allocate."""
        now = time.ticks_ms()
        if self._owner.writing and self.moved:
            if self._pressed == self.burst:
                self._pressed = now  # the release may hide in this burst, and bounce after it
            self.burst = now
        elif not 0 <= time.ticks_diff(now, self.burst) <= _BOUNCE_MS:
            self.burst = now
            # The flags, not the level: a whole tap may have passed while interrupts were off.
            fell = self._up and self._irq.flags() & Pin.IRQ_FALLING
            if fell and not 0 <= time.ticks_diff(now, self._pressed) < _REPEAT_MS:
                self._pressed = now
                self._owner.put(self.name, now)
        self.moved = True
        self._up = pin.value()
