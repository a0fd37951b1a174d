"""Builds the sections that `smiltis.language.words` reads."""

import random
import struct
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement
from statistics import fmean

from smiltis.language.words import GRADES_IN_A_BYTE, place_of
from smiltis.rules.cards import letters
from smiltis.rules.dealing import ENOUGH, PLENTY, POOR

from .counting import WordCounter

# The promised numbers of words: for five cards, for five after a purchase, for three, and
# for a starting letter.
FIVE, BOUGHT, THREE, STARTER = 10, 5, 5, 10
# A table knows other words than any list does, so a language that can afford it gets more.
_MARGINS = (1.6, 1.3, 1.0)
_AFFORDABLE = 0.5  # the share of blind deals that must still pass
LEAST_PASSING = 0.1
_FEWEST_STARTERS = 4
_GRADED_LETTERS = 27  # rarer ones count as no letter at all, which keeps the table to 40 KB
_SAMPLE = 3000
_END = b"\xff"


class TooFewWords(Exception):
    """Its text says what the list falls short of."""


def deal_sections(words: Sequence[bytes], cards: bytes, size: int) -> dict[bytes, bytes]:
    """The tables of good deals, for an alphabet of `size` letters."""
    counter, deck = WordCounter(words), letters(cards)
    uses = Counter(b"".join(words))
    graded = sorted(range(size), key=lambda letter: -uses[letter])[:_GRADED_LETTERS]
    classes = bytes(graded.index(n) if n in graded else len(graded) for n in range(size))
    members: list[int | None] = [*graded, None]

    def passwords(hand: Sequence[int]) -> int:
        return counter.passwords([members[number] for number in hand])

    plenty = _threshold(FIVE, 1, 5, bytes(classes[letter] for letter in deck), passwords)
    fives = bytearray(place_of([len(graded)] * 5) // GRADES_IN_A_BYTE + 1)
    for hand in combinations_with_replacement(range(len(members)), 5):
        count = passwords(hand)
        byte, digit = divmod(place_of(list(hand)), GRADES_IN_A_BYTE)
        fives[byte] += 3**digit * (
            PLENTY if count >= plenty else ENOUGH if count >= BOUGHT else POOR
        )

    enough = _threshold(THREE, 2, 3, deck, counter.all_three)
    threes = bytearray(place_of([size - 1] * 3) // 8 + 1)
    for three in combinations_with_replacement(range(size), 3):
        byte, bit = divmod(place_of(list(three)), 8)
        threes[byte] |= (counter.all_three(three) >= enough) << bit

    begun = Counter(word[0] for word in words)
    starters = bytes(letter for letter in range(size) if begun[letter] >= STARTER)
    if len(starters) < _FEWEST_STARTERS:
        raise TooFewWords(f"only {len(starters)} letters begin {STARTER} words or more")
    return {b"rank": classes, b"idx5": bytes(fives), b"idx3": bytes(threes), b"open": starters}


def list_section(words: Sequence[bytes]) -> bytes:
    return b"".join(word + _END for word in words)


def tree_section(words: Sequence[bytes], most_bytes: int) -> bytes:
    """The beginnings of as many of the commonest words as there is room for."""
    count = len(words)
    while (tree := _tree(words[:count], min(most_bytes, 0xFFFF))) is None:
        count = count * 19 // 20
    return tree


def _threshold(
    promised: int, mode: int, size: int, deck: bytes, count: Callable[[Sequence[int]], int]
) -> int:
    luck = random.Random(0)  # only `random()` is promised to stay the same between versions
    counts = [
        count([deck[int(luck.random() * len(deck))] for _ in range(size)]) for _ in range(_SAMPLE)
    ]
    for margin in _MARGINS:
        threshold = round(promised * margin)
        passing = fmean(each >= threshold for each in counts)
        if passing >= _AFFORDABLE:
            break
    if passing < LEAST_PASSING:
        raise TooFewWords(
            f"only {passing:.1%} of deals in mode {mode} would allow {promised} words,"
            f" and fair dealing needs {LEAST_PASSING:.0%}"
        )
    return threshold


def _tree(words: Sequence[bytes], most_bytes: int) -> bytes | None:
    """A trie in which equal branches are stored once. None if it would be too large."""
    root: dict[int, dict] = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
    body = bytearray(1 + 3 * len(root))  # the root is written last, but lies first
    offsets: dict[bytes, int] = {}

    def encode(node: dict[int, dict]) -> bytes:
        links = [store(node[letter]) & 0xFFFF for letter in sorted(node)]
        return bytes([len(node), *sorted(node)]) + struct.pack(f"<{len(links)}H", *links)

    def store(node: dict[int, dict]) -> int:
        encoded = encode(node)
        if encoded not in offsets:
            offsets[encoded] = len(body)
            body.extend(encoded)
        return offsets[encoded]

    top = encode(root)
    body[: len(top)] = top
    return bytes(body) if len(body) <= most_bytes else None
