"""Plays a tune note by note as the loop comes round, and so never blocks."""

from machine import PWM, Pin

from . import pins

_FULL = 65535
# By volume. The two pins pulse one after the other, which makes the loudness sin²(π·duty):
# these are about 10 dB apart, and the last is a square wave of twice the supply.
_DUTY = (0, 3700, 6800, 12500, 32768)


class Buzzer:
    def __init__(self) -> None:
        self.due: int | None = None  # when the note or rest under way ends
        self.sounding = False
        self._notes: tuple = ()
        self._duty = 0
        self.silence()

    def play(self, notes: tuple, volume: int, now: int) -> None:
        """Start a tune of (hertz, milliseconds) notes. Zero hertz is a rest."""
        self._notes = notes
        self._duty = _DUTY[volume]
        self.due = now
        self.step(now)

    def step(self, now: int) -> None:
        if self.due is None or now < self.due:
            return
        if not self._notes:
            self.due = None
            self.silence()
            return
        hertz, ms = self._notes[0]
        self._notes = self._notes[1:]
        self.due = now + ms
        if hertz:
            self._slice = PWM(Pin(pins.BUZZER_A), freq=hertz, duty_u16=self._duty)
            PWM(Pin(pins.BUZZER_B), freq=hertz, duty_u16=_FULL - self._duty, invert=True)
            self.sounding = True
        else:
            self.silence()

    def silence(self) -> None:
        """Take the pins from the PWM: a stopped slice can leave either of them high."""
        Pin(pins.BUZZER_A, Pin.OUT, value=0)
        Pin(pins.BUZZER_B, Pin.OUT, value=0)
        if self.sounding:
            self._slice.deinit()
        self.sounding = False
