"""Reads a user's word list, however it was saved, and keeps count of what it leaves out."""

import math
import random
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from smiltis.language.pack import Pack
from smiltis_sim.text_file import InputError, read_lines

from .language import LONGEST_WORD, SHORTEST_WORD
from .lists import columns, hunspell, numbers
from .lists.alphabet import merged
from .lists.columns import Choice
from .lists.familiarity import Order, is_alphabetical, ordered
from .lists.headings import find_header
from .lists.json_table import json_rows
from .lists.question import Question
from .lists.spelling import APOSTROPHE, Spelling, are_annotated, find_spelling, headword, is_acronym
from .lists.table import Row, text_rows, usual_width

MOST_MEGABYTES = 20
_ADVICE = "name its encoding with --encoding, such as cp1257, cp1251 or latin-1"
_EXAMPLES = 3
_HEAD, _SAMPLE = 200, 4000  # rows that a table is judged by: its first, and others from all over

Entry = tuple[int | None, str, float | None]  # line, text, frequency or rank


@dataclass
class WordList:
    words: list[str] = field(default_factory=list)  # in lower case, the likeliest known first
    order: Order | None = None  # how that was judged
    is_order_assumed: bool = False
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    examples: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    reading: list[str] = field(default_factory=list)  # where in the file the words were found
    spelling: Spelling = Spelling()

    def skip(self, reason: str, word: str, line: int | None = None) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= _EXAMPLES:
            self.examples[reason].append(repr(word[:30]) + (f" (line {line})" if line else ""))

    def notes(self) -> list[str]:
        return [(self.order or Order.FILE).value] + [
            f"Skipped {count} {reason}: {', '.join(self.examples[reason])}"
            + ", ..." * (count > _EXAMPLES)
            for reason, count in self.skipped.most_common()
        ]


def read_word_list(
    path: Path,
    encoding: str | None = None,
    code: str = "",
    columns: Choice = Choice(),  # noqa: B008  (it is frozen)
    alphabet: str | None = None,
) -> WordList:
    """`code` is the language's and `alphabet` its letters, for their case. Raises InputError."""
    affixes = hunspell.Affixes(path, encoding)
    lines, result = read_lines(path, MOST_MEGABYTES, affixes.encoding, _ADVICE), WordList()
    result.order = Order[columns.order.upper()] if columns.order else None
    try:
        if not hunspell.is_hunspell(path, lines):
            entries = _table(path, lines, columns, result)
        elif columns.word or columns.numbers:
            raise Question("a Hunspell dictionary has no columns to choose from")
        else:
            result.order, result.reading = result.order or Order.LENGTH, [affixes.reading]
            entries = [(n, word, None) for n, word in hunspell.words(lines, affixes, result.skip)]
        result.spelling = find_spelling(code, alphabet, _sample([text for _, text, _ in entries]))
    except Question as question:
        raise InputError(path, None, str(question)) from None
    weights = _weights(entries, result)
    if not result.order:
        result.is_order_assumed = not is_alphabetical(list(weights))
        result.order = Order.FILE if result.is_order_assumed else Order.LENGTH
    result.words = ordered(weights, result.order)
    return result


def read_words_for(pack: Pack, path: Path, encoding: str | None, column: str | None) -> list[str]:
    """A list's words, spelled as this pack spells its own. Raises InputError."""
    choice = Choice(column and column.lower(), frequency="none")
    listed = read_word_list(path, encoding, pack.code, choice, pack.lower_case)
    return merged(listed.words, pack.lower_case, listed.skip)


def read_every_word(path: Path) -> list[str]:
    """Of a list in which columns and order mean nothing. Raises InputError."""
    lines = read_lines(path, MOST_MEGABYTES)
    if found := json_rows(path, lines):
        lines = [" ".join(row.cells) for row in found[0]]
    return [word for line in lines for word in re.findall(r'[^\s,;|"]+', line.split("#")[0])]


def _sample(items: list) -> list:
    chance = random.Random(0).random  # a stride could fall on one kind of row alone
    return [item for at, item in enumerate(items) if at < _HEAD or chance() < _SAMPLE / len(items)]


def _rows(
    path: Path, lines: list[str], choice: Choice, result: WordList
) -> tuple[list[Row], list[str]]:
    """The rows under the header, and the headings."""
    if found := json_rows(path, lines):
        rows, headings = found
        if headings:
            return rows, headings
    else:
        for at, line in enumerate(lines):
            if line.lstrip().startswith("# "):
                result.skip("as a comment", line.strip(), at + 1)
                lines[at] = ""
        rows = text_rows(lines)
    sample = [row.cells for row in _sample(rows)]
    numeric = {c.at: len(c.filled) for c in columns.columns_of(sample, []) if c.is_numeric}
    named = {name for name in (choice.word, choice.numbers) if name and not name.isdecimal()}
    first, headings = find_header(sample, usual_width(sample), numeric, named - {"all"})
    for number, cells in rows[:first]:
        result.skip("as a title or header", " ".join(cells).strip(), number)
    return rows[first:], headings


def _table(path: Path, lines: list[str], choice: Choice, result: WordList) -> list[Entry]:
    rows, headings = _rows(path, lines, choice, result)
    found = columns.columns_of([row.cells for row in _sample(rows)], headings)
    if not (word := columns.word_column(found, choice)):
        result.reading.append("Words: every cell of every column.")
        return _headwords([(n, cell, None) for n, cells in rows for cell in cells if cell], result)
    number, is_rank = columns.number_column(found, word, choice, len(rows))
    kind = "Ranks" if is_rank else "Frequencies"
    result.reading.append(f"Words: {word.name}. {kind}: {number.name if number else 'none'}.")
    if unused := [c.name for c in found if c.filled and c not in (word, number)]:
        result.reading.append(f"Not used: {', '.join(unused[:6])}{', ...' * (len(unused) > 6)}.")
    if number:
        result.order = Order.RANK if is_rank else Order.FREQUENCY
    values = numbers.values_of([row.cell(number.at) if number else "" for row in rows])
    if values and values[-1] and not is_rank:
        if math.isclose(values[-1], sum(filter(None, values[:-1]))):
            result.skip("as a row of totals", " ".join(rows[-1].cells), rows.pop().line)
    entries = []
    for row, value in zip(rows, values, strict=False):
        if not (text := row.cell(word.at)):
            result.skip(f"with nothing in {word.name}", " ".join(row.cells).strip(), row.line)
            continue
        if number and value is None:
            result.skip(f"{kind.lower()} that are no number, and took them last", text, row.line)
        entries.append((row.line, text, value))
    return _headwords(entries, result)


def _headwords(entries: list[Entry], result: WordList) -> list[Entry]:
    if not are_annotated(_sample([text for _, text, _ in entries])):
        return entries
    noted = next(text[:30] for _, text, _ in entries if headword(text) != text)
    result.reading.append(f"Took words without numbers, articles or notes, as in {noted!r}.")
    return [(line, headword(text) or text, number) for line, text, number in entries]


def _weights(entries: list[Entry], result: WordList) -> dict[str, float]:
    """A repeated word gets the sum of its frequencies, or the best of its ranks."""
    capitals_are_rare = sum(text.isupper() for _, text, _ in entries) < len(entries) / 10
    weights: dict[str, float] = {}
    for line, text, number in entries:
        word = result.spelling.lowered(text)
        if not word.replace(APOSTROPHE, "").isalpha():
            result.skip("with other characters than letters", text, line)
        elif APOSTROPHE in word and APOSTROPHE not in (result.spelling.alphabet or ""):
            result.skip("with an apostrophe, which --alphabet can give a card", text, line)
        elif not SHORTEST_WORD <= len(word) <= LONGEST_WORD:
            result.skip(f"of under {SHORTEST_WORD} or over {LONGEST_WORD} letters", text, line)
        elif capitals_are_rare and is_acronym(text) and word not in weights:
            result.skip("abbreviations", text, line)
        else:
            if word in weights:
                result.skip("repeated", text, line)
            if result.order is Order.RANK:
                rank = math.inf if number is None else number
                weights[word] = max(weights.get(word, -math.inf), -rank)
            else:
                weights[word] = weights.get(word, 0) + (number or 0)
    return weights
