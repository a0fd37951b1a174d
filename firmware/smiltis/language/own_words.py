"""A table's own words. They stay in their file, which has the envelope of all that `saves` keeps.

Version 1 of its body is the rest of HEAD; the language's code, a space and its alphabet; for each
word, 16 bits that say where it begins among the words; and the words, as in a pack's list. A file
of no words counts as no list.
"""

import binascii
import struct

from .words import END, WordList, read_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

VERSION = 1
HEAD = "<2sBHHB"  # the mark and the version; the number of words and of short ones; of name bytes
SHORT = 6  # letters: what mode 1 can spell
# They are above the number of words, so steps of any of them come to every word once in a round.
_STEPS = (503, 601, 709, 811)
_CHUNK = 256


class OwnWords(WordList):
    """The short ones come first. Raises ValueError for a file that is damaged or too new."""

    def __init__(self, file: "BinaryIO") -> None:
        end, checksum = file.seek(0, 2) - 4, 0
        for at in range(0, end, _CHUNK):
            checksum = binascii.crc32(read_at(file, at, min(_CHUNK, end - at)), checksum)
        size = struct.calcsize(HEAD)
        if end < size or read_at(file, end, 4) != struct.pack("<I", checksum):
            raise ValueError("damaged")
        _, version, self.count, self.short, named = struct.unpack(HEAD, read_at(file, 0, size))
        if version != VERSION:
            raise ValueError("of another version")
        self.language, self.alphabet = file.read(named).decode().split()
        self._starts = size + named
        start = self._starts + 2 * self.count
        super().__init__(file, start, end - start)

    def word(self, turn: int, among: int) -> bytes:
        """The one whose turn it is among so many of the first. Each round has another order."""
        rounds, place = divmod(turn, among)
        number = (place * _STEPS[rounds % len(_STEPS)] + 7 * rounds) % among
        (start,) = struct.unpack("<H", read_at(self._file, self._starts + 2 * number, 2))
        return self.read(start, _CHUNK).partition(END)[0]

    def close(self) -> None:
        self._file.close()
