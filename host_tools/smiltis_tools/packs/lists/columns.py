"""Finds a table's words and frequencies: by the user's choice, by its headings, or by the one
reading that it allows. Where it allows two, it asks."""

import re
from dataclasses import dataclass
from functools import cached_property

from . import numbers
from .headings import WORDS_IN_A_ROW, is_plain, kind_of
from .question import Question
from .spelling import headword

_MOST_COLUMNS, _MOST_SHOWN = 100, 8
_SHORT_ENTRY = re.compile(r"[^\W\d_][^\s\d]*( [^\s\d]+){0,2}")


@dataclass(frozen=True)
class Choice:
    """What the user said, in lower case. A column is its number, from 1, or its heading."""

    word: str | None = None  # or `all`
    frequency: str | None = None  # or `none`
    rank: str | None = None
    order: str | None = None  # `file` or `length`

    @property
    def numbers(self) -> str | None:
        return self.rank or (None if self.frequency == "none" else self.frequency)


@dataclass(eq=False)
class Column:
    at: int
    heading: str
    cells: list[str]  # one for each row of a sample, so some are empty

    def __post_init__(self) -> None:
        self.name = f"column {self.at + 1}" + f" {self.heading[:30]!r}" * bool(self.heading)
        self.kind = kind_of(self.heading)
        self.filled = list(filter(None, self.cells))
        known = [cell for cell in self.filled if cell.lower() not in ("-", "–", "n/a", "na")]
        self.is_numeric = sum(map(numbers.is_number, known)) > len(known) / 2
        self.values = numbers.values_of(self.cells)
        self.numbers = [value for value in self.values if value is not None]

    @cached_property
    def words(self) -> set[str]:
        """Its different entries that are a word, or a word with a little beside it."""
        return set(filter(_SHORT_ENTRY.fullmatch, map(headword, map(str.lower, self.filled))))


def columns_of(rows: list[list[str]], headings: list[str]) -> list[Column]:
    return [
        Column(at, "".join(headings[at : at + 1]), ["".join(row[at : at + 1]) for row in rows])
        for at in range(min(_MOST_COLUMNS, max(map(len, rows), default=1)))
    ]


def word_column(columns: list[Column], choice: Choice) -> Column | None:
    """None if every cell is a word."""
    if choice.word == "all" and choice.numbers:
        raise Question("--word-column all leaves no column for numbers")
    if choice.word:
        return None if choice.word == "all" else _named(choice.word, "--word-column", columns)
    if not choice.numbers and _is_run_of_words(columns):
        return None
    fullest = max(columns, key=lambda column: len(column.words))
    # A column of tags has few different entries; one of dictionary forms may have a tenth.
    least = min(len(fullest.words) / 2, max(100, len(fullest.words) / 10))
    wordy = [c for c in columns if len(c.words) > least or _has_rows_of_its_own(c, fullest)]
    headed = [c for c in columns if c.kind == "word" and c.words and not c.is_numeric]
    possible = [c for c in columns if c in headed or (c in wordy and c.kind != "other")]
    possible = possible or wordy or columns[:1]
    # Beside a heading that is not known, a later `word` may be the translation.
    if headed == possible[:1] or all(column.words == possible[0].words for column in possible):
        return possible[0]
    advice = "Choose with --word-column NUMBER, or take every cell with --word-column all."
    raise _ask("more than one column could be the words.", possible, advice)


def number_column(
    columns: list[Column], word: Column, choice: Choice, rows: int
) -> tuple[Column | None, bool]:
    """The column that says which words are familiar, and whether it holds ranks."""
    if choice.numbers:
        flag = "--rank-column" if choice.rank else "--frequency-column"
        if not (named := _named(choice.numbers, flag, columns)).numbers:
            raise _ask(f"{flag} {choice.numbers}: it has no numbers.", columns, "Choose another.")
        return named, bool(choice.rank)
    if choice.frequency or choice.order:
        return None, False
    varied = [c for c in columns if c.is_numeric and c is not word and len(set(c.numbers)) > 1]
    possible = [column for column in varied if _may_be_frequencies(column, word)]
    headed = [column for column in possible if column.kind == "frequency"]
    possible = [column for column in headed if is_plain(column.heading)] or headed or possible
    doubts = {c: numbers.doubt(c.values, word.cells, rows, c.kind == "frequency") for c in possible}
    ranks = [] if possible else [column for column in varied if column.kind == "rank"]
    likely = ranks or [column for column in possible if not doubts[column]]
    if likely and all(numbers.agree(likely[0].values, other.values) for other in likely[1:]):
        # Ranks that rise down the file say no more than its order does.
        return None if ranks and numbers.rises(ranks[0].numbers) else likely[0], bool(ranks)
    if not (shown := likely or possible):
        return None, False
    raise _ask(
        f"more than one column could be the {'ranks' if ranks else 'frequencies'}."
        if len(shown) > 1
        else f"these numbers may not be frequencies: {doubts[shown[0]]}.",
        shown,
        "Give --frequency-column NUMBER if the highest number is the most familiar word,\n"
        "--rank-column NUMBER if the lowest is, or --frequency-column none.",
    )


def _is_run_of_words(columns: list[Column]) -> bool:
    cells, rows = [cell for column in columns for cell in column.filled], len(columns[0].cells)
    if any(c.heading for c in columns) or sum(map(numbers.is_number, cells)) >= len(cells) / 20:
        return False
    if len(cells) <= WORDS_IN_A_ROW * rows:
        return rows == 1 and len(cells) > 2
    # A table's tags, and the small words of its definitions, come again and again.
    return rows < 3 or len(set(cells)) > 0.7 * len(cells)


def _has_rows_of_its_own(column: Column, other: Column) -> bool:
    """As each of two lists in one JSON file has, however much longer the other is."""
    alone = {cell for cell, beside in zip(column.cells, other.cells, strict=True) if not beside}
    return len(column.words.intersection(map(str.lower, alone))) >= 10


def _may_be_frequencies(column: Column, word: Column) -> bool:
    share = len(column.numbers) / len(column.cells)
    is_nearly_empty = share < 0.1 or (share < 0.5 and len(set(column.numbers)) < 10)
    return (
        (column.kind == "frequency" or not is_nearly_empty)
        and column.kind not in ("rank", "other")
        and not numbers.counts_rows(column.numbers)
        and column.values != list(map(len, word.cells))
    )


def _named(name: str, flag: str, columns: list[Column]) -> Column:
    found = [column for column in columns if name == str(column.at + 1)]
    found = found or [column for column in columns if name == column.heading.lower()]
    if len(found) != 1:
        cause = "several columns have that heading" if found else "there is no such column"
        raise _ask(f"{flag} {name}: {cause}.", found or columns, "Give a column's number.")
    return found[0]


def _ask(cause: str, columns: list[Column], advice: str) -> Question:
    lines = [cause]
    for column in columns[:_MOST_SHOWN]:
        values = ", ".join(repr(cell[:25]) for cell in list(dict.fromkeys(column.filled))[:4])
        lines.append(f"  {column.name}: {values}")
    if len(columns) > _MOST_SHOWN:
        lines.append(f"  and {len(columns) - _MOST_SHOWN} more")
    return Question("\n".join([*lines, advice]))
