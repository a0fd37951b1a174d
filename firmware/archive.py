"""Lets MicroPython import the compiled firmware from one file.

littlefs reads and checks every folder of a path at each look-up, and an import makes four
look-ups. For some seventy modules that was half a second of the start.

The file is a line with the length of a table, the table, and the modules. The table is JSON:
for each path the top 30 bits of its CRC-32, an offset and a length. A folder has no length.
Numbers, unlike names, take next to no heap or time.
"""

import binascii
import errno
import io
import json
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FILE, _FOLDER = 0x8000, 0x4000


class Archive:
    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")
        table = json.loads(self._file.read(int(self._file.readline())))
        self._places = {key: (offset, length) for key, offset, length in table}
        self._start = self._file.tell()

    def mount(self, _readonly: bool, _format: bool) -> None:
        pass

    def umount(self) -> None:
        self._file.close()

    def ilistdir(self, _path: str) -> "Iterator[tuple]":
        """It keeps no names. But an editor that lists the board's folders must not fail."""
        return iter(())

    def stat(self, path: str) -> tuple:
        _, length = self._find(path)
        return (_FILE if length else _FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, _mode: str) -> io.BytesIO:
        offset, length = self._find(path)
        self._file.seek(self._start + offset)
        return io.BytesIO(self._file.read(length))

    def _find(self, path: str) -> "tuple[int, int]":
        place = self._places.get(binascii.crc32(path.encode()) >> 2)
        if place is None:
            raise OSError(errno.ENOENT)
        return place


def mount(path: str) -> None:
    vfs.mount(Archive(path), "/code")
    sys.path.insert(0, "/code")
