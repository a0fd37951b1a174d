"""A board on a serial port, through mpremote."""

import contextlib
import errno
import io
import os
from collections.abc import Coroutine, Iterator
from pathlib import Path
from typing import Any, TypeVar

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from ..upkeep.board import Board, found
from ..upkeep.link import Link, Refusal
from .boards import ADAFRUIT, RASPBERRY_PI
from .this_release import this_release
from .wording import DOWNLOAD, of_refusal

_BOOT_LOADERS = ("0003", "000f")  # the USB products that a Pico and a Pico 2 with BOOTSEL held are
_USB_DEVICES = Path("/sys/bus/usb/devices")
_ANSWER_S = 3
_TRIES = 2  # the gadget takes no Ctrl-C while it writes its flash
_SILENCE_S = 20  # hashing all the packs takes a few seconds
# Windows denies access to a port that is open. There pyserial gives the cause only in its text.
_ON_WINDOWS = (("PermissionError", errno.EBUSY), ("FileNotFoundError", errno.ENOENT))
_INSTALL = f"{DOWNLOAD}, hold BOOTSEL while you plug the board in, and copy it to the new drive."
_Result = TypeVar("_Result")


class BoardError(Exception):
    """Its text says what is wrong and what to do."""


class _ReadAhead:
    """A port for mpremote, which reads a byte at a time and so would take seconds for a pack."""

    def __init__(self, port: serial.Serial) -> None:
        self._port, self._held = port, io.BytesIO()
        self.write = port.write

    def inWaiting(self) -> int:
        return len(self._held.getvalue()) - self._held.tell() or int(self._port.in_waiting)

    def read(self, count: int) -> bytes:
        data = self._held.read(count)
        if lacking := count - len(data):
            self._held = io.BytesIO(self._port.read(max(lacking, self._port.in_waiting)))
            data += self._held.read(lacking)
        return data


def finish(work: Coroutine[Any, Any, _Result]) -> _Result:
    """Do a piece of `upkeep`. Here the port blocks, so it never has to be resumed."""
    try:
        work.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("only the page makes a job wait")


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[Board]:
    """Stops the gadget, and starts it again at the end. Raises BoardError."""
    port, release = port or _find_port(), this_release()
    try:
        transport = SerialTransport(port, timeout=0.1)
    except TransportError:
        raise BoardError(_why_closed(port)) from None

    async def execute(code: str) -> tuple[str, str]:
        printed = bytearray()  # mpremote itself would copy all that it has for each further byte
        traceback = transport.exec_raw(code, _SILENCE_S, printed.extend)[1]
        return printed.rstrip(b"\x04").decode(errors="replace"), traceback.decode(errors="replace")

    line = transport.serial
    try:
        _interrupt(transport, port)
        transport.serial = _ReadAhead(line)
        try:
            yield finish(found(Link(execute), release))
        finally:
            _restart(transport)
    except Refusal as refusal:
        raise BoardError(of_refusal(refusal)) from None
    except (OSError, TransportError) as error:
        raise BoardError(
            f"Lost the board on {port} ({error}). Plug it in and run this again: nothing is harmed."
        ) from None
    finally:
        line.close()


def _restart(transport: SerialTransport) -> None:
    """The port goes away under this, so nothing can be read back."""
    with contextlib.suppress(OSError, TransportError):
        transport.exec_raw_no_follow("import time, machine; time.sleep_ms(100); machine.reset()")


def _interrupt(transport: SerialTransport, port: str) -> None:
    """The soft reset runs no main.py. It frees the heap."""
    transport.serial.write_timeout = _SILENCE_S
    for _ in range(_TRIES):
        # mpremote prints what it did not expect.
        with contextlib.suppress(TransportError), contextlib.redirect_stdout(io.StringIO()):
            transport.enter_raw_repl(soft_reset=True, timeout_overall=_ANSWER_S)
            transport.serial.timeout = _SILENCE_S  # or an erase would pass for a wrong answer
            return
    raise BoardError(
        f"No MicroPython answers on {port}. If Smiltis is on it, switch it off, hold `menu` while"
        f" you plug it in, and run this within ten seconds. If not: {_INSTALL}"
    )


def _find_port() -> str:
    listed = list_ports.comports()
    ports = sorted(port.device for port in listed if port.vid == RASPBERRY_PI)
    # Adafruit makes much besides the MacroPad, so its ports count only if there is no Pico.
    ports = ports or sorted(port.device for port in listed if port.vid == ADAFRUIT)
    if len(ports) > 1:
        raise BoardError(f"Found {' and '.join(ports)}. Unplug all but one, or choose with --port.")
    if ports:
        return str(ports[0])
    for vendor in _USB_DEVICES.glob("*/idVendor"):
        product = vendor.with_name("idProduct").read_text().strip()
        if int(vendor.read_text(), 16) == RASPBERRY_PI and product in _BOOT_LOADERS:
            raise BoardError(f"Found a Pico that has no MicroPython. {_INSTALL}")
    raise BoardError(
        "Found no Pico. Switch the gadget off and plug it in again, with a cable that carries data,"
        f" or name its port with --port. A new one first needs MicroPython. {_INSTALL}"
    )


def _why_closed(port: str) -> str:
    """mpremote says only "failed to access", whatever the cause."""
    try:
        serial.Serial(port, exclusive=True).close()
        code: int | None = errno.EBUSY  # a moment ago
    except serial.SerialException as error:
        code = error.errno or next((n for text, n in _ON_WINDOWS if text in str(error)), None)
    if code in (errno.EACCES, errno.EPERM):
        advice = "On Linux, run `sudo usermod -aG dialout $USER` and log in again."
        return f"No permission to open {port}. {advice}"
    if code in (errno.EBUSY, errno.EAGAIN):
        return f"{port} is busy. Close Thonny, mpremote or any other program that has it open."
    cause = os.strerror(code) if code else "it is no serial port"
    return f"Cannot open {port}: {cause}. Check the cable and --port."
