"""Time, pin levels and interrupts: the world that the fake `machine` and `time` look at."""

import heapq

from smiltis.device.wiring import ABSENT, decode
from smiltis.rules import chance

from .i2c import I2cWire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FALLING, RISING = 4, 8
TICKS_PERIOD = 1 << 30
PROCESSOR_HZ, FIRST_PERIPHERAL_HZ = 125_000_000, 48_000_000
_BOUNCE_US = (0, 300, 900, 1700, 2500)
_HOST_WAITS_US = 100_000  # from plugging in to the computer's first request


class PowerCut(BaseException):
    """Unwinds the firmware when the supply fails under it."""


class Hang(BaseException):
    """The firmware did something that locks a real chip."""


class Wires:
    current: "Wires"  # the board that the firmware is running on

    def __init__(
        self, disk: "Any", packs: "dict[str, str]", seed: int, encoded: "bytes | None" = None
    ) -> None:
        self.wiring_file = encoded  # the wiring that the firmware is told
        self.wiring = wiring = decode(encoded)  # and the one that is there
        self.wired = {gpio for _, gpio in wiring.buttons} | set(wiring.buzzer)
        self.wired |= {wiring.clock, wiring.data, wiring.cs, wiring.dc, wiring.reset}
        self.wired |= {wiring.enable, wiring.gauge, wiring.usb_sense, wiring.led}
        self.wired.discard(ABSENT)
        self.disk = disk
        self.packs = packs  # each pack's file name, and its path on the computer
        self.fallback = ""  # its path on the computer
        self.open_packs: list[Any] = []
        self.i2c = I2cWire(wiring, self.spend, lambda: self.now)  # with the panel, on either bus
        self.now = 0  # microseconds
        self.chip = "RP2040"  # an RP2350's USB sense stays high until it is driven low (erratum E9)
        self.misses_alarms = False  # a fault of an RP2350: no sleep ends by its own alarm
        self._latched = False
        self.vsys_mv = 4200
        self.gauge_floats = False  # a fault: nothing is wired to its pin
        self.bridged: set[int] = set()  # a fault: these pins are joined
        self.open_us = 0  # how long a file takes to open. With some, a press can fall in a start
        self._usb = False
        self._plugged_at = 0
        self.bounce_us: tuple = _BOUNCE_US  # a contact's edges after it moves; an odd number
        self.wrap_after_ms = 30_000  # from power-on, so that every game crosses the wrap
        self.longest_sleep_ms: int | None = None  # a fault: sleeps end early
        self.tones: list[tuple[int, int]] = []  # the latest (millisecond, hertz); 0 is silence
        self._tone, self._fell_silent = 0, -1
        self.complaints: list[str] = []  # what the firmware did that would go wrong on a chip
        self.slept_us = 0
        self.wake_at: int | None = None  # set while the chip sleeps
        self.closed: set[int] = set()  # the buttons' pins that are down
        self.seed_noise(seed)
        self._edges: list[tuple[int, int, int, bool]] = []
        self._count = 0
        self._nap = (0, 0)  # when the last `sleep_ms` began and ended
        self.power_down()

    @property
    def usb(self) -> bool:
        """Whether the cable is in. Plugging it in or out is an edge on the pin that senses it."""
        return self._usb

    @usb.setter
    def usb(self, plugged: bool) -> None:
        before, self._usb, self._plugged_at = self._usb, bool(plugged), self.now
        self._latched = self.chip == "RP2350" and (before or self._latched)
        edge = RISING if plugged else FALLING
        if before != self._usb and self._interrupt(self.wiring.usb_sense, edge):
            self.wake_at = None

    def power_down(self) -> None:
        while self.open_packs:
            self.open_packs.pop().close()
        self.outputs: dict[int, int] = {}
        self.pulled_up: set[int] = set()
        self.pwm: dict[int, tuple[int, int, bool]] = {}  # hertz, duty, inverted
        self.handlers: dict[int, Callable[[int], None]] = {}
        self.peripheral_hz = FIRST_PERIPHERAL_HZ  # the clock that an SPI divides
        self.timer_ms = 0  # the period of a timer that runs
        self.masked = False
        self.takes_ctrl_c = True  # as `micropython.kbd_intr` has set it
        self.pending: dict[int, int] = {}  # edges that came while interrupts were off
        self.wake_at = None
        self.note_tone()

    def power_up(self) -> None:
        self.ticks_offset = TICKS_PERIOD - self.wrap_after_ms - self.now // 1000
        self.i2c.power_up()

    def seed_noise(self, seed: int) -> None:
        self._noise = chance.seeded(seed)

    def random_byte(self) -> int:
        self._noise = chance.advance(self._noise)
        return chance.below(self._noise, 256)

    def level(self, gpio: int) -> int:
        if gpio == self.wiring.usb_sense:
            return int(self.usb or self._latched)
        if gpio in self.outputs:
            return self.outputs[gpio]
        if gpio in self.bridged:
            for other in self.bridged:  # no comprehension: a pin's handler may not allocate
                if other in self.closed or not self.outputs.get(other, 1):
                    return 0
        return int(gpio in self.pulled_up and gpio not in self.closed)

    def drive(self, gpio: int, level: int) -> None:
        rose = level and not self.outputs.get(gpio, 1)
        self.outputs[gpio] = level
        if rose:
            self.i2c.pin_rose(gpio)
        elif not level and gpio == self.wiring.reset:
            self.i2c.hold_in_reset()
        elif not level and gpio == self.wiring.usb_sense:
            self._latched = False
        if level != self.wiring.active_low and bytes((gpio,)) in self.wiring.buzzer:
            self.complain("the buzzer was left with a steady current through it")

    def note_tone(self) -> None:
        pins, enable = self.wiring.buzzer, self.wiring.enable
        heard = pins and pins[0] in self.pwm and (enable == ABSENT or self.level(enable))
        hertz = self.pwm[pins[0]][0] if heard else 0
        if not hertz and self._tone:
            self._fell_silent = self.now
        elif hertz and not self._tone and self._fell_silent == self.now and self.tones:
            self.tones.pop()  # a silence of no length
        self._tone = hertz
        if hertz != (self.tones[-1][1] if self.tones else 0):
            self.tones.append((self.now // 1000, hertz))
            del self.tones[:-64]

    def complain(self, text: str) -> None:
        if text not in self.complaints:
            self.complaints.append(text)

    def move_contact(self, gpio: int, closed: bool, at_us: int) -> None:
        for delay in self.bounce_us:
            self._count += 1
            heapq.heappush(self._edges, (at_us + delay, self._count, gpio, closed))
            closed = not closed
        # A run that ends in a nap has gone on to the nap's end. The edge would have come in it.
        began, ended = self._nap
        if began // 1000 * 1000 <= at_us < ended == self.now:
            self.now = max(began, at_us)
            self.spend(ended - self.now)

    def nap(self, us: int) -> None:
        self._nap = (self.now, self.now + us)
        self.spend(us)

    def spend(self, us: int) -> None:
        """Let time pass under code that is running. Edges interrupt it, or stay pending."""
        end = self.now + us
        while self._edges and self._edges[0][0] <= end:
            self._next_edge()
        self.now = end

    def unmask(self) -> None:
        self.masked = False
        for gpio in sorted(self.pending):
            self.handlers[gpio](self.pending.pop(gpio))

    def sleep_through(self, end: int) -> bool:
        """Go on with a sleep, up to `end` at most. True if the chip is awake by then."""
        start = self.now
        while self.wake_at is not None:
            limit = min(self.wake_at, end)
            if self._edges and self._edges[0][0] <= limit:
                if self._next_edge():
                    self.wake_at = None
                continue
            self.now = max(self.now, limit)
            if self.wake_at > end:
                break
            self.wake_at = None
        self.slept_us += self.now - start
        if self._usb and self.now > max(start, self._plugged_at + _HOST_WAITS_US):
            self.complain("lightsleep kept the USB clock stopped, and the computer gave up")
        return self.wake_at is None

    def _next_edge(self) -> bool:
        """Apply the next edge. True if it raised an interrupt."""
        when, _, gpio, closed = heapq.heappop(self._edges)
        self.now = max(self.now, when)
        before = self.level(gpio)
        if closed:
            self.closed.add(gpio)
        else:
            self.closed.discard(gpio)
        return self.level(gpio) != before and self._interrupt(gpio, FALLING if closed else RISING)

    def _interrupt(self, gpio: int, flag: int) -> bool:
        if gpio not in self.handlers:
            return False
        if self.masked:
            self.pending[gpio] = self.pending.get(gpio, 0) | flag
        else:
            self.handlers[gpio](flag)
        return True
