"""Finds words that fit some cards, a little at a time, so that no press has to wait."""

import binascii

from ..language.pack import Pack
from ..language.words import END, THINNING, VIVID, WordList
from ..rules.cards import spell
from ..rules.deck import Deck
from ..rules.modes import MODES
from ..rules.turn import CHAINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WANTED = 4
_ROUND = 12  # steps, after which the best words so far are shown
_FIRST_ROUND = 4  # steps, after which the table gets one word to look at
_EACH_ROUND = 2  # words
_PIECE = 512  # bytes of the list whose words one step looks at; a word is shorter
_STRIDE = 1024  # bytes that are passed over, or searched for a chain, at a time
_SKIPS = 4  # strides that one step may make
_FOREIGN = 0xFE  # a letter that no word has
_PRIME = 32363  # no product with a word's number leaves the chip's small integers
# A word's merit is the sum of these. One in reserve is shown only if the list has too few others.
CONCRETE, EACH_LETTER, _LUCK, _RESERVE = 120, 28, 64, -2000
_LONG = 8  # more letters add no merit
_ROOT = 6  # words that begin with so many letters alike are shown only once
LATELY = 60  # shown words that are remembered


class Lately:
    """The words shown last. It keeps their checksums, which take a tenth of the heap."""

    def __init__(self) -> None:
        self._sums = bytearray(4 * LATELY)

    def append(self, word: str) -> None:
        self._sums[:] = self._sums[4:] + _checksum(word)

    def __contains__(self, word: "Any") -> bool:
        return _checksum(word) in self._sums


def _checksum(word: str) -> bytes:
    return binascii.crc32(word.encode()).to_bytes(4, "little")


class WordSearch:
    """For the review: long and concrete words, and other ones each time. It stops at `WANTED`,
    unless it `counts` all that fit. Shown words are added to `lately`, and avoided."""

    _wanted = WANTED
    _in_capitals = False

    def __init__(
        self,
        pack: Pack,
        deck: Deck,
        mode: int,
        cards: bytes,
        lately: "Any",
        counts: bool = False,
        own: "WordList | None" = None,
        among: "WordList | None" = None,
    ) -> None:
        """It looks `among` the pack's words unless it is given others. `own` words come first."""
        among = among or pack.words
        assert among
        self._first = WordSearch(pack, deck, mode, cards, [], among=own) if own else None
        self.words: list[str] = []  # it only grows
        self.count = 0
        self.done = False
        self._list = among
        self._spelling = pack.alphabet if self._in_capitals else pack.spelling
        self._fitting, self._lately, self._counts = MODES[mode].fitting, lately, counts
        # A scenario's deck has its own alphabet.
        spelled = [spell(deck.alphabet, bytes((card,))) for card in cards]
        places = [pack.alphabet.find(letter) for letter in spelled]
        self._letters = bytes([_FOREIGN if at < 0 else at for at in places])
        self._opening = END + self._letters if mode == CHAINS else b""
        self._salt = (deck.random_state[0] + 97 * sum(cards)) % _PRIME  # the same from a save
        self._offset = self._number = 0  # of the next word in the list
        self._start = self._first_offset()  # it reads from here to the end, and then up to here
        self._has_wrapped = False
        self._steps = 0
        self._best: list[tuple[int, str]] = []  # with their merits, the best first

    def step(self) -> bool:
        """Returns whether there is news."""
        shown, first = len(self.words), self._first
        if first:
            first.step()
            if first.done:
                self.words, self._first = first.words[: self._wanted - 1], None
            return bool(self.words)
        if self._offset < self._start and not self._has_wrapped:
            self._skip()
            return False
        for _ in range(_SKIPS):
            if self.done or self._read_on():
                break
        self._steps += 1
        if self._steps % _ROUND == 0:
            self._show(len(self.words) + _EACH_ROUND, 0)
        elif self._steps >= _FIRST_ROUND:
            self._show(1, 0)
        self.done |= len(self.words) >= self._wanted and not self._counts
        return self.done or len(self.words) > shown

    def _first_offset(self) -> int:
        """Somewhere in the commoner half. For a chain, the whole list is quick to read."""
        return 0 if self._opening else self._salt * 5 % (self._list.list_length // 2 + 1)

    def _skip(self) -> None:
        """Towards the start. The words before it must be counted, to find each later one's mark."""
        if not self._take(_STRIDE, self._start):
            self._start = self._offset

    def _take(self, size: int, end: int) -> bytes:
        """The next whole words before `end`, and perhaps a part of one more."""
        piece = self._list.read(self._offset, min(size, end - self._offset))
        self._offset += piece.rfind(END) + 1
        self._number += piece.count(END)
        return piece if END in piece else b""

    def _read_on(self) -> bool:
        """Take the list's next piece. Returns whether its words had to be looked at."""
        first, opening = self._number, self._opening
        end = self._start if self._has_wrapped else self._list.list_length
        piece = self._take(_STRIDE if opening else _PIECE, end)
        if not piece and self._has_wrapped:
            self._show(self._wanted, 2 * _RESERVE)
            self.done = True
        elif not piece:
            self._has_wrapped, self._offset, self._number = True, 0, 0
        if not (piece and (opening in piece or piece.startswith(opening[1:]))):
            return False
        words = piece.split(END)[:-1]
        fitting = self._fitting(words, self._letters)
        marks = self._list.marks(first, len(words)) if fitting else b""
        for word in fitting:
            at = words.index(word)
            self.count += marks[at] > 0
            if marks[at] and len(self.words) < self._wanted:
                self._consider(word, first + at, marks[at])
        return True

    def _merit(self, word: bytes, number: int, mark: int) -> int:
        luck = (number + 1) * self._salt % _PRIME
        merit = EACH_LETTER * min(len(word), _LONG) + luck % _LUCK
        merit += CONCRETE if mark & VIVID else 0
        sits_out = not self._opening and luck // _LUCK % ((mark & THINNING) + 1)
        return merit + _RESERVE // 2 if sits_out else merit

    def _consider(self, word: bytes, number: int, mark: int) -> None:
        merit, best = self._merit(word, number, mark), self._best
        if len(best) < 2 * WANTED or merit > best[-1][0]:
            shown = spell(self._spelling, word)
            best.append((merit + _RESERVE if shown in self._lately else merit, shown))
            best.sort(reverse=True)
            del best[2 * WANTED :]

    def _show(self, most: int, least_merit: int) -> None:
        """Move the best to `words`, until that has so many."""
        words, best = self.words, self._best
        while best and len(words) < min(most, self._wanted) and best[0][0] >= least_merit:
            _, word = best.pop(0)
            if word[:_ROOT] not in [other[:_ROOT] for other in words]:
                words.append(word)
                self._lately.append(word)
