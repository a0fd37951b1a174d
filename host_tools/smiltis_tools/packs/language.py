"""A language as its TOML file describes it."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from smiltis.rules.cards import HAND, HORSE

FOLDER = Path(__file__).parent / "languages"
PICTURED_LETTERS = 10


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    counts: dict[str, int]  # cards of each letter, in the alphabet's order
    texts: dict[str, str]

    @property
    def alphabet(self) -> str:
        return "".join(self.counts)

    def cards(self) -> bytes:
        """The deck. Each of the commonest letters has one card with a horse and one with a hand."""
        commonest = sorted(self.counts, key=lambda letter: -self.counts[letter])[:PICTURED_LETTERS]
        deck = bytearray()
        for place, (letter, count) in enumerate(self.counts.items()):
            pictures = [HORSE, HAND] if letter in commonest else []
            deck += bytes(place | picture for picture in (pictures + [0] * count)[:count])
        return bytes(deck)


def built_in(code: str) -> Language:
    source = tomllib.loads((FOLDER / f"{code}.toml").read_text("utf-8"))
    counts = {letter: int(count) for letter, count in re.findall(r"([^\d ])(\d+)", source["deck"])}
    return Language(code, source["name"], counts, source["texts"])
