"""Chooses the hands that each level deals in modes 1 and 2, from a language's own words.

The chip only picks one from a list. So all the searching is done here, and a deal takes the
same short time however few hands suit.
"""

import random
import struct
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from statistics import median_low

from smiltis.language.words import LETTER_BITS

from .counting import WordCounter

_VOWELS = "aeiouæøœıəαεηιουωаеиоуыэюяіє"  # without their marks; y is one only in some languages
_SEMIVOWELS = "йў"
_FEWEST = 150  # hands of a level, even if so many are not near its aim
_EASY = 2.0  # its words over those of normal
# At normal and hard, the share of its blind rate that a letter keeps even where no hand with it
# is near the aim.
_KEPT = 0.6


@dataclass(frozen=True)
class _Mode:
    cards: int
    listed: int  # hands of a level, at most
    tried: int  # shared among the letters
    normal: float  # its aim, over the median of the playable blind hands
    hard: float  # its aim, over that of normal
    near: float  # the largest `_Hand.distance` that suits a level


# Mode 1 keeps a hand for the whole turn, so it must be even. Mode 2 needs a dozen in a turn and
# has few to choose from, so it takes a wider band, and aims low enough to leave easy some.
_FIVE = _Mode(cards=5, listed=2400, tried=50_000, normal=1, hard=0.55, near=1.45)
_THREE = _Mode(cards=3, listed=400, tried=16_000, normal=0.75, hard=0.6, near=2.1)


@dataclass(frozen=True)
class _Hand:
    letters: bytes
    words: int
    common: int  # of those, in the commoner half

    def distance(self, words: float, common: float) -> float:
        """From an aim, as a factor. A hand that is near it by both counts is near it for
        a table that knows other words than the pack."""
        return _factor(self.words, words) * _factor(self.common + 1, common + 1)


def vowels_of(lower_case: str) -> bytes:
    return bytes(
        place
        for place, letter in enumerate(lower_case)
        if unicodedata.normalize("NFD", letter)[0] in _VOWELS and letter not in _SEMIVOWELS
    )


def fives(counter: WordCounter, deck: bytes, vowels: bytes, fewest: int) -> list[list[bytes]]:
    """For each level, hands with a vowel that allow `fewest` words or more."""

    def words_of(hand: bytes) -> int:
        return counter.password_set(hand) if not vowels or set(vowels) & set(hand) else 0

    return _levels(_FIVE, deck, words_of, len(counter.short), fewest)


def threes(counter: WordCounter, deck: bytes, fewest: int) -> list[list[bytes]]:
    """For each level, hands of three different letters that allow `fewest` words or more."""

    def words_of(hand: bytes) -> int:
        return counter.all_three_set(hand) if len(set(hand)) == len(hand) else 0

    return _levels(_THREE, deck, words_of, len(counter.words), fewest)


def hand_sections(levels: Sequence[Sequence[bytes]]) -> dict[bytes, bytes]:
    packed = [
        sum(letter << LETTER_BITS * at for at, letter in enumerate(hand))
        for hands in levels
        for hand in hands
    ]
    edges = [sum(map(len, levels[:end])) for end in range(len(levels) + 1)]
    return {
        b"lvls": struct.pack(f"<{len(edges)}H", *edges),
        b"hand": struct.pack(f"<{len(packed)}I", *packed),
    }


def _levels(
    mode: _Mode, deck: bytes, words_of: Callable[[bytes], int], size: int, fewest: int
) -> list[list[bytes]]:
    luck = random.Random(0).random  # only `random()` is promised to stay the same between versions
    copies, commoner = Counter(deck), (1 << size // 2) - 1

    def playable(count: int, forced: bytes) -> list[_Hand]:
        """Of so many blind hands that have the `forced` letter."""
        found = []
        for _ in range(count):
            letters = bytes(
                [deck[int(luck() * len(deck))] for _ in range(mode.cards - len(forced))]
            )
            at = int(luck() * mode.cards)
            letters = letters[:at] + forced + letters[at:]
            words = words_of(letters)
            if words.bit_count() >= fewest and all(letters.count(n) <= copies[n] for n in letters):
                found.append(_Hand(letters, words.bit_count(), (words & commoner).bit_count()))
        return found

    blind = playable(mode.tried // 10, b"")
    if not blind:
        return []
    with_letter = {n: playable(mode.tried // len(copies), bytes([n])) for n in sorted(copies)}
    # A short list's median lies so near `fewest` that there would be no room for hard under it.
    normal = max(mode.normal * median_low(hand.words for hand in blind), 1.6 * fewest)
    share = sum(hand.common for hand in blind) / sum(hand.words for hand in blind)
    aims = ((normal * _EASY, 0), (normal, _KEPT), (max(normal * mode.hard, fewest), _KEPT))
    return [_choose(mode, with_letter, copies, aim, aim * share, keep) for aim, keep in aims]


def _choose(
    mode: _Mode,
    with_letter: dict[int, list[_Hand]],
    copies: Counter[int],
    words: float,
    common: float,
    keep: float,
) -> list[bytes]:
    """Again and again, the letter that is furthest behind its share of the deck adds its hand
    that is nearest to the aim."""
    queues = {letter: _queue(hands, words, common) for letter, hands in with_letter.items()}
    chosen: list[bytes] = []
    taken: set[bytes] = set()
    shown = dict.fromkeys(queues, 0)
    while len(chosen) < mode.listed:
        nearest = {letter: queue[-1][0] for letter, queue in queues.items() if queue}
        near = [letter for letter, distance in nearest.items() if distance <= mode.near]
        if not near and nearest and len(chosen) < _FEWEST:
            near = [min(nearest, key=nearest.__getitem__)]
        if not near:
            break
        due = keep * len(chosen) * mode.cards / copies.total()
        behind = [letter for letter in nearest if shown[letter] < due * copies[letter]]
        distance, hand = queues[min(near + behind, key=lambda n: shown[n] / copies[n])].pop()
        if distance == inf or bytes(sorted(hand)) not in taken:
            chosen.append(hand)
            taken.add(bytes(sorted(hand)))
            for letter in hand:
                shown[letter] += 1
    return chosen


def _queue(hands: Sequence[_Hand], words: float, common: float) -> list[tuple[float, bytes]]:
    """Hands and their distances, the nearest last. A hand that came again counts as farthest of
    all: it is only for a letter that has too few different ones."""
    met: set[bytes] = set()
    queue = []
    for hand in hands:
        unordered = bytes(sorted(hand.letters))
        queue.append((inf if unordered in met else hand.distance(words, common), hand.letters))
        met.add(unordered)
    return sorted(queue, key=lambda entry: -entry[0])


def _factor(a: float, b: float) -> float:
    return a / b if a > b else b / a
