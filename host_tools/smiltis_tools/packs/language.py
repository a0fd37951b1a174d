"""A language as its TOML file describes it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from smiltis.rules.cards import HAND, HORSE
from smiltis_sim.text_file import InputError, read_lines, read_toml

FOLDER = Path(__file__).parent / "languages"
DECK_SIZE = 199
FAMILIAR = 10_000  # a pack has at most so many words
SHORTEST_WORD, LONGEST_WORD = 3, 20
_PICTURES_EACH = 10
_DOTLESS = ("tr", "az")  # where I is the capital of ı


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    counts: dict[str, int]  # cards of each letter, in the alphabet's order
    lower_case: str  # the alphabet as words are shown
    texts: dict[str, str]
    built_in: bool = False
    shown_in_capitals: bool = False  # for German, whose nouns are wrong in lower case

    @property
    def alphabet(self) -> str:
        return "".join(self.counts)

    def cards(self) -> bytes:
        """The deck. Its pictures are spread evenly from the commonest letter to the rarest, so
        that a liking for easy letters brings no more of them and no fewer."""
        counts = list(self.counts.values())
        by_count = sorted(range(len(counts)), key=lambda letter: -counts[letter])
        deck = [letter for letter in by_count for _ in range(counts[letter])]
        for number in range(2 * _PICTURES_EACH):
            place = (2 * number + 1) * len(deck) // (4 * _PICTURES_EACH)
            deck[place] |= HORSE if number % 4 in (0, 3) else HAND
        return bytes(deck)


def described(code: str) -> dict[str, Any]:
    """All that a built-in language's TOML file says."""
    return read_toml(FOLDER / f"{code}.toml")[0]


def built_in(code: str) -> Language:
    source = described(code)
    counts = {letter: int(count) for letter, count in re.findall(r"([^\d ])(\d+)", source["deck"])}
    return Language(
        code,
        source["name"],
        counts,
        "".join(counts).lower(),
        source["texts"],
        built_in=True,
        shown_in_capitals=source.get("shown-in-capitals", False),
    )


def listed(name: str) -> list[str]:
    """The words of one of a built-in language's lists."""
    return [word for _, word in _numbered(name)]


def check_lists(language: Language) -> None:
    """Raises InputError for a listed word that could not be in the language's pack."""
    letters = language.lower_case
    spelled = re.compile(f"[{letters}]{{{SHORTEST_WORD},{LONGEST_WORD}}}")
    for name in (
        language.code + suffix for suffix in (".add", ".vivid", ".hide", ".skip", ".block")
    ):
        for line, word in _numbered(name):
            if word != word.lower():
                raise InputError(FOLDER / name, line, f"write {word!r} in lower case")
            if not name.endswith(".block") and not spelled.fullmatch(word):
                cause = f"{word!r} is not {SHORTEST_WORD} to {LONGEST_WORD} letters of {letters}"
                raise InputError(FOLDER / name, line, cause)


def _numbered(name: str) -> list[tuple[int, str]]:
    lines = read_lines(FOLDER / name, 1) if (FOLDER / name).exists() else []
    return [(n, word) for n, line in enumerate(lines, 1) for word in line.split("#")[0].split()]


def lowered(word: str, code: str) -> str:
    """One letter for each letter: `str.lower` would make two of an İ, and Greek has two sigmas."""
    if code in _DOTLESS:
        word = word.replace("I", "ı")
    return word.replace("İ", "i").lower().replace("ς", "σ")


def capital(letter: str, code: str) -> str:
    """A letter stays as it is if its capital is another's, or is two letters, as that of ß is."""
    upper = "İ" if letter == "i" and code in _DOTLESS else letter.upper()
    return upper if lowered(upper, code) == letter else letter
