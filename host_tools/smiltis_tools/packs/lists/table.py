"""A list's lines as rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from .headings import WORDS_IN_A_ROW
from .numbers import is_number
from .spelling import headword

_SPACES, _DASHES = r"\s+", r" [-–—=] "
_BESIDE_NUMBERS = r"(?:(?<=[\d%])|(?<=\d\.))\s+|\s+(?=\d|-$|n/a$)"  # `ice cream 31` has two cells
_DELIMITERS = (";", "|", _DASHES, ": ", ",")  # one character is CSV's, and more are a pattern
_INNER_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")  # as in `kaķis 1,5`
_MOST_LINES_IN_A_ROW = 20
_SAMPLE, _LONGEST_SAMPLED = 4000, 2000  # lines, and characters of each


class Row(NamedTuple):
    line: int | None
    cells: list[str]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


def text_rows(lines: list[str]) -> list[Row]:
    """Those that have anything in them."""
    filled = [line for line in lines if line.strip(" \t,;")]
    sample = [line[:_LONGEST_SAMPLED] for line in filled[:: 1 + len(filled) // _SAMPLE]]
    mark = _delimiter(sample)
    rows = _rows(lines, mark, usual_width([_split(line, mark) for line in sample]))
    return [row for row in rows if any(cell.strip(",;") for cell in row.cells)]


def usual_width(rows: list[list[str]]) -> int | None:
    """The number of cells that nine rows in ten have."""
    widths = Counter(map(len, rows)).most_common(1)
    return widths[0][0] if widths and widths[0][1] >= 0.9 * len(rows) else None


def _rows(lines: list[str], mark: str, width: int | None) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        cells: list[str] = []
        taken = 1
        if len(mark) == 1 and '"' in lines[at]:
            cells, taken = _quoted(lines[at : at + _MOST_LINES_IN_A_ROW], mark, width)
        yield Row(at + 1, [cell.strip() for cell in cells or _split(lines[at], mark, width)])
        at += taken


def _quoted(lines: list[str], mark: str, width: int | None) -> tuple[list[str], int]:
    """The first row and its number of lines. A list that counts punctuation has stray quotation
    marks, which never close or else would swallow whole rows. Such a row gets no cells here."""
    is_open = lines[0].count('"') % 2 == 1
    ended = (line + "\n" for line in (lines if is_open else lines[:1]))
    reader = csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=is_open)
    try:
        cells = next(reader)
    except csv.Error:
        return [], 1
    swallows = any(len(line.split(mark)) == width for line in lines[1 : reader.line_num - 1])
    return ([], 1) if swallows else (cells, reader.line_num)


def _split(line: str, mark: str, width: int | None = None) -> list[str]:
    if len(mark) == 1:
        return line.split(mark)
    cells = re.split(mark, line.strip() if mark in (_SPACES, _BESIDE_NUMBERS) else line)
    if mark == _BESIDE_NUMBERS and len(cells) == 1:  # a header
        cells = line.split()
    elif mark == _SPACES and width and width <= WORDS_IN_A_ROW:  # the last cell may be a phrase
        cells = line.split(maxsplit=width - 1)
    return [cell.strip('"') for cell in cells]


def _delimiter(lines: list[str]) -> str:
    """The mark that most lines have. Of several, one that gives every line as many cells,
    and a word or a number in the first."""
    plain = [_INNER_COMMA.sub("", line) for line in lines]

    def marks_in(share: float, *marks: str) -> list[str]:
        counts = (sum(len(_split(line, mark)) > 1 for line in plain) for mark in marks)
        return [mark for mark, n in zip(marks, counts, strict=True) if n > share * len(lines)]

    def tidiness(mark: str) -> tuple[bool, bool]:
        rows = [row.cells or [""] for row in _rows(lines, mark, None)]
        starts = sum(is_number(row[0]) or row[0].replace(" ", "").isalpha() for row in rows)
        return usual_width(rows) is not None, starts > len(rows) / 2

    if marks := marks_in(0.5, "\t") or marks_in(0.5, *_DELIMITERS):
        return max(marks, key=tidiness)
    spaced = [cells for cells in map(str.split, lines) if len(cells) > 1]
    numbered = sum(is_number(cells[0]) or is_number(cells[-1]) for cells in spaced)
    phrases = sum(not headword(" ".join(cells).strip('"')).isalpha() for cells in spaced)
    if max(numbered, phrases) <= len(lines) / 2:
        if (marks := marks_in(0.2, "\t", *_DELIMITERS)) or numbered <= 0.2 * len(lines):
            return [*marks, "\t"][0]
    texts = [" ".join(filterfalse(is_number, cells)) for cells in spaced]
    are_words = sum(headword(text).isalpha() for text in texts) > len(texts) / 2
    return _BESIDE_NUMBERS if are_words else _SPACES
