"""Turns a list's entry into a word: its letter case, its apostrophes, and what surrounds it."""

import re
import unicodedata
from dataclasses import dataclass

from ..language import capital, lowered
from .question import Question

APOSTROPHE = "'"
_APOSTROPHE_LETTERS = "ʼʻʹ"  # Unicode counts these as letters
_PLAIN = str.maketrans(
    dict.fromkeys("’‘`´" + _APOSTROPHE_LETTERS, APOSTROPHE)
    | dict.fromkeys("\u00ad\u0301\u200e\u200f", "")  # soft hyphens, stress and direction marks
)
_ANY_APOSTROPHE_LETTER = re.compile(f"[{_APOSTROPHE_LETTERS}]")
_WITH_DOTLESS_I = ("tr", "az")
_SPELLED_WITH_APOSTROPHES = ("uz", "gn", "haw", "sm", "to", "qu", "ay")
_ARTICLE = re.compile(
    r"(?:(?:der|die|das|sich|the|to|an?|le|la|les|une?|se|el|los|las|il|lo|os?|as|de|het|en|ett?|ei"
    r"|att|at|å|ο|η|το)[ /]+)+(?=\w)|l['’]",
    re.IGNORECASE,
)
_NOTE = re.compile(r"^(\d+[.):]\s*|[-–•*\d]+\s+)|([,;(\[{]| /).*|(?<=[^\W\d])[¹²³]$")
_VOWEL = re.compile("[aeiouyæøœıəαεηιουωаеиоуыэюяієъәөүұ]")
_SYLLABIC = re.compile(r"(.)(?!\1)[rlwр].")  # as in vlk, cwm and крв
_LONGEST_ABBREVIATION = 5


@dataclass(frozen=True)
class Spelling:
    dotless: bool = False  # I is the capital of ı, and İ that of i
    alphabet: str | None = None  # in lower case, if the user named it

    def lowered(self, text: str) -> str:
        if not text.isalpha() or _ANY_APOSTROPHE_LETTER.search(text):
            # Some programs lower İ to an i with a second dot.
            text = text.translate(_PLAIN).replace("i\u0307", "i")
        return lowered(text, "tr" if self.dotless else "")

    def capital(self, letter: str) -> str:
        return capital(letter, "tr" if self.dotless else "")


def find_spelling(code: str, alphabet: str | None, sample: list[str]) -> Spelling:
    """By the alphabet that the user named, else by the language's code or a sample of entries."""
    language = code.partition("-")[0]
    if alphabet is not None:
        letters = re.sub(r"[\s,]", "", unicodedata.normalize("NFC", alphabet))
        dotless = "ı" in letters or "İ" in letters
        return Spelling(dotless, "".join(dict.fromkeys(Spelling(dotless).lowered(letters))))

    spelled = [entry for entry in sample if APOSTROPHE in entry.translate(_PLAIN).strip("'")]
    if language not in _SPELLED_WITH_APOSTROPHES:
        spelled = list(filter(_ANY_APOSTROPHE_LETTER.search, spelled))
    if len(spelled) > max(2, 0.03 * len(sample)):
        found = {c for entry in sample for c in entry.translate(_PLAIN).lower() if c.isalpha()}
        letters = "".join(sorted(found))
        raise Question(
            f"{len(spelled) / len(sample):.0%} of the words have an apostrophe, as {spelled[0]!r}"
            f' does. Give it a card with --alphabet "{letters}\'",'
            f" or leave those words out with --alphabet {letters}"
        )
    turkic = sum("ı" in entry or "İ" in entry for entry in sample)
    return Spelling(language in _WITH_DOTLESS_I or turkic > 0.02 * len(sample))


def headword(entry: str) -> str:
    """Of `der Kerl, -e`, `12. cat /kæt/` or `to run (ran)`, as flashcards have them."""
    entry = _NOTE.sub("", entry).rstrip()
    article = _ARTICLE.match(entry)
    return entry[article.end() :] if article else entry


def are_annotated(entries: list[str]) -> bool:
    """Whether articles and notes are the list's habit. In other lists `la la` is just a phrase."""
    noted = sum(not entry.isalpha() and headword(entry).isalpha() for entry in entries)
    return noted > len(entries) / 5


def is_acronym(entry: str) -> bool:
    """A longer word in capitals may only be stressed."""
    return entry.isupper() and len(entry) <= _LONGEST_ABBREVIATION and entry.isalpha()


def is_abbreviation(entry: str) -> bool:
    """In a spelling dictionary, whose capitals mean something: LKW, GmbH, usw., mph."""
    if entry.endswith(".") or (entry[1:] != entry[1:].lower() and entry.isalpha()):
        return True
    if len(entry) > _LONGEST_ABBREVIATION or not entry.isalpha() or max(entry) > "\u052f":
        return False  # the vowels of later scripts than Cyrillic are not known here
    bare = unicodedata.normalize("NFD", entry.lower())
    return not _VOWEL.search(bare) and not _SYLLABIC.search(bare)
