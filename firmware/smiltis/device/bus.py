"""The panel's I2C bus, in the shape that Adafruit's drivers expect."""

import time

from machine import I2C, Pin
from micropython import const

from .wiring import HANDHELD, Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

LONGEST = 330  # bytes of a transfer: they fit the timeout even on a bus slowed to 30 kHz
_TIMEOUT_US = const(100_000)
_ADDRESSES = (0x3C, 0x3D)
_NO_OPERATION = b"\xe3\xe3"  # twice, to end a command that a fault has cut short
# A control byte says what follows it.
_COMMANDS = b"\x00"
_HEADER = b"\x80\x00" * 6 + b"\x40"  # single commands, and then a run of data
_DATA = len(_HEADER)


class Bus:
    """A failed transfer raises nothing. It clears `address`, and later ones are dropped
    until `connect` finds the panel again, so a fault never unwinds the game."""

    def __init__(self, wiring: Wiring = HANDHELD) -> None:
        self._wiring = wiring
        self.address = 0
        self._packet = memoryview(bytearray(_HEADER + bytes(LONGEST - _DATA)))

    def connect(self) -> None:
        wiring = self._wiring
        _release_data_line(wiring)
        sda, scl = Pin(wiring.data), Pin(wiring.clock)
        self._i2c = I2C(wiring.bus, sda=sda, scl=scl, freq=400_000, timeout=_TIMEOUT_US)
        for address in _ADDRESSES:
            self.address = address
            self.commands(_NO_OPERATION)
            if self.address:
                return

    def commands(self, commands: bytes) -> None:
        self.send(_COMMANDS + commands)

    def pixels(
        self, commands: tuple, frame: "bytes | memoryview", starts: "Iterable[int]", width: int
    ) -> None:
        """Send up to six commands, and then `width` bytes of the frame from each start."""
        packet, at = self._packet, _DATA
        begin = place = _DATA - 1 - 2 * len(commands)
        for command in commands:
            packet[place + 1] = command
            place += 2
        for start in starts:
            if at + width > LONGEST:
                self.send(packet[begin:at])
                begin, at = _DATA - 1, _DATA
            packet[at : at + width] = frame[start : start + width]
            at += width
        self.send(packet[begin:at])

    def send(self, data: "bytes | bytearray | memoryview") -> None:
        if not self.address:
            return
        try:
            # A byte that is not acknowledged shows only as a short count.
            whole = self._i2c.writeto(self.address, data) == len(data)
        except OSError:
            whole = False
        if not whole:
            self.address = 0

    def status(self) -> int:
        """The controller's status byte, if the last thing sent was a command."""
        return self.read(1)[0]

    def read(self, count: int) -> bytes:
        """Zeros from a panel that cannot be read, which is no fault."""
        try:
            return self._i2c.readfrom(self.address, count)
        except OSError:
            return bytes(count)

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, _address: int, data: bytes, start: int = 0, end: "int | None" = None) -> None:
        if data:  # the driver's own probe is empty, and `connect` has done its job
            self.send(memoryview(data)[start:end] if start or end != len(data) else data)


def _release_data_line(wiring: Wiring) -> None:
    """Nine clocks and a stop free a panel that was cut off in mid-byte and holds SDA low."""
    sda = Pin(wiring.data, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
    scl = Pin(wiring.clock, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
    for pin in [scl] * 9 + [sda]:
        for level in (0, 1):
            pin.value(level)
            time.sleep_us(5)
