"""Puts a list's words in order, the likeliest known first."""

import zlib
from collections import Counter
from enum import Enum
from itertools import groupby, pairwise

from ..language import FAMILIAR
from .question import Question

_FEW = 100  # words could be in any order by chance


class Order(Enum):
    FREQUENCY = "The commonest words were taken, by their frequencies."
    RANK = "The words with the lowest ranks were taken as more familiar."
    LENGTH = "With no frequencies, shorter words were taken as more familiar."
    FILE = "With no frequencies, earlier words were taken as more familiar."


def ordered(weights: dict[str, float], order: Order) -> list[str]:
    """`weights` are in the file's order, and the highest is the most familiar."""
    words = list(weights)
    if order in (Order.FREQUENCY, Order.LENGTH) or (order is Order.RANK and is_alphabetical(words)):
        # Blurred lengths, so that the pack has long words too, and is not cut off at a letter.
        words.sort(key=lambda word: (len(word) * (2**32 + zlib.crc32(word.encode())), word))
    words.sort(key=weights.__getitem__, reverse=True)
    if order is not Order.FREQUENCY:
        return words
    result: list[str] = []
    for _, group in groupby(words, weights.__getitem__):
        tied, room = list(group), FAMILIAR - len(result)
        # Cut in the alphabet's order, a large tie would fill the pack with words in A.
        result += tied if FAMILIAR / 4 < room < len(tied) else sorted(tied)
    return result


def is_alphabetical(words: list[str]) -> bool:
    """In any alphabet's order, neighbours nearly always share their first letter.
    A rhyming dictionary is sorted by the words' ends."""
    rhyming = sum(a[::-1] < b[::-1] for a, b in pairwise(words)) if len(words) > _FEW else 0
    return max(_like_neighbours(words), rhyming) > len(words) * 0.8


def check_cut(kept: list[str], dropped: list[str]) -> None:
    """Raises Question if words keep together by their first letters, and the cut parts those."""
    ours, theirs = (Counter(word[0] for word in words) for words in (kept, dropped))
    by_chance = sum(count**2 for count in ours.values()) / len(kept)
    lost = sum(max(0, n / len(dropped) - ours[first] / len(kept)) for first, n in theirs.items())
    if lost > 0.25 and _like_neighbours(kept) - by_chance > 0.1 * len(kept):
        firsts = ", ".join(first for first, _ in theirs.most_common(5))
        raise Question(
            f"the list is roughly alphabetical, and only {len(kept)} of its words fit a pack."
            f" The first ones would leave out many words in {firsts}.\n"
            "Give --order length to prefer short words, or --order file to take the first."
        )


def _like_neighbours(words: list[str]) -> int:
    return sum(a[0] == b[0] for a, b in pairwise(words))
