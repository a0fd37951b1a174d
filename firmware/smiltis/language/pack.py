"""One language: its alphabet, deck, texts and glyphs."""

import binascii
import json
import struct

from .font import Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

MAGIC = b"SmPk"
VERSION = 1
HEADER = "<4sBB"  # magic, version, number of sections
ENTRY = "<4sIII"  # a section's tag, offset, length and CRC-32


class PackError(Exception):
    """The file is no language pack that this firmware can use."""


class Pack:
    def __init__(self, file: "BinaryIO") -> None:
        self._file = file
        magic, version, count = struct.unpack(HEADER, self._read(struct.calcsize(HEADER)))
        if magic != MAGIC:
            raise PackError("not a language pack")
        if version != VERSION:
            raise PackError("made for another version of the firmware")
        self._sections = {}
        for _ in range(count):
            entry = struct.unpack(ENTRY, self._read(struct.calcsize(ENTRY)))
            self._sections[entry[0]] = entry[1:]

        about = json.loads(self._section(b"info").decode())
        self.code: str = about["code"]
        self.name: str = about["name"]
        self.alphabet: str = about["alphabet"]
        self.cards = self._section(b"deck")
        self.texts: dict[str, str] = json.loads(self._section(b"text").decode())
        self.fonts = [
            Font(height, characters, self._section(b"fnt" + bytes((48 + number,))))
            for number, (height, characters) in enumerate(about["fonts"])
        ]

    def close(self) -> None:
        self._file.close()

    def _section(self, tag: bytes) -> bytes:
        if tag not in self._sections:
            raise PackError("a part is missing")
        offset, length, checksum = self._sections[tag]
        if offset + length > self._file.seek(0, 2):
            raise PackError("cut short")
        self._file.seek(offset)
        data = self._read(length)
        if binascii.crc32(data) != checksum:
            raise PackError("damaged")
        return data

    def _read(self, length: int) -> bytes:
        data = self._file.read(length)
        if len(data) != length:
            raise PackError("cut short")
        return data
