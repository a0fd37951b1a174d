"""Reads a user's word list, however it was saved."""

import codecs
import math
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from smiltis_sim.text_file import InputError, decode_lines, read_bytes, unicode_encoding

from .columns import find_layout, is_content
from .language import LONGEST_WORD, SHORTEST_WORD, lowered

MOST_MEGABYTES = 200
_EXAMPLES = 3
_REPORT_EVERY = 20_000
_ADVICE = "name its encoding with --encoding, such as cp1257, cp1251 or latin-1"
_HUNSPELL_WORD = re.compile(r"[^/\t]*?(?=\s+\w\w:|/|\t|$)")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u0301\u200e\u200f"))  # soft hyphens, stress marks

Entry = tuple[int, str, float | None]  # line, word, frequency


@dataclass
class WordList:
    words: list[str] = field(default_factory=list)  # in lower case, the likeliest known first
    order: str = ""  # how that was judged
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    examples: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def skip(self, reason: str, word: str, line: int | None = None) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= _EXAMPLES:
            self.examples[reason].append(repr(word[:30]) + (f" (line {line})" if line else ""))

    def notes(self) -> list[str]:
        return [self.order] + [
            f"Skipped {count} {reason}: {', '.join(self.examples[reason])}"
            + ", ..." * (count > _EXAMPLES)
            for reason, count in self.skipped.most_common()
        ]


def read_word_list(
    path: Path,
    encoding: str | None = None,
    code: str = "",
    progress: Callable[[float], None] = lambda share: None,
) -> WordList:
    """`code` is the language's, for its letter case. Raises InputError."""
    lines = _read_lines(path, encoding)
    result = WordList()
    is_hunspell = path.suffix.lower() == ".dic" or _looks_like_hunspell(lines)
    weights: dict[str, float] = {}
    weighed = False
    for line, text, frequency in (_hunspell if is_hunspell else _table)(lines, result):
        if line % _REPORT_EVERY == 0:
            progress(line / len(lines))
        word = lowered(text if text.isalpha() else text.translate(_INVISIBLE), code)
        if not word.isalpha():
            result.skip("with other characters than letters", text, line)
        elif len(word) < SHORTEST_WORD:
            result.skip(f"of under {SHORTEST_WORD} letters", text, line)
        elif len(word) > LONGEST_WORD:
            result.skip(f"of over {LONGEST_WORD} letters", text, line)
        else:
            if word in weights:
                result.skip("repeated", text, line)
            weights[word] = weights.get(word, 0) + (frequency or 0)
            weighed = weighed or frequency is not None

    words = list(weights)
    if weighed:
        result.order = "The commonest words were taken, by their frequencies."
        words.sort(key=lambda word: (-weights[word], word))
    elif is_hunspell or _is_alphabetical(words):
        result.order = "The list has no frequencies, so shorter words were taken as more familiar."
        words.sort(key=lambda word: (len(word) * (2**32 + zlib.crc32(word.encode())), word))
    else:
        result.order = "The list has no frequencies, so earlier words were taken as more familiar."
    result.words = words
    return result


def _read_lines(path: Path, encoding: str | None) -> list[str]:
    data = read_bytes(path, MOST_MEGABYTES)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF")):
        raise InputError(path, None, "this is a spreadsheet, document or archive; save it as text")
    found = unicode_encoding(data)
    if encoding is None and found == "utf-8":
        encoding = _declared_encoding(path)
    try:
        name = codecs.lookup(encoding or found).name
        "a".encode(name)  # some codecs, such as base64, are not for text
    except LookupError:
        raise InputError(path, None, f"unknown encoding {encoding!r}; {_ADVICE}") from None
    return decode_lines(
        path, data, name, "its bytes could be any of several alphabets, so " + _ADVICE
    )


def _declared_encoding(path: Path) -> str | None:
    """A Hunspell .dic has its encoding in the .aff beside it."""
    affixes = path.with_suffix(".aff")
    if path.suffix.lower() != ".dic" or not affixes.is_file():
        return None
    match = re.search(
        rb"^\W*SET\s+(?:microsoft-)?([\w-]+)", read_bytes(affixes, MOST_MEGABYTES), re.M
    )
    return match[1].decode() if match else None


def _looks_like_hunspell(lines: list[str]) -> bool:
    return lines[0].strip().isdecimal() and any("/" in line for line in lines[1:200])


def _hunspell(lines: list[str], result: WordList) -> Iterator[Entry]:
    # Where nouns have capitals, as in German, a capital is no sign of a name.
    has_names = sum(line[:1].isupper() for line in lines) < len(lines) / 3
    for number, line in enumerate(lines, 1):
        match = _HUNSPELL_WORD.match(line)
        word = match[0].strip() if match else ""
        if not word or word[0] == "#" or (number == 1 and word.isdecimal()):
            continue
        if has_names and word[0].isupper():
            result.skip("names", word, number)
        else:
            yield number, word, None


def _table(lines: list[str], result: WordList) -> Iterator[Entry]:
    layout, total = find_layout(lines), 0.0
    last = next((n for n in range(len(lines), 0, -1) if is_content(lines[n - 1])), 0)
    for number, line in enumerate(lines, 1):
        if not is_content(line):
            continue
        if number <= layout.first_row:
            result.skip("as a title or header", line.strip(), number)
            continue
        for word, frequency in layout.entries(line):
            if frequency is None and layout.frequency is not None:
                result.skip("frequencies that are no number, and took them as 0", word, number)
            if total and frequency and number >= last and math.isclose(frequency, total):
                result.skip("as a row of totals", word, number)
            else:
                total += frequency or 0
                yield number, word, frequency


def _is_alphabetical(words: list[str]) -> bool:
    """In any alphabet's order: neighbours then nearly always share their first letter."""
    return sum(a[0] == b[0] for a, b in zip(words, words[1:], strict=False)) > len(words) * 0.8
