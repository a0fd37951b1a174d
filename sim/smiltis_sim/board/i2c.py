"""The two wires to the panel, and what can go wrong on them."""

import errno

from smiltis.device.wiring import ABSENT, Wiring

from .oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

EIO, NACK, HANG = "eio", "nack", "hang"
_RESET_US = 100_000


class I2cWire:
    def __init__(
        self, wiring: Wiring, spend: "Callable[[int], None]", now: "Callable[[], int]"
    ) -> None:
        """`spend` lets so many microseconds pass, and `now` counts them."""
        self._now = now
        self._reset_moved_at = -_RESET_US
        self._in_reset = self._hurried = False
        self._wiring = wiring
        self._spend = spend
        self.oled: Oled | None = Oled(wiring.controller or "SSD1306")  # None: unplugged
        self.oled.upside_down = bool(wiring.upside_down)
        self.swapped = False  # a fault: SDA and SCL are on each other's pins
        self.slowest_hz = 400_000  # long wires or clock stretching hold the bus to this
        self.faults: list[str] = []  # each spoils one of the next transfers half-way
        self._clocks_to_free = 0  # while the panel holds SDA low

    def power_up(self) -> None:
        self._clocks_to_free, self._in_reset = 0, False
        if self.oled:
            self.oled.power_up()
            if self._wiring.reset == ABSENT:
                self.oled.reset()  # a module with no pin for it does that itself

    def pin_rose(self, gpio: int) -> None:
        if gpio == self._wiring.clock:
            self._clocks_to_free = max(0, self._clocks_to_free - 1)
        elif gpio == self._wiring.reset:
            self.note_use()
            self._reset_moved_at, self._in_reset = self._now(), False
            if self.oled:
                self.oled.reset()

    def hold_in_reset(self) -> None:
        if not self._in_reset:
            self._reset_moved_at, self._in_reset = self._now(), True
        if self.oled:
            self.oled.answers = self.oled.on = False

    def note_use(self) -> None:
        self._hurried = self._hurried or self._now() - self._reset_moved_at < _RESET_US

    def complaints(self) -> "list[str]":
        """What the panel's makers forbid. Only a wiring can make its kind known for certain."""
        found = ["the panel had under 100 ms in reset, or after it"] if self._hurried else []
        if self.oled and self.oled.kind == self._wiring.controller:
            found += ["the panel has no command " + hex(each) for each in self.oled.forbidden]
        return found

    def read(self, address: int, count: int) -> bytes:
        oled = self.oled
        if self._clocks_to_free or not oled or address != oled.address or oled.status is None:
            raise OSError(errno.EIO, "no acknowledge")
        return bytes([oled.read() for _ in range(count)])

    def transfer(self, address: int, data: bytes, hertz: int, timeout_us: int) -> int:
        """Returns how many bytes were acknowledged, as `I2C.writeto` does."""
        oled = self.oled
        self.note_use()
        byte_ns = 9_000_000 // (min(hertz, self.slowest_hz) // 1000)
        if self._clocks_to_free:
            self._spend(timeout_us)
            raise OSError(errno.ETIMEDOUT, "SDA is held low")
        if not oled or not oled.answers or address != oled.address:
            self._spend(byte_ns // 1000)
            raise OSError(errno.EIO, "no acknowledge")
        fault = self.faults.pop(0) if self.faults else None
        count = min(len(data) // 2 if fault else len(data), timeout_us * 1000 // byte_ns - 1)
        self._spend((count + 1) * byte_ns // 1000)
        oled.receive(data[:count])
        if fault == HANG:
            self._clocks_to_free = 8
        if count == len(data) or fault == NACK:
            return count
        raise OSError(errno.EIO if fault == EIO else errno.ETIMEDOUT, "transfer failed")
