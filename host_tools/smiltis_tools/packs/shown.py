"""Marks each word with how good it is to show. `smiltis.table.word_search` reads the marks."""

from collections.abc import Callable, Collection, Sequence

from smiltis.language.words import SHOWN, THINNING, VIVID

from .counting import WordCounter, tally

_OFTENEST = 0.03  # the share of a level's deals that one word may be offered in

_Levels = Sequence[Sequence[bytes]]


def mark_section(
    words: Sequence[bytes],
    hidden: Collection[bytes],
    vivid: Collection[bytes],
    counter: WordCounter,
    fives: _Levels,
    threes: _Levels,
) -> bytes:
    """`counter`'s words are shown, but for the `hidden`. If none is `vivid`, all count as such.

    A short word of common letters fits a third of the deals in mode 1, and so does a long one in
    mode 2. Such a word is thinned: it is offered in only one of so many of them.
    """
    rates = dict(
        zip(counter.words, _rates(threes, counter.all_three_set, counter.words), strict=True)
    )
    rates |= zip(counter.short, _rates(fives, counter.password_set, counter.short), strict=True)
    return bytes(
        SHOWN | VIVID * (word in vivid or not vivid) | min(int(rates[word] / _OFTENEST), THINNING)
        if word in rates and word not in hidden
        else 0
        for word in words
    )


def _rates(
    levels: _Levels, fitting: Callable[[bytes], int], words: Sequence[object]
) -> list[float]:
    """For each word, the share of deals that it fits at the level where that is largest."""
    shares = [
        [count / len(hands) for count in tally(map(fitting, hands), len(words))] for hands in levels
    ]
    return [max(each) for each in zip(*shares, strict=True)]
