"""Counts exactly how many words a deal allows. A set of words is one long integer, a bit a word."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

LONGEST_PASSWORD = 6


class _Holders:
    """For each letter and number, the words that have the letter at least so many times."""

    def __init__(self, words: Iterable[Sequence[Hashable]]) -> None:
        self._sets: dict[tuple[Hashable, int], int] = {}
        for bit, word in enumerate(words):
            for letter, count in Counter(word).items():
                for copy in range(1, count + 1):
                    self._sets[letter, copy] = self.of(letter, copy) | 1 << bit

    def of(self, letter: Hashable, copies: int) -> int:
        return self._sets.get((letter, copies), 0)

    def of_each(self, hand: Sequence[Hashable]) -> Iterator[int]:
        """For each card, the words that can use it beside the cards before it."""
        return (self.of(card, hand[: at + 1].count(card)) for at, card in enumerate(hand))


class WordCounter:
    def __init__(self, words: Iterable[Sequence[Hashable]]) -> None:
        words = list(words)
        short = [word for word in words if len(word) <= LONGEST_PASSWORD]
        self._all, self._short = _Holders(words), _Holders(short)
        # Entry n: the words that n more cards would complete, the joker being one letter.
        self._within = [
            sum(1 << bit for bit, word in enumerate(short) if len(word) - 1 <= cards)
            for cards in range(LONGEST_PASSWORD)
        ]

    def passwords(self, five: Sequence[Hashable]) -> int:
        """Mode 1: the words that these letters and the joker spell."""
        within = self._within
        for holders in self._short.of_each(five):
            within = [near | far & holders for near, far in zip(within, within[1:], strict=False)]
        return within[0].bit_count()

    def all_three(self, three: Sequence[Hashable]) -> int:
        """Mode 2: the words that have these letters; a letter dealt twice is needed twice."""
        first, second, third = self._all.of_each(three)
        return (first & second & third).bit_count()
