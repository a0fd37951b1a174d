"""MicroPython's `os` and `io.open`, on the simulated board's disk.

The packs, the fallback and the wiring are not on that disk: they are the computer's, and read-only.
"""

import errno
import io

from smiltis import paths
from smiltis.device import wiring

from .wires import Wires

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

StringIO = io.StringIO
_open_on_host = io.open


def open(path: str, mode: str) -> "Any":
    wires = Wires.current
    wires.spend(wires.open_us)
    if path == paths.FALLBACK:
        return _open_on_host(wires.fallback, "rb")
    if path == wiring.PATH:
        if wires.wiring_file is None:
            raise OSError(errno.ENOENT, path)
        return io.BytesIO(wires.wiring_file)
    if not path.startswith(paths.PACKS):
        return wires.disk.open(path, mode)
    name = path[len(paths.PACKS) + 1 :]
    if name not in wires.packs:
        raise OSError(errno.ENOENT, path)
    file = _open_on_host(wires.packs[name], "rb")
    wires.open_packs.append(file)
    return file


def listdir(folder: str) -> "list[str]":
    wires = Wires.current
    if folder == paths.PACKS:
        return list(wires.packs)
    return [entry[0] for entry in wires.disk.ilistdir(folder)]


def stat(path: str) -> tuple:
    return Wires.current.disk.stat(path)


def mkdir(path: str) -> None:
    Wires.current.disk.mkdir(path)


def rename(path: str, new_path: str) -> None:
    Wires.current.disk.rename(path, new_path)


class _Names:
    def __init__(self, chip: str) -> None:
        self.machine = "A simulated board with " + chip


def uname() -> _Names:
    return _Names(Wires.current.chip)


def urandom(count: int) -> bytes:
    return bytes([Wires.current.random_byte() for _ in range(count)])
