"""Plays a tune note by note as the loop comes round, and so never blocks."""

from machine import PWM, Pin

from . import pins

_FULL = 65535
# By volume. The two pins pulse one after the other, which makes the loudness sin²(π·duty):
# these are about 10 dB apart, and the last is a square wave of twice the supply.
_DUTY = (0, 3700, 6800, 12500, 32768)


class Buzzer:
    """Each note has its time from the tune's start, so a late loop makes no tune longer."""

    def __init__(self) -> None:
        self.due: int | None = None  # when the note or rest under way ends
        self.sounding = False
        self._notes: tuple = ()  # those still to come
        self._hertz = self._duty = 0
        self.silence()

    def play(self, notes: tuple, volume: int, now: int) -> None:
        """Start a tune of (hertz, milliseconds) notes. Zero hertz is a rest."""
        self._notes = notes
        self._duty = _DUTY[volume]
        self.due = now
        self.resume(now)

    def step(self, now: int) -> None:
        if self.due is not None and now >= self.due:
            self.resume(now)

    def resume(self, now: int) -> None:
        """Sound the note whose time it is."""
        if self.due is None:
            return
        while now >= self.due:
            if not self._notes:
                self.stop()
                return
            self._hertz, ms = self._notes[0]
            self._notes = self._notes[1:]
            self.due += ms
        hertz = self._hertz
        if hertz:
            self._slice = PWM(Pin(pins.BUZZER_A), freq=hertz, duty_u16=self._duty)
            PWM(Pin(pins.BUZZER_B), freq=hertz, duty_u16=_FULL - self._duty, invert=True)
            self.sounding = True
        else:
            self.silence()

    def remaining(self, now: int) -> int:
        """The milliseconds until the tune ends."""
        return 0 if self.due is None else self.due - now + sum([ms for _, ms in self._notes])

    def stop(self) -> None:
        self.due = None
        self.silence()

    def silence(self) -> None:
        """Take the pins from the PWM: a stopped slice can leave either of them high."""
        Pin(pins.BUZZER_A, Pin.OUT, value=0)
        Pin(pins.BUZZER_B, Pin.OUT, value=0)
        if self.sounding:
            self._slice.deinit()
        self.sounding = False
