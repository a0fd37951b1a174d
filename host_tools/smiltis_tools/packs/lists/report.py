"""What the builder says of the alphabet and the words that it took."""

from ..language import Language
from .alphabet import words_with_each
from .spelling import Spelling

_FIRST_WORDS = 20
_RARE = 0.01  # of the words: a letter in fewer may come from a wrong encoding or a loan word


def first_words(words: list[str]) -> str:
    return "First words: " + " ".join(words[:_FIRST_WORDS])


def letter_counts(words: list[str]) -> str:
    """For a list that gave no deck."""
    uses = words_with_each(words).most_common(100)
    return "Letters, with the words that have each: " + ", ".join(f"{c} {n}" for c, n in uses)


def about_hidden(hidden: list[str], words: list[str]) -> str:
    known = set(words)
    others = [repr(word[:30]) for word in hidden if word not in known]
    rest = f" {len(others)} more are not in the pack: {', '.join(others[:_FIRST_WORDS])}"
    return f"Hid {len(hidden) - len(others)} words." + rest * bool(others)


def about_deck(language: Language, words: list[str], spelling: Spelling) -> list[str]:
    uses = words_with_each(words)
    cards = dict(zip(language.lower_case, language.alphabet, strict=True))
    lines = [
        "Alphabet, with the words that have each letter: "
        + ", ".join(f"{card} {uses[letter]}" for letter, card in cards.items())
    ]
    if spelling.alphabet is not None:
        unused = [c for c in map(spelling.capital, spelling.alphabet) if c not in language.alphabet]
        if unused:
            lines.append(f"No word of the pack has {' '.join(unused)}, so there is no such card.")
    elif rare := [letter for letter in cards if uses[letter] < _RARE * len(words)]:
        examples = [f"{cards[c]} ({next(word for word in words if c in word)})" for c in rare]
        lines += [
            f"Few words have {', '.join(examples)}. If one of these is not the language's,"
            " take it out of:",
            f"  --alphabet {language.lower_case}",
        ]
    if spelling.dotless:
        lines.append("İ is taken as the capital of i, and I as that of ı.")
    if language.shown_in_capitals:
        lines.append("The cards have no accents, so the words are shown in capitals.")
        words = [word.upper() for word in words]
    deck = " ".join(f"{letter}{count}" for letter, count in language.counts.items())
    return [*lines, f"Deck: {deck}", first_words(words)]
