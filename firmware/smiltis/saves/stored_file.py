"""A file with a version and a checksum."""

import binascii
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    T = TypeVar("T")

DAMAGED = "damaged"
NEWER = "newer"
_MAGIC = b"Sm"


def wrap(version: int, body: bytes) -> bytes:
    """This envelope is the same in every version, so any firmware can tell newer from damaged."""
    data = _MAGIC + bytes((version,)) + body
    return data + struct.pack("<I", binascii.crc32(data))


def is_whole(data: bytes) -> bool:
    return len(data) >= 7 and data == wrap(*_unwrap(data))


def _unwrap(data: bytes) -> "tuple[int, bytes]":
    return data[len(_MAGIC)], data[len(_MAGIC) + 1 : -4]


class StoredFile:
    def __init__(self, files: "Any", path: str, version: int) -> None:
        """`files` has the functions of `device.files`: the flash's, or those of a tool's copy."""
        self._files = files
        self.path = path
        self.version = version
        self.trouble: str | None = None  # DAMAGED or NEWER, as `read` found it
        self.suspect = False  # not to be used, and to be put aside before it is written over
        self.read_only = False  # then `read` leaves a damaged file for `save` to put aside
        self._checksum: bytes | None = None  # of what is stored

    def read(self, decode: "Callable[[bytes, int], T]") -> "T | None":
        """What `decode` makes of the body and its version. None if the file cannot be used."""
        try:
            data = self._files.read(self.path)
            if data is None:
                return None
            if not is_whole(data):
                raise ValueError("checksum")
            version, body = _unwrap(data)
            if version > self.version:
                # Leave it for the firmware that wrote it, and keep ours beside it.
                self.path += "-v" + str(self.version)
                ours = self.read(decode)
                if self._checksum is None and not self.trouble:
                    self.trouble = NEWER
                return ours
            if self.suspect:
                self.trouble = DAMAGED
                return None
            content = decode(body, version)
        except Exception:  # whatever a decoder makes of nonsense
            self.trouble = DAMAGED
            self.suspect = True
            if not self.read_only:
                self._put_aside()
            return None
        self._checksum = data[-4:]
        return content

    def save(self, body: bytes) -> None:
        if self.suspect:
            self._put_aside()
        data = wrap(self.version, body)
        if data[-4:] != self._checksum:
            write = self._files.rewrite if self._checksum else self._files.write
            self._checksum = None  # unknown, should the write fail
            write(self.path, data)
            self._checksum = data[-4:]

    def _put_aside(self) -> None:
        self.suspect = False
        try:
            self._files.rename(self.path, self.path + ".bad")
        except OSError:
            pass  # there is none, or the file system has failed: play goes on either way
