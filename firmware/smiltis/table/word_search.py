"""Finds words that could have been said, a little at a time."""

import binascii

from ..language.pack import Pack
from ..language.words import THINNING, VIVID
from ..rules.cards import spell
from ..rules.game import Game
from ..rules.modes import MODES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

_WANTED = 6
_ALWAYS = 3  # so many are shown even if they are abstract, or should sit this deal out
_FOREIGN = 0xFE  # a letter that no word has
_PRIME = 32363  # no product with a word's number leaves the chip's small integers
# A word's merit is the sum of these. Its rarity takes off a point for each 256 commoner words.
_CONCRETE, _LETTER, _LUCK, _COVERS, _SITS_OUT = 120, 28, 64, -300, -1000
_LONG = 8  # more letters add no merit
_SHORT = 6  # letters, for a word that helps
_ROOT = 6  # words that begin with so many letters alike are shown only once
_LATELY = 60  # shown words that are remembered


class Lately:
    """The words shown last. It keeps their checksums, which take a tenth of the heap."""

    def __init__(self) -> None:
        self._sums = bytearray(4 * _LATELY)

    def add(self, word: str) -> None:
        self._sums[:] = self._sums[4:] + _checksum(word)

    def __contains__(self, word: "Any") -> bool:
        return _checksum(word) in self._sums


def _checksum(word: str) -> bytes:
    return binascii.crc32(word.encode()).to_bytes(4, "little")


class Suggestions:
    """`step` reads a dozen words or so and returns, so a press never has to wait for long.

    No word in `lately` is found. `for_help` looks for a short word that fits the cards at the
    marker, and stops at the first good one, so its `count` means nothing.
    """

    def __init__(
        self, pack: Pack, game: Game, lately: "Container[str]" = (), for_help: bool = False
    ) -> None:
        assert pack.words
        turn = game.turn
        self._words = pack.words
        self._spelling = pack.spelling
        self._fitting = MODES[turn.mode].fitting
        self._lately, self._for_help = lately, for_help
        self._salt = game.deck.random_state[0]  # so a save and a seed bring the same words
        self.rows = turn.rows
        self._offset = self._number = 0  # of the next word in the list
        self.done = False
        self.count = 0  # of the words that fit
        self._best: list[tuple[int, str, int]] = []  # merit, word and mark; the best first
        self._clues: list[bytes] = []
        self._said: list[bytes] = []  # chains that have had a word, until their commonest is met
        for row in (turn.marked_clue(),) if for_help else turn.clues():
            # A scenario's deck, or one from before a change of language, has its own alphabet.
            places = [pack.alphabet.find(letter) for letter in spell(game.deck.alphabet, row)]
            self._clues.append(bytes([_FOREIGN if at < 0 else at for at in places]))
            if turn.has_had_word(row):
                self._said.append(self._clues[-1])

    def step(self) -> None:
        some, self._offset = self._words.some(self._offset)
        self.done = not some
        fitted: list[bytes] = []
        marks = b""
        for place, clue in enumerate(self._clues):
            for word in self._fitting(some, clue):
                marks = marks or self._words.marks(self._number, len(some))
                at = some.index(word)
                if marks[at] and word not in fitted:
                    fitted.append(word)
                    if clue in self._said:
                        self._said.remove(clue)  # most likely this was the team's word
                    else:
                        self._weigh(word, self._number + at, marks[at], place)
        self.count += len(fitted)
        self._number += len(some)

    def found(self) -> "list[str]":
        """The best first."""
        return [
            word
            for place, (merit, word, mark) in enumerate(self._best)
            if place < _ALWAYS or (mark & VIVID and merit > _SITS_OUT // 2)
        ]

    def _weigh(self, word: bytes, number: int, mark: int, clue: int) -> None:
        merit = (_CONCRETE if mark & VIVID else 0) - (number >> 8)
        if self._for_help:
            merit -= _LETTER * len(word)
        else:
            luck = (number + 1) * self._salt % _PRIME
            merit += _LETTER * min(len(word), _LONG) + luck % _LUCK
            if clue > 1:
                merit += _COVERS
            thinning = mark & THINNING if len(self.rows) == 1 else 1  # in mode 3 all are alike
            if luck // _LUCK % (thinning + 1):
                merit += _SITS_OUT - _CONCRETE * thinning
        best = self._best
        if len(best) == _WANTED and merit <= best[-1][0]:
            return
        shown = spell(self._spelling, word)
        if shown in self._lately:
            return
        root = shown[:_ROOT]
        kin = [entry for entry in best if entry[1].startswith(root)] if len(word) >= _ROOT else []
        for entry in kin:
            best.remove(entry)
        best.append(max(kin + [(merit, shown, mark)]))
        best.sort(reverse=True)
        del best[_WANTED:]
        if self._for_help and mark & VIVID and len(word) <= _SHORT:
            self.done = True
