"""What a pack knows of its language's familiar words. Only its small tables stay in memory."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

GRADES_IN_A_BYTE = 5
LETTER_BITS = 6  # in a listed hand
# A word's mark. The low bits count the deals in which it sits out for each in which it is offered.
SHOWN, VIVID, THINNING = 0x80, 0x40, 0x3F
END = b"\xff"  # follows each word of the list
_MOST_REMEMBERED = 8


def place_of(numbers: "list[int]") -> int:
    """Numbers the unordered choices with repetition from 0 up, with no gaps."""
    place = 0
    for size, number in enumerate(sorted(numbers), 1):
        ways = 1
        for step in range(size):
            ways = ways * (number + step) // (step + 1)
        place += ways
    return place


class _Tree:
    """The beginnings of words. A chain's last node is mostly remembered."""

    def __init__(self, file: "BinaryIO", start: int) -> None:
        self._file, self._start = file, start
        self._nodes: dict[bytes, tuple[int, bytes]] = {}

    def node(self, beginning: bytes) -> "tuple[int, bytes]":
        """Where a beginning's links lie in the file, and their letters."""
        return self._nodes.get(beginning) or self._walk(beginning)

    def forget(self) -> None:
        self._nodes.clear()

    def _walk(self, beginning: bytes) -> "tuple[int, bytes]":
        known = self._nodes.get(beginning[:-1])
        links, letters = known or self._node_at(0)
        for letter in beginning[-1:] if known else beginning:
            branch = letters.find(bytes((letter,)))
            if branch < 0:
                letters = b""
                break
            link = read_at(self._file, links + 2 * branch, 2)
            links, letters = self._node_at(link[0] | link[1] << 8)
        if len(self._nodes) >= _MOST_REMEMBERED:
            self._nodes.clear()
        self._nodes[beginning] = links, letters
        return links, letters

    def _node_at(self, offset: int) -> "tuple[int, bytes]":
        count = read_at(self._file, self._start + offset, 1)[0]
        return self._start + offset + 1 + count, self._file.read(count)


class WordList:
    """Words in a file, each followed by END."""

    def __init__(self, file: "BinaryIO", start: int, length: int) -> None:
        self._file, self._list, self.list_length = file, start, length

    def read(self, offset: int, size: int) -> bytes:
        return read_at(self._file, self._list + offset, size)

    def marks(self, first: int, count: int) -> bytes:
        """Those of so many words, from the word with this number."""
        return bytes((SHOWN | VIVID,)) * count


class Words(WordList):
    """Letters are places in the alphabet. The package's docstring describes the sections."""

    def __init__(self, file: "BinaryIO", sections: "Any", small: "dict[bytes, bytes]") -> None:
        super().__init__(file, *sections[b"list"][:2])  # the commonest first
        self._classes = small[b"rank"]
        self._threes = small[b"idx3"]
        self.starters = small[b"open"]
        self._fives, _, _ = sections[b"idx5"]
        self._tree = _Tree(file, sections[b"tree"][0])
        self.has_levels = b"lvls" in small
        if self.has_levels:
            self._edges = small[b"lvls"]
            self.vowels = small[b"vowl"]
            self._hands, _, _ = sections[b"hand"]
            self._marks, _, _ = sections[b"mark"]
            self._growth = _Tree(file, sections[b"grow"][0])

    def forget(self) -> None:
        """What is kept only to save time."""
        self._tree.forget()
        if self.has_levels:
            self._growth.forget()

    def grade(self, five: bytes) -> int:
        """One of the grades in `rules.dealing`."""
        place = place_of([self._classes[letter] for letter in five])
        byte = read_at(self._file, self._fives + place // GRADES_IN_A_BYTE, 1)[0]
        return byte // 3 ** (place % GRADES_IN_A_BYTE) % 3

    def rarest(self, hand: bytes) -> int:
        """The place in a hand of the letter that the fewest words have."""
        classes = [self._classes[letter] for letter in hand]
        return classes.index(max(classes))

    def has_enough(self, three: bytes) -> bool:
        place = place_of(list(three))
        return bool(self._threes[place >> 3] >> (place & 7) & 1)

    def followers(self, beginning: bytes) -> bytes:
        """The letters that come next in some word."""
        _, letters = self._tree.node(beginning)
        return letters

    def growth(self, beginning: bytes) -> "tuple[bytes, bytes]":
        """The next letters that leave words of several roots, and how many. Needs `has_levels`."""
        links, letters = self._growth.node(beginning)
        return letters, read_at(self._file, links + 2 * len(letters), len(letters))

    def hand(self, size: int, level: int, roll: "Callable[[int], int]") -> "list[int]":
        """Five letters, or three, from those listed for a level. Needs `has_levels`."""
        first, end = struct.unpack_from("<2H", self._edges, 2 * level + (0 if size == 5 else 6))
        place = self._hands + 4 * (first + roll(end - first))
        (packed,) = struct.unpack("<I", read_at(self._file, place, 4))
        return [packed >> LETTER_BITS * at & (1 << LETTER_BITS) - 1 for at in range(size)]

    def marks(self, first: int, count: int) -> bytes:
        """An older pack has none, and all its words count alike."""
        if self.has_levels:
            return read_at(self._file, self._marks + first, count)
        return super().marks(first, count)


def read_at(file: "BinaryIO", offset: int, count: int) -> bytes:
    file.seek(offset)
    return file.read(count)
