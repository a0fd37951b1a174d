"""Lets MicroPython import the compiled firmware from one file.

littlefs reads and checks every folder of a path at each look-up, and an import makes four
look-ups. For some seventy modules that was half a second of the start.

The file is a line with the length of a table, the table, and the modules. For each path the table
has its CRC-32, an offset and a length; a folder has no length. It is searched as it stands, since
a dictionary of it would take 4 KB of heap.
"""

import binascii
import errno
import io
import struct
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_ROW = "<IIH"
_FILE, _FOLDER = 0x8000, 0x4000


class Archive:
    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")
        self._table = self._file.read(int(self._file.readline()))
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
        at = self._table.find(struct.pack("<I", binascii.crc32(path.encode())))
        if at < 0 or at % struct.calcsize(_ROW):
            raise OSError(errno.ENOENT)
        _, offset, length = struct.unpack_from(_ROW, self._table, at)
        return offset, length


def mount(path: str) -> None:
    vfs.mount(Archive(path), "/code")
    sys.path.insert(0, "/code")
