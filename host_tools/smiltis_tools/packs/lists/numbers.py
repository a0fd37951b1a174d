"""Numbers as spreadsheets write them, and whether a column of them can be frequencies."""

import re
import statistics
import unicodedata
from itertools import pairwise

_NUMBER = re.compile(r"\d[\d.,'’_ \u00a0\u202f]*([eE][-+]?\d+)?%?|[.,]\d+%?")
_GROUPING = re.compile(r"['’_ \u00a0\u202f%]")
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,]\d{3})+|\d+")
_MOST_GRADES = 20
_ENOUGH_TO_JUDGE = 20  # numbers


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def values_of(cells: list[str]) -> list[float | None]:
    """The whole column shows whether 1,234 is a fraction."""
    numbers = [_GROUPING.sub("", cell) for cell in cells if is_number(cell)]
    fractions = [number for number in numbers if not _IN_THOUSANDS.fullmatch(number)]
    marks = {mark for number in fractions for mark in re.findall("[.,]", number)[-1:]}
    return [_value(cell, marks) if cell else None for cell in cells]


def _value(cell: str, decimal_marks: set[str]) -> float | None:
    text = _GROUPING.sub("", unicodedata.normalize("NFKC", cell))
    if _IN_THOUSANDS.fullmatch(text) and decimal_marks.isdisjoint(text):
        text = text.replace(",", "").replace(".", "")
    elif "," in text:  # of two marks, the later one is the decimal one
        comma = text.rfind(",") > text.rfind(".")
        text = text.replace(".", "").replace(",", ".") if comma else text.replace(",", "")
    try:
        return float(text) if text[:1].isdigit() or text[:1] == "." else None
    except ValueError:
        return None


def counts_rows(values: list[float]) -> bool:
    steps = [b == a + 1 for a, b in pairwise(values[:40])]
    return len(values) > 2 and sum(steps) > len(steps) / 2


def rises(values: list[float]) -> bool:
    """But for a few, such as a total."""
    steps = [b > a for a, b in pairwise(values) if a != b]
    return bool(steps) and sum(steps) >= 0.95 * len(steps)


def agree(first: list[float | None], second: list[float | None]) -> bool:
    """Whether two columns put the rows in one order, as a count and its percentage do."""
    pairs = sorted(
        (a, b) for a, b in zip(first, second, strict=True) if a is not None and b is not None
    )
    return all(a[1] <= b[1] for a, b in pairwise(pairs))


def doubt(cells: list[float | None], words: list[str], rows: int, is_headed: bool) -> str | None:
    """Why these words' numbers, from a table of so many `rows`, may not be frequencies."""
    values = [value for value in cells if value is not None]
    if not is_headed and len(values) < len(cells) / 2:
        return "most rows have none"
    if not is_headed and len(set(values)) <= min(_MOST_GRADES, len(values) / 2):
        return "they look like grades"
    if len(values) < _ENOUGH_TO_JUDGE:
        return None
    middle, least, most = statistics.median(values), min(values), max(values)
    # A falling column is plain, and so is one with a few words far above the rest.
    is_plain = is_headed or rises(values[::-1]) or most > 20 * middle
    if not is_plain and all(value.is_integer() for value in values):
        if rises(values) or (len(set(values)) == len(values) and 10 * least < most <= 2 * rows):
            return "they look like ranks"
        if 1000 <= least <= most <= 2100:
            return "they look like years"
    # In every language the commoner words are the shorter ones.
    sides = [(value > middle) - (value < middle) for value in values]
    lengths = [len(word) for word, cell in zip(words, cells, strict=True) if cell is not None]
    vary = len(set(sides)) > 1 and len(set(lengths)) > 1
    if vary and statistics.correlation(sides, lengths) > max(0.1, 4 / len(values) ** 0.5):
        return "longer words have higher ones"
    return None
