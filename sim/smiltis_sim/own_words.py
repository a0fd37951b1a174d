"""Reads a table's own words as people type them, and makes the file that a gadget keeps.

The browser runs this too, so it keeps to MicroPython's subset. The text's accents must be composed.
"""

import struct

from smiltis.language.own_words import HEAD, SHORT, VERSION
from smiltis.language.words import END
from smiltis.saves.stored_file import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from smiltis.language.pack import Pack

MOST_WORDS, SHORTEST, LONGEST = 500, 3, 24
MOST_CHARACTERS = 30_000

# Why something cannot be used.
NOT_ONE_WORD = "not-one-word"  # such as "suns – dog"
COLUMNS = "columns"  # every line has two, like a word and its translation
LETTER = "letter"
TOO_SHORT, TOO_LONG, TOO_MANY, TOO_MUCH = "too-short", "too-long", "too-many", "too-much"

_AROUND = " \t\u00a0\"'„“”«»‘’.!?"
_BULLETS = "-–—*•·"
_BETWEEN = " \t\u00a0-–—=:/|()"
_SPELLED_OUT = {"ß": "ss", "ẞ": "ss", "ё": "е", "Ё": "е"}  # in a language whose cards lack them


class Reading:
    def __init__(self) -> None:
        self.words: list[str] = []  # in small letters, each once
        self.faults: list[tuple[int, str, str, str]] = []  # line, as typed, why, the odd letter


def read(text: str, pack: "Pack") -> Reading:
    """A line each, or with commas or semicolons. A list's numbers and bullets are passed over."""
    reading = Reading()
    if len(text) > MOST_CHARACTERS:
        reading.faults.append((1, "", TOO_MUCH, ""))
        return reading
    small = dict(_SPELLED_OUT)
    for place, letter in enumerate(pack.lower_case):
        small[pack.alphabet[place]] = small[letter] = letter
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    rows = [(number, _items(line)) for number, line in enumerate(lines, 1)]
    rows = [(number, items) for number, items in rows if items]
    if len(rows) > 2 and all([len(items) == 2 for _, items in rows]):
        reading.faults = [(number, ", ".join(items), COLUMNS, "") for number, items in rows]
        return reading
    for number, items in rows:
        for item in items:
            word = "".join([small.get(letter, letter) for letter in item])
            why, odd = _fault(word, pack.lower_case)
            if word in reading.words:
                continue
            if not why and len(reading.words) < MOST_WORDS:
                reading.words.append(word)
            else:
                reading.faults.append((number, item, why or TOO_MANY, odd))
    return reading


def encode(words: "list[str]", pack: "Pack") -> bytes:
    """The file, from the words of a `Reading`."""
    places = {letter: place for place, letter in enumerate(pack.lower_case)}
    short = [word for word in words if len(word) <= SHORT]
    starts, listed = [], b""
    for word in short + [word for word in words if len(word) > SHORT]:
        starts.append(struct.pack("<H", len(listed)))
        listed += bytes([places[letter] for letter in word]) + END
    name = (pack.code + " " + pack.alphabet).encode()
    head = struct.pack(HEAD, b"", VERSION, len(words), len(short), len(name))
    return wrap(VERSION, head[3:] + name + b"".join(starts) + listed)


def _items(line: str) -> "list[str]":
    items = [_bare(item) for item in line.replace(";", ",").split(",")]
    return [item for item in items if item]


def _bare(item: str) -> str:
    """MicroPython's own `strip` goes by bytes, and so would cut letters in two."""
    letters = list(item)
    while letters and letters[0] in _AROUND + _BULLETS + "0123456789)":
        letters.pop(0)
    while letters and letters[-1] in _AROUND:
        letters.pop()
    return "".join(letters)


def _fault(word: str, alphabet: str) -> "tuple[str, str]":
    odd = [letter for letter in word if letter not in alphabet]
    if any([letter in _BETWEEN for letter in odd]):
        return NOT_ONE_WORD, ""
    if odd:
        return LETTER, odd[0]
    return TOO_SHORT if len(word) < SHORTEST else TOO_LONG if len(word) > LONGEST else "", ""
