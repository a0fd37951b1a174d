"""Settles which letters get cards, and leaves out the words that they cannot spell."""

import functools
import unicodedata
from collections import Counter
from collections.abc import Callable

from smiltis.rules.cards import MOST_LETTERS

from .. import glyphs
from ..language import FAMILIAR
from .question import Question
from .spelling import APOSTROPHE, Spelling

_FEWEST_WORDS = 3  # that a letter must be in to get a card, unless the user names it
# The shares of the familiar words that may be left out without a question.
_MOST_IN_ANOTHER_SCRIPT, _MOST_NOT_IN_THE_FONTS = 0.25, 0.1
_WITH_COMMA = {"ş": "ș", "ţ": "ț"}  # Romanian lists mix the two ways to write each

Skip = Callable[[str, str], None]  # takes a reason and a word


def spellable(words: list[str], spelling: Spelling, skip: Skip) -> list[str]:
    """The words that a deck for them can spell, in their order. Raises Question."""
    _refuse_right_to_left(words[:FAMILIAR])
    words = merged(words, spelling.alphabet or "", skip)

    def keep(letters: set[str], reason: str) -> list[str]:
        for word in words:
            if not letters.issuperset(word):
                skip(reason, word)
        return list(filter(letters.issuperset, words))

    if spelling.alphabet is not None:
        return keep(set(spelling.alphabet), "with a letter that --alphabet lacks")

    familiar, letters = words[:FAMILIAR], {letter for word in words for letter in word}
    letters -= {letter for letter in letters if glyphs.lacking(letter + spelling.capital(letter))}
    words = keep(letters, "with a letter that the fonts lack")
    if not words:
        return words

    script = _main_script(words[:FAMILIAR])
    _ask_if_many_are_lost([word for word in familiar if _script(word[0]) == script], letters)
    letters = {letter for letter in letters if _script(letter) == script}
    words = keep(letters, f"with a letter that is not {script}")

    uses = words_with_each(words[:FAMILIAR])
    if spelling.dotless and uses["ı"] and not uses["i"]:
        raise Question(
            "the list has no dotted İ or i, so its I could stand for either letter."
            " Use a list in lower case, or name the letters with --alphabet"
        )
    if not spelling.dotless:
        del uses["ı"]  # its card would be an I too
    common = sorted(uses, key=lambda letter: (-uses[letter], letter))[:MOST_LETTERS]
    letters = {letter for letter in common if uses[letter] >= _FEWEST_WORDS}
    return keep(letters, "with a letter too rare for a card")


def check_named(spelling: Spelling) -> None:
    """Raises Question unless the alphabet that the user named can be a deck's."""
    letters = spelling.alphabet or ""
    scripts = {_script(letter): letter for letter in letters if letter != APOSTROPHE}
    if others := [c for c in letters if not c.isalpha() and c != APOSTROPHE]:
        raise Question(f"{others[0]!r} is no letter. Write out every letter, as in abcde")
    _refuse_right_to_left(list(letters))
    if lacking := glyphs.lacking(letters + "".join(map(spelling.capital, letters))):
        raise Question(f"the fonts have no {lacking[0]!r}")
    if len(scripts) > 1:
        mixed = " and ".join(f"{letter!r} is {script}" for script, letter in scripts.items())
        raise Question(f"a deck has one script, but {mixed}")
    if not 0 < len(letters) <= MOST_LETTERS:
        raise Question(f"a deck has 1 to {MOST_LETTERS} letters, not {len(letters)}")


def words_with_each(words: list[str]) -> Counter[str]:
    return Counter(letter for word in words for letter in set(word))


def in_order(letters: set[str], spelling: Spelling) -> str:
    if spelling.alphabet is not None:
        return "".join(letter for letter in spelling.alphabet if letter in letters)
    return "".join(sorted(sorted(letters), key=lambda letter: unicodedata.normalize("NFD", letter)))


def needs_capitals(letters: str) -> bool:
    """Greek without its accents and its final sigma is rightly spelled only in capitals."""
    is_greek = any(_script(letter) == "Greek" for letter in letters)
    return is_greek and letters == "".join(map(_unaccented, letters))


@functools.cache
def _script(letter: str) -> str:
    return unicodedata.name(letter, "unknown").split()[0].title()


def _unaccented(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0] if _script(letter) == "Greek" else letter


def merged(words: list[str], named: str, skip: Skip) -> list[str]:
    """With one letter for those that share a card, unless the user named each."""
    letters = {letter for word in words for letter in word}
    bare = {letter: _unaccented(letter) for letter in letters if _unaccented(letter) != letter}
    if not set(_WITH_COMMA.values()).isdisjoint(named or letters) and "ă" in (named or letters):
        bare |= _WITH_COMMA
    table = {ord(letter): card for letter, card in bare.items() if letter not in named}
    if not table:
        return words
    kept: dict[str, None] = {}
    for word in words:
        if word.translate(table) in kept:
            skip("repeated but for their accents", word)
        kept[word.translate(table)] = None
    return list(kept)


def _refuse_right_to_left(words: list[str]) -> None:
    backwards = [word for word in words if unicodedata.bidirectional(word[0]) in ("R", "AL")]
    if len(backwards) > len(words) / 2:
        raise Question(
            f"{_script(backwards[0][0])} is written from right to left,"
            " and the gadget lays out its cards and words only from left to right"
        )


def _ask_if_many_are_lost(words: list[str], drawable: set[str]) -> None:
    lost = [word for word in words if not drawable.issuperset(word)]
    if len(lost) > _MOST_NOT_IN_THE_FONTS * len(words):
        uses = words_with_each(words)
        lacking = [letter for letter, _ in uses.most_common() if letter not in drawable]
        rest = {c for c in uses.keys() & drawable if _script(c) == _script(words[0][0])}
        raise Question(
            f"{len(lost) / len(words):.0%} of the words have a letter that the fonts lack:"
            f" {' '.join(lacking[:10])}. To build from the other words, give\n"
            f"  --alphabet {in_order({c for c in rest if uses[c] >= _FEWEST_WORDS}, Spelling())}"
        )


def _main_script(words: list[str]) -> str:
    by_script: dict[str, list[str]] = {}
    for word in words:
        by_script.setdefault(Counter(map(_script, word)).most_common(1)[0][0], []).append(word)
    main, *others = sorted(by_script, key=lambda script: -len(by_script[script]))
    if not others or len(by_script[others[0]]) <= _MOST_IN_ANOTHER_SCRIPT * len(words):
        return main
    lines = ["a deck has one script, and the list has two. Choose one:"]
    for script in (main, others[0]):
        own = by_script[script]
        letters = {letter for letter in "".join(own) if _script(letter) == script}
        lines.append(
            f"  --alphabet {in_order(letters, Spelling())}"
            f" for {len(own)} {script} words: {', '.join(own[:3])}"
        )
    raise Question("\n".join(lines))
