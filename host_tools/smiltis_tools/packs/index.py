"""Builds the sections that `smiltis.language.words` reads."""

import random
import struct
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import combinations
from os.path import commonprefix
from statistics import fmean

from smiltis.language.words import GRADES_IN_A_BYTE, place_of
from smiltis.rules.cards import letters
from smiltis.rules.dealing import ENOUGH, PLENTY, POOR

from . import hands, shown
from .counting import WordCounter

# The promised numbers of words: for five cards, for five after a purchase, for three, and
# for a starting letter.
FIVE, BOUGHT, THREE, STARTER = 10, 5, 5, 10
LEVEL_FIVE, LEVEL_THREE = 12, 8  # at any level
# A table knows other words than any list does, so a language that can afford it gets more.
_MARGINS = (1.6, 1.3, 1.0)
_AFFORDABLE = 0.5  # the share of blind deals that must still pass
LEAST_PASSING = 0.1
_FEWEST_STARTERS = 4
_GRADED_LETTERS = 27  # rarer ones count as no letter at all, which keeps the table to 40 KB
_SAMPLE = 3000
_FEWEST_ROOTS = 2
_GROWTH_BYTES = 12_000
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
    for place, count in enumerate(counter.every_five(members)):
        byte, digit = divmod(place, GRADES_IN_A_BYTE)
        fives[byte] += 3**digit * (
            PLENTY if count >= plenty else ENOUGH if count >= BOUGHT else POOR
        )

    enough = _threshold(THREE, 2, 3, deck, counter.all_three)
    threes = bytearray(place_of([size - 1] * 3) // 8 + 1)
    for three in combinations(range(size), 3):
        byte, bit = divmod(place_of(list(three)), 8)
        threes[byte] |= (counter.all_three(three) >= enough) << bit

    begun = Counter(word[0] for word in words)
    starters = bytes(letter for letter in range(size) if begun[letter] >= STARTER)
    if len(starters) < _FEWEST_STARTERS:
        raise TooFewWords(f"only {len(starters)} letters begin {STARTER} words or more")
    return {b"rank": classes, b"idx5": bytes(fives), b"idx3": bytes(threes), b"open": starters}


def level_sections(
    words: Sequence[bytes],
    cards: bytes,
    lower_case: str,
    hidden: Collection[bytes],
    vivid: Collection[bytes],
    skipped: Collection[bytes],
) -> dict[bytes, bytes]:
    """What the levels deal, and which words to show. They do not count on a `skipped` word."""
    sound = [word for word in words if word not in skipped]
    counter, deck, vowels = WordCounter(sound), letters(cards), hands.vowels_of(lower_case)
    fives = hands.fives(counter, deck, vowels, LEVEL_FIVE)
    threes = hands.threes(counter, deck, LEVEL_THREE)
    if not (fives and threes and all(fives + threes)):
        raise TooFewWords("next to no deal would allow enough words for the levels")
    return hands.hand_sections(fives + threes) | {
        b"vowl": vowels,
        b"grow": _growth_section(sound),
        b"mark": shown.mark_section(words, hidden, vivid, counter, fives, threes),
    }


def list_section(words: Sequence[bytes]) -> bytes:
    return b"".join(word + _END for word in words)


def tree_section(words: Sequence[bytes], most_bytes: int) -> bytes:
    """The beginnings of as many of the commonest words as there is room for."""
    count = len(words)
    while (tree := _tree(words[:count], min(max(most_bytes, 1), 0xFFFF))) is None:
        count = count * 19 // 20
    return tree


def _growth_section(words: Sequence[bytes]) -> bytes:
    """The beginnings that several roots share, and how many. There is no grammar to go by, so
    neighbours in the alphabet have one root if they part only near the end of the shorter."""
    roots: Counter[bytes] = Counter()
    before = b""
    for word in sorted(words):
        shared = len(commonprefix([before, word]))
        related = shared >= max(4, min(len(before), len(word)) - 3)
        roots.update(word[:end] for end in range(shared + 1 if related else 1, len(word) + 1))
        before = word
    fewest = _FEWEST_ROOTS
    while True:
        kept = {beginning: min(count, 255) for beginning, count in roots.items() if count >= fewest}
        if (tree := _tree(list(kept), _GROWTH_BYTES, kept)) is not None:
            return tree
        fewest += 1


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


def _tree(
    words: Sequence[bytes], most_bytes: int, weights: dict[bytes, int] | None = None
) -> bytes | None:
    """A trie in which equal branches are stored once. None if it would be too large.
    With `weights`, for every beginning, each node ends in a byte for each of its branches."""
    root: dict[int, dict] = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
    body = bytearray(
        1 + (4 if weights else 3) * len(root)
    )  # the root is written last, but lies first
    offsets: dict[bytes, int] = {}

    def encode(node: dict[int, dict], beginning: bytes) -> bytes:
        branches = [beginning + bytes([letter]) for letter in sorted(node)]
        links = [store(node[branch[-1]], branch) & 0xFFFF for branch in branches]
        encoded = bytes([len(node), *sorted(node)]) + struct.pack(f"<{len(links)}H", *links)
        return encoded + bytes(weights[branch] for branch in branches) if weights else encoded

    def store(node: dict[int, dict], beginning: bytes) -> int:
        encoded = encode(node, beginning)
        if encoded not in offsets:
            offsets[encoded] = len(body)
            body.extend(encoded)
        return offsets[encoded]

    top = encode(root, b"")
    body[: len(top)] = top
    return bytes(body) if len(body) <= most_bytes else None
