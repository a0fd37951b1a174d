"""rp2040py, wired as the gadget is, from one power-on to the next cut."""

from collections.abc import Callable
from typing import NamedTuple

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.rp2040 import RP2040
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from smiltis.device.wiring import ABSENT, HANDHELD, Wiring
from smiltis_sim.board.oled import Oled

from ..install.stock_facts import FLASH

CYCLE_NS = 8  # at 125 MHz
BYTE_NS = 22_500  # nine clocks at 400 kHz
_SPI_CLOCKS = 9.5  # for a byte, with the pause that the RP2040 is taken to leave after each
_SPI_FUNCTION = 1
_FIRST_ANALOGUE = 26
_TICK_BATCH = 64  # instructions between looks at the clock; an alarm is never late for it


class Transfer(NamedTuple):
    ended_ns: float
    slept_ns: float  # by then
    changed: int  # bytes of the panel's memory


class Chip:
    def __init__(
        self, flash: bytearray, oled: Oled, closed: set[int], wiring: Wiring = HANDHELD
    ) -> None:
        self._wiring = wiring
        self._mcu = mcu = RP2040()
        self._simulator = Simulator(rp2040=mcu)
        mcu.logger = ConsoleLogger(LogLevel.ERROR)
        mcu.load_bootrom(BOOTROM_B1)
        mcu.flash[: len(flash)] = bytes(flash)
        mcu.core.pc = FLASH
        self._size = len(flash)
        self._oled = oled
        self._bus_ns = 0
        self._changed = 0  # bytes of the panel's memory, in the transfer under way
        self.transfers: list[Transfer] = []
        self.printed = bytearray()
        for _, gpio in wiring.buttons:
            mcu.gpio[gpio].set_input_value(gpio not in closed)
        for gpio in (wiring.data, wiring.clock):
            mcu.gpio[gpio].set_input_value(True)
        if wiring.reset != ABSENT:  # a real output reads back as it is driven; the emulator's not
            reset = mcu.gpio[wiring.reset]
            reset.add_listener(lambda state, _: reset.set_input_value(state == GPIOPinState.HIGH))
        self.set_usb_power(False)
        self.wants_reset = False  # `machine.reset()` was called; the chip then only spins
        mcu.watchdog.on_watchdog_trigger = lambda: setattr(self, "wants_reset", True)
        if wiring.spi:
            self._wire_spi()
        else:
            self._wire_i2c()
        self._wire_usb()

    @property
    def ns(self) -> float:
        return float(self._simulator.clock.nanos)

    @property
    def awake_ns(self) -> float:
        return float(self._mcu.core.cycles * CYCLE_NS + self._bus_ns)

    @property
    def asleep(self) -> bool:
        return bool(self._mcu.core.waiting)

    def flash(self) -> bytearray:
        return bytearray(self._mcu.flash[: self._size])

    def set_vsys(self, millivolts: int) -> None:
        if self._wiring.gauge != ABSENT:
            channel = self._wiring.gauge - _FIRST_ANALOGUE
            self._mcu.adc.channel_values[channel] = min(4095, millivolts * 4095 // 9900)

    def set_usb_power(self, plugged: bool) -> None:
        if self._wiring.usb_sense != ABSENT:
            self._mcu.gpio[self._wiring.usb_sense].set_input_value(plugged)

    def on_rise(self, gpio: int, action: Callable[[], object]) -> None:
        """Whenever the chip drives this pin high."""

        def on_change(state: GPIOPinState, _before: GPIOPinState) -> None:
            if state == GPIOPinState.HIGH:
                action()

        self._mcu.gpio[gpio].add_listener(on_change)

    def at(self, ns: float, action: Callable[[], None]) -> None:
        self._simulator.clock.create_alarm(action).schedule(max(0, ns - self.ns))

    def move_contact(self, gpio: int, closed: bool, ns: float) -> None:
        self.at(ns, lambda: self._mcu.gpio[gpio].set_input_value(not closed))
        self.at(ns + 250_000, self._wake_if_pending)

    def run_until(self, ns: float) -> None:
        if ns > self.ns:
            simulator = self._simulator
            simulator.stopped = False
            self.at(ns, lambda: setattr(simulator, "stopped", True))
            while not simulator.stopped:
                execute_batch(simulator, _TICK_BATCH)

    def run_while(self, busy: Callable[[], bool], most_ms: int) -> bool:
        """False if it was still busy at the end."""
        for _ in range(most_ms * 4):
            if not busy():
                return True
            self.run_until(self.ns + 250_000)
        return False

    def type(self, text: bytes) -> None:
        """On the USB serial port."""
        self._typed += text
        if self._held_read:
            self._on_read(*self._held_read.pop())

    def _wake_if_pending(self) -> None:
        """The chip's WFI returns at once if an interrupt is pending. The emulator's does not."""
        core = self._mcu.core
        if core.pending_interrupts & core.enabled_interrupts:
            core.waiting = False

    def _end_transfer(self) -> None:
        changed, self._changed = self._changed, 0
        self.transfers.append(Transfer(self.ns, self.ns - self.awake_ns, changed))

    def _wire_spi(self) -> None:
        """The processor waits for each byte, so the bus's time counts as awake by itself."""
        wiring, gpio, oled = self._wiring, self._mcu.gpio, self._oled
        bus, byte = self._mcu.spi[wiring.bus], bytearray()
        lines = (gpio[wiring.clock], gpio[wiring.data])

        def on_byte(value: int) -> None:
            byte[:] = (value,)
            last_bit.schedule(_SPI_CLOCKS * 1e9 / bus.clock_frequency)

        def on_last_bit() -> None:
            selected = wiring.cs == ABSENT or not gpio[wiring.cs].output_value
            routed = all(line.function_select == _SPI_FUNCTION for line in lines)
            if selected and routed and oled.answers:
                before = oled.changed
                oled.received += 1
                oled.take(bytes(byte), gpio[wiring.dc].output_value)
                self._changed += oled.changed - before
            if wiring.cs == ABSENT:
                self._end_transfer()
            bus.complete_transmit(0)

        def on_deselect() -> None:
            if byte:
                byte.clear()
                self._end_transfer()

        last_bit = self._simulator.clock.create_alarm(on_last_bit)
        bus.on_transmit = on_byte
        if wiring.cs != ABSENT:
            self.on_rise(wiring.cs, on_deselect)
        if wiring.reset != ABSENT:
            self.on_rise(wiring.reset, oled.reset)

    def _wire_i2c(self) -> None:
        bus, data = self._mcu.i2c[self._wiring.bus], bytearray()

        def clock_a_byte() -> None:
            self._bus_ns += BYTE_NS
            self._simulator.clock.tick(BYTE_NS)

        def on_connect(address: int, _mode: object) -> None:
            clock_a_byte()
            bus.complete_connect(address == self._oled.address)

        def on_byte(byte: int) -> None:
            clock_a_byte()
            data.append(byte)
            bus.complete_write(True)

        def on_read(_acknowledged: bool) -> None:
            clock_a_byte()
            bus.complete_read(self._oled.read())

        def on_stop() -> None:
            before = self._oled.changed
            self._oled.receive(bytes(data))
            data.clear()
            self._changed = self._oled.changed - before
            self._end_transfer()
            bus.complete_stop()

        bus.on_connect, bus.on_write_byte, bus.on_stop = on_connect, on_byte, on_stop
        bus.on_read_byte = on_read

    def _wire_usb(self) -> None:
        """The emulator's host answers every read with an empty packet, which keeps the chip
        busy. A real one sends nothing until it has something."""
        usb = self._mcu.usb_ctrl
        self._serial = USBCDC(usb)
        self._serial.on_serial_data = self.printed.extend
        self._answer_read = usb.on_endpoint_read
        self._held_read: list[tuple[int, int]] = []
        self._typed = bytearray()
        usb.on_endpoint_read = self._on_read

    def _on_read(self, endpoint: int, size: int) -> None:
        if endpoint and not self._typed:
            self._held_read[:] = [(endpoint, size)]
            return
        if endpoint:
            for byte in self._typed[:size]:
                self._serial.send_serial_byte(byte)
            del self._typed[:size]
        self._answer_read(endpoint, size)
