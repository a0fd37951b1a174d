"""A board on a serial port, through mpremote."""

import base64
import contextlib
import errno
import hashlib
import io
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from .boards import ADAFRUIT, RASPBERRY_PI
from .image import DOWNLOAD

_BOOT_LOADERS = ("0003", "000f")  # the USB products that a Pico and a Pico 2 with BOOTSEL held are
_USB_DEVICES = Path("/sys/bus/usb/devices")
_ANSWER_S = 3
_TRIES = 2  # the gadget takes no Ctrl-C while it writes its flash
_SILENCE_S = 20  # hashing all the packs takes a few seconds
_CHUNK = 1536
_FULL = ("OSError: 28", "ENOSPC")
_DRAFT = "/flashing.tmp"
# Windows denies access to a port that is open. There pyserial gives the cause only in its text.
_ON_WINDOWS = (("PermissionError", errno.EBUSY), ("FileNotFoundError", errno.ENOENT))
_INSTALL = f"{DOWNLOAD}, hold BOOTSEL while you plug the board in, and copy it to the new drive."

_HELPERS = """
import binascii, gc, hashlib, os, sys
def _tree(path):
    try:
        entries = list(os.ilistdir(path))
    except OSError:
        return []
    found = []
    for entry in entries:
        name = path.rstrip('/') + '/' + entry[0]
        found += _tree(name) if entry[1] == 0x4000 else [name]
    return found
def _sum(path):
    digest = hashlib.sha256()
    try:
        with open(path, 'rb') as file:
            while data := file.read(1024):
                digest.update(data)
    except OSError:
        return None
    return binascii.hexlify(digest.digest()).decode()
def _size(path):
    try:
        return os.stat(path)[6]
    except OSError:
        return 0
def _send(path, count):
    with open(path, 'rb') as file:
        while data := file.read(min(count, 768)):
            count -= len(data)
            print(binascii.b2a_base64(data).decode(), end='')
def _folders(path):
    parts = path.split('/')[:-1]
    for count in range(2, len(parts) + 1):
        try:
            os.mkdir('/'.join(parts[:count]))
        except OSError:
            pass
gc.collect()
"""


class BoardError(Exception):
    """Its text says what is wrong and what to do."""


class Link:
    def __init__(self, transport: SerialTransport) -> None:
        self._transport = transport

    def run(self, code: str) -> None:
        self._transport.exec(code)

    def ask(self, expression: str) -> Any:
        return self._transport.eval(f"({expression})")

    def files(self, folder: str) -> list[str]:
        return sorted(self.ask(f"_tree({folder!r})"))

    def size(self, path: str) -> int:
        """0 if there is no such file."""
        return int(self.ask(f"_size({path!r})"))

    def exists(self, path: str) -> bool:
        return self.ask(f"_sum({path!r})") is not None

    def has(self, path: str, data: bytes) -> bool:
        return bool(self.ask(f"_sum({path!r})") == hashlib.sha256(data).hexdigest())

    def read(self, path: str) -> bytes:
        return self.read_start(path, self.size(path))

    def read_start(self, path: str, count: int) -> bytes:
        text = bytearray()  # mpremote itself would copy all that it has for each further byte
        self._transport.exec(f"_send({path!r}, {count})", text.extend)
        return base64.b64decode(text)

    def write(self, path: str, data: bytes, progress: Callable[[int], object] = int) -> None:
        """The file changes at once and only when its new content has been verified."""
        self.run(f"_folders({path!r})")
        try:
            self._send(data, progress)
        except TransportExecError as error:
            if not error.error_output.rstrip().endswith(_FULL):
                raise
            raise BoardError(
                f"The board's flash is full, so {path} is as it was. Delete other files from it"
                " with `mpremote`, and run this again."
            ) from None
        if not self.has(_DRAFT, data):
            raise BoardError(f"{path} arrived damaged. Try another cable, and run this again.")
        self.rename(_DRAFT, path)

    def _send(self, data: bytes, progress: Callable[[int], object]) -> None:
        """In base64, which for a pack is under half the bytes of mpremote's own way."""
        self.run(f"_draft = open({_DRAFT!r}, 'wb')")
        for at in range(0, len(data), _CHUNK):
            part = data[at : at + _CHUNK]
            self.run(f"_draft.write(binascii.a2b_base64({base64.b64encode(part)!r}))")
            progress(at + len(part))
        self.run("_draft.close()")

    def rename(self, path: str, new_path: str) -> None:
        self.run(f"os.rename({path!r}, {new_path!r})")

    def remove(self, path: str) -> None:
        self.run(f"os.remove({path!r})")

    def free_bytes(self) -> int:
        size, _, blocks, free = self.ask("os.statvfs('/')[:4]")
        # littlefs counts folders twice, so on a nearly full flash the difference wraps round.
        return int(size * free) if 0 <= free <= blocks else 0

    def restart(self) -> None:
        """The port goes away under this, so nothing can be read back."""
        with contextlib.suppress(OSError, TransportError):
            self._transport.exec_raw_no_follow(
                "import time, machine; time.sleep_ms(100); machine.reset()"
            )


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[Link]:
    """Stops the gadget, and starts it again at the end. Raises BoardError."""
    port = port or _find_port()
    try:
        transport = SerialTransport(port, timeout=0.1)
    except TransportError:
        raise BoardError(_why_closed(port)) from None
    link = Link(transport)
    try:
        _interrupt(transport, port)
        link.run(_HELPERS)
        try:
            yield link
        except (BoardError, TransportExecError):
            link.restart()
            raise
        link.restart()
    except TransportExecError as error:
        cause = error.error_output.strip().rpartition("\n")[2]
        raise BoardError(f"The board failed with {cause}. Run `smiltis doctor`.") from None
    except (OSError, TransportError) as error:
        raise BoardError(
            f"Lost the board on {port} ({error}). Plug it in and run this again: nothing is harmed."
        ) from None
    finally:
        transport.serial.close()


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
    found = list_ports.comports()
    ports = sorted(port.device for port in found if port.vid == RASPBERRY_PI)
    # Adafruit makes much besides the MacroPad, so its ports count only if there is no Pico.
    ports = ports or sorted(port.device for port in found if port.vid == ADAFRUIT)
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
