"""Finds the words and their frequencies in a table whose layout nobody has told us."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

_SAMPLE = 4000
_NUMBER = re.compile(r"[0-9][0-9.,'’_ \u00a0\u202f]*([eE][-+]?[0-9]+)?|[.,][0-9]+")
_GROUPING = re.compile(r"['’_ \u00a0\u202f%]")
_IN_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([.,][0-9]{3})+|[0-9]+")
_INNER_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")  # as in `kaķis 1,5`
_RANK_HEADINGS = {"rank", "id", "no", "nr", "#", "n", "№", "index", "length", "len"}
_WORD_HEADINGS = {"word", "words", "lemma", "term", "vārds", "vārdi", "слово", "слова", "лемма"}
_WORDS_IN_A_ROW = 8  # a line with more is a run of words, not a row of a table


@dataclass
class Layout:
    delimiter: str | None  # None: spaces
    word: int | None  # None: every cell is a word
    frequency: int | None = None
    in_thousands: bool = False  # 1,234 and 1.234 are both 1234
    first_row: int = 0  # what stands above it is title and header

    def cells(self, line: str) -> list[str]:
        if self.delimiter is None:
            return [cell.strip('"') for cell in line.split()]
        if '"' in line and len(line) < csv.field_size_limit():
            cells = next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True))
        else:
            cells = line.split(self.delimiter)
        return [cell.strip() for cell in cells]

    def entries(self, line: str) -> Iterator[tuple[str, float | None]]:
        """The line's words, each with its frequency if it has one."""
        cells = self.cells(line)
        if self.word is None:
            yield from ((cell, None) for cell in cells if cell)
        elif any(cells):
            word = cells[self.word] if self.word < len(cells) else ""
            yield word or line.strip(), self._number(cells)

    def _number(self, cells: list[str]) -> float | None:
        if self.frequency is None or self.frequency >= len(cells):
            return None
        text = _GROUPING.sub("", unicodedata.normalize("NFKC", cells[self.frequency]))
        if self.in_thousands:
            text = text.replace(",", "").replace(".", "")
        elif "," in text:  # of two marks, the later one is the decimal one
            comma = text.rfind(",") > text.rfind(".")
            text = text.replace(".", "").replace(",", ".") if comma else text.replace(",", "")
        try:
            return float(text) if text[:1].isdigit() or text[:1] == "." else None
        except ValueError:
            return None


def is_content(line: str) -> bool:
    return bool(line.strip(" \t,;")) and not line.lstrip().startswith("# ")


def find_layout(lines: list[str]) -> Layout:
    step = max(1, len(lines) // _SAMPLE)
    sample = [line for line in lines[:50] + lines[50::step] if is_content(line)]
    layout = Layout(_delimiter(sample), 0)
    rows = [layout.cells(line) for line in sample]
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 1
    if sum(len(row) for row in rows) > _WORDS_IN_A_ROW * len(rows) and not any(
        _is_number(cell) for cell in rows[-1]
    ):
        return Layout(layout.delimiter, None)
    columns = [[row[at] for row in rows if at < len(row) and row[at]] for at in range(width)]
    word = max(range(width), key=lambda at: len({c for c in columns[at] if c.isalpha()}))
    layout.word = word

    numeric = [at for at, cells in enumerate(columns) if _mostly(list(map(_is_number, cells)))]
    headings: list[str] = []
    for number, line in enumerate(lines[:20]):
        cells = [cell.lower() for cell in layout.cells(line)] + [""] * width
        if any(_is_number(cells[at]) for at in numeric):
            break
        if is_content(line) and (numeric or cells[word] in _WORD_HEADINGS and number < 3):
            layout.first_row, headings = number + 1, cells
    else:
        layout.first_row = 0 if numeric else layout.first_row
    for at in numeric:
        if not (headings and headings[at].strip(".") in _RANK_HEADINGS or _counts_up(columns[at])):
            numbers = [_GROUPING.sub("", cell) for cell in columns[at] if _is_number(cell)]
            layout.frequency = at
            layout.in_thousands = all(map(_IN_THOUSANDS.fullmatch, numbers))
            break
    return layout


def _delimiter(sample: list[str]) -> str | None:
    for mark in ("\t", ";", "|"):
        if _mostly([mark in line for line in sample]):
            return mark
    if _mostly(["," in _INNER_COMMA.sub("", line) for line in sample]):
        return ","
    return None if _mostly([" " in line.strip() for line in sample]) else "\t"


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.removesuffix("%")))


def _mostly(verdicts: list[bool]) -> bool:
    return sum(verdicts) > len(verdicts) / 2


def _counts_up(cells: list[str]) -> bool:
    """Row numbers, or a rank."""
    numbers = [int(cell.rstrip(".")) for cell in cells[:40] if cell.rstrip(".").isdecimal()]
    return _mostly([b == a + 1 for a, b in zip(numbers, numbers[1:], strict=False)])
