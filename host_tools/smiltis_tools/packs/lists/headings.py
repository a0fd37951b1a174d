"""The headings that are known, and the row that holds a table's."""

import re
from itertools import takewhile
from pathlib import Path

from smiltis_sim.text_file import read_toml

from .numbers import is_number

WORDS_IN_A_ROW = 8  # a line with more may be a run of words, and no row of a table
_NAMES = read_toml(Path(__file__).with_suffix(".toml"))[0]
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_HEADER_WITHIN = 20  # rows
_LONGEST = 5  # words: more make a sentence


def kind_of(heading: str) -> str | None:
    """One of the kinds in headings.toml."""
    parts = re.findall(r"[^\W\d_]+|[#№]", heading.lower())
    kinds = {_KINDS.get(part) for part in parts if len(parts) <= _LONGEST}
    return _KINDS.get("_".join(parts)) or next((kind for kind in _NAMES if kind in kinds), None)


def is_plain(heading: str) -> bool:
    """`frequency` is, and `spoken frequency` is not."""
    return heading.lower().replace(" ", "_") in _KINDS


def find_header(
    rows: list[list[str]], width: int | None, numeric: dict[int, int], named: set[str]
) -> tuple[int, list[str]]:
    """How many rows are titles and header, and the headings. `numeric` has each column of numbers
    with its count of filled cells, and `named` the headings that the user gave."""
    place = _header_place(rows[:_HEADER_WITHIN], width, list(numeric), named)
    if place is not None and (len(rows) > 1 or len(rows[0]) <= WORDS_IN_A_ROW):
        if len(rows[place]) > max(map(len, rows[place + 1 :]), default=WORDS_IN_A_ROW):
            return place + 1, []  # spaces within headings hide which column each stands over
        # R gives its row numbers no heading.
        is_short = len(rows[place]) + 1 == width and 0 in numeric and is_plain(rows[place][0])
        return place + 1, [""] * (is_short and kind_of(rows[place][0]) == "word") + rows[place]
    full = [at for at, filled in numeric.items() if filled >= 0.75 * len(rows)]
    for place, row in enumerate(rows[:_HEADER_WITHIN] if full else []):
        if any(row[at] for at in full if at < len(row)) or (len(row) > 1 and all(row[:-1])):
            return place, []
    return 0, []


def _header_place(
    rows: list[list[str]], width: int | None, numeric: list[int], named: set[str]
) -> int | None:
    over_numbers = [[row[at] for at in numeric if at < len(row) and row[at]] for row in rows]
    for place, row in enumerate(rows):
        if any(map(is_plain, over_numbers[place])) and sum(map(bool, row)) > 1:
            return place
    above = list(takewhile(lambda at: not any(map(is_number, over_numbers[at])), range(len(rows))))
    for place, row in enumerate(rows[: len(above)]):
        spans = not numeric or max(numeric) < len(row) <= (width or len(row))
        is_first = all(_is_title(earlier, row) for earlier in rows[:place])
        if named & set(map(str.lower, row)) or (spans and is_first and _is_known(row)):
            return place
    return max((place for place in above if over_numbers[place]), default=None)


def _is_known(row: list[str]) -> bool:
    """One heading such as `note` could as well be the list's first word, and a long line of words
    has a few of them by chance."""
    cells = [cell for cell in row if cell]
    cells = cells if len(cells) <= WORDS_IN_A_ROW else cells[:3]
    known = [cell for cell in cells if kind_of(cell)]
    return len(known) >= max(2, len(cells) / 2) or any(
        is_plain(cell) and kind_of(cell) == "word" for cell in known
    )


def _is_title(row: list[str], header: list[str]) -> bool:
    filled, headings = ([cell for cell in each if cell] for each in (row, header))
    if len(filled) == 1 == len(headings):
        return not (filled[0].isalpha() and filled[0].islower())
    return len(filled) < len(headings)
