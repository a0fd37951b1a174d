"""A board on a serial port, through mpremote."""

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

from .image import DOWNLOAD

_RASPBERRY_PI = 0x2E8A
_BOOT_LOADERS = ("0003", "000f")  # the USB products that a Pico and a Pico 2 with BOOTSEL held are
_USB_DEVICES = Path("/sys/bus/usb/devices")
_ANSWER_S = 3
_SILENCE_S = 20  # hashing all the packs takes a few seconds
_CHUNK = 1024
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

    def has(self, path: str, data: bytes) -> bool:
        return bool(self.ask(f"_sum({path!r})") == hashlib.sha256(data).hexdigest())

    def read(self, path: str) -> bytes:
        return bytes(self._transport.fs_readfile(path, _CHUNK))

    def write(self, path: str, data: bytes, progress: Callable[[int], object] = int) -> None:
        """The file changes at once and only when its new content has been verified."""
        draft = "/flashing.tmp"
        self.run(f"_folders({path!r})")
        self._transport.fs_writefile(draft, data, _CHUNK, lambda done, _: progress(done))
        if not self.has(draft, data):
            raise BoardError(f"{path} arrived damaged. Try another cable, and run this again.")
        self.run(f"os.rename({draft!r}, {path!r})")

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
    _check_port(port)
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it did not expect
            transport = SerialTransport(port, timeout=0.1)
            transport.serial.write_timeout = _SILENCE_S
            transport.enter_raw_repl(soft_reset=False, timeout_overall=_ANSWER_S)
    except (OSError, TransportError):
        raise BoardError(
            f"No MicroPython answers on {port}. If Smiltis is on it, hold `menu` while you plug it"
            f" in, and run this within ten seconds. If not: {_INSTALL}"
        ) from None
    link = Link(transport)
    try:
        link.run(_HELPERS)
        try:
            yield link
        except BoardError:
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


def _find_port() -> str:
    ports = sorted(port.device for port in list_ports.comports() if port.vid == _RASPBERRY_PI)
    if len(ports) > 1:
        raise BoardError(f"Found {' and '.join(ports)}. Unplug all but one, or choose with --port.")
    if ports:
        return str(ports[0])
    for vendor in _USB_DEVICES.glob("*/idVendor"):
        product = vendor.with_name("idProduct").read_text().strip()
        if int(vendor.read_text(), 16) == _RASPBERRY_PI and product in _BOOT_LOADERS:
            raise BoardError(f"Found a Pico that has no MicroPython. {_INSTALL}")
    raise BoardError(
        "Found no Pico. Plug it in with a cable that carries data, not just power, or name its"
        f" port with --port. A new one first needs MicroPython. {_INSTALL}"
    )


def _check_port(port: str) -> None:
    """mpremote says only "failed to access", whatever the cause."""
    try:
        serial.Serial(port, exclusive=True).close()
    except serial.SerialException as error:
        if error.errno in (errno.EACCES, errno.EPERM):
            advice = "On Linux, run `sudo usermod -aG dialout $USER` and log in again."
            raise BoardError(f"No permission to open {port}. {advice}") from None
        if error.errno in (errno.EBUSY, errno.EAGAIN):
            advice = "Close Thonny, mpremote or any other program that has it open."
            raise BoardError(f"{port} is busy. {advice}") from None
        cause = os.strerror(error.errno) if error.errno else "it is no serial port"
        raise BoardError(f"Cannot open {port}: {cause}. Check the cable and --port.") from None
