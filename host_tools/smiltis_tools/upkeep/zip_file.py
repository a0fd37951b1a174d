"""A small zip file, for the page, whose MicroPython has no `zipfile`."""

import binascii
import struct
import zlib

from .link import Refusal
from .user_files import LARGEST

_LOCAL, _CENTRAL, _END = b"PK\x03\x04", b"PK\x01\x02", b"PK\x05\x06"
# Both kinds of header have these: version, flags, method, time, date, CRC-32, both sizes, and the
# lengths of the name and of the extra field.
_COMMON = "<HHHHHIIIHH"
_LOCAL_BYTES, _CENTRAL_BYTES = 30, 46
_STORED, _DEFLATED = 0, 8
_VERSION, _FIRST_DAY = 20, 0x21


def pack(entries: "list[tuple[str, bytes]]") -> bytes:
    """The names are ASCII."""
    body = directory = b""
    for text, data in entries:
        name, sums = text.encode(), (binascii.crc32(data), len(data), len(data))
        common = struct.pack(
            _COMMON, *((_VERSION, 0, _STORED, 0, _FIRST_DAY) + sums + (len(name), 0))
        )
        place = struct.pack("<HHHII", 0, 0, 0, 0, len(body))
        directory += _CENTRAL + struct.pack("<H", _VERSION) + common + place + name
        body += _LOCAL + common + name + data
    count = len(entries)
    end = struct.pack("<HHHHIIH", 0, 0, count, count, len(directory), len(body), 0)
    return body + directory + _END + end


def unpack(data: bytes) -> "dict[str, bytes]":
    try:
        return _entries(data)
    except Exception as error:  # whatever `struct` and `zlib` make of nonsense
        raise Refusal("backup.damaged.zip", str(error)) from None


def _entries(data: bytes) -> "dict[str, bytes]":
    end = data.rindex(_END)
    count, _, at = struct.unpack_from("<HII", data, end + 10)
    entries, total = {}, 0
    for _ in range(count):
        header = struct.unpack_from(_COMMON, data, at + 6)
        method, (checksum, packed, size, name_bytes, extra) = header[2], header[5:]
        comment, _, _, _, local = struct.unpack_from("<HHHII", data, at + 32)
        name = data[at + _CENTRAL_BYTES : at + _CENTRAL_BYTES + name_bytes]
        at += _CENTRAL_BYTES + name_bytes + extra + comment
        total += size
        if total > LARGEST or method not in (_STORED, _DEFLATED):
            raise ValueError("it is too large, or packed in an unusual way")
        start = local + _LOCAL_BYTES
        if not (data.startswith(_LOCAL, local) and data.startswith(name, start)):
            raise ValueError("a name is damaged")
        start += sum(struct.unpack_from(_COMMON, data, local + 4)[8:])
        content = data[start : start + packed]
        content = zlib.decompress(content, -15) if method == _DEFLATED else content
        if binascii.crc32(content) != checksum:
            raise ValueError("a file is damaged")
        entries[name.decode("utf-8", "replace")] = content
    if at != end:
        raise ValueError("files are missing from it")
    return entries
