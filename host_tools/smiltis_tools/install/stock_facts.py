"""What MicroPython's own image says of itself. site/page/install/uf2.js reads the same."""

import struct
from collections.abc import Iterator

FLASH = 0x10000000  # its address
_INFO_START, _INFO_END = 0x7188EBF2, 0xE71AA390  # round the header of the Pico SDK's binary info
_BLOCK_DEVICE = struct.Struct("<HH4IH")  # type, tag, name, address, size, extra, flags
_IS_BLOCK_DEVICE, _MICROPYTHON_S, _WRITABLE = 7, int.from_bytes(b"MP", "little"), 2


def file_system(flash: bytes) -> tuple[int, int] | None:
    """Its offset and its size in bytes, by the binary info. None if that does not say."""
    for header in _places_of(_INFO_START, flash[:1024]):
        first, end, _, mark = (_word(flash, header + 4 * n) for n in range(1, 5))
        if mark != _INFO_END:
            continue
        for pointer in range(max(0, first - FLASH), min(end - FLASH, len(flash)), 4):
            at = _word(flash, pointer) - FLASH
            if 0 <= at <= len(flash) - _BLOCK_DEVICE.size:
                kind, tag, _, address, size, _, flags = _BLOCK_DEVICE.unpack_from(flash, at)
                if (kind, tag) == (_IS_BLOCK_DEVICE, _MICROPYTHON_S) and flags & _WRITABLE:
                    return address - FLASH, size
    return None


def mounts_littlefs(flash: bytes) -> bool:
    """A build that is also a USB drive has FAT, and would format littlefs away."""
    return b"VfsLfs2" in flash and b"Board MSC" not in flash


def mpy_version(flash: bytes, machine: str) -> int | None:
    """`sys.implementation` holds it, as a small integer, after the string of the machine's name.

    A string object is four words: type, hash, length and the address of its text.
    """
    name = machine.encode() + b"\0"
    for text in _occurrences(name, flash):
        for last_word in _places_of(FLASH + text, flash):
            if _word(flash, last_word - 4) == len(machine):
                for field in _places_of(FLASH + last_word - 12, flash):
                    if (number := _word(flash, field + 4)) & 1:
                        return number >> 1 & 0xFF
    return None


def _word(flash: bytes, at: int) -> int:
    return int.from_bytes(flash[at : at + 4], "little")


def _places_of(word: int, flash: bytes) -> Iterator[int]:
    return (at for at in _occurrences(word.to_bytes(4, "little"), flash) if not at % 4)


def _occurrences(part: bytes, flash: bytes) -> Iterator[int]:
    at = -1
    while (at := flash.find(part, at + 1)) >= 0:
        yield at
