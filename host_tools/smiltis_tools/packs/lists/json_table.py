"""JSON as a table, with a column for each name that its strings and numbers stand under."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from smiltis_sim.text_file import InputError

from .headings import WORDS_IN_A_ROW
from .table import Row

_START = re.compile(r'(?:^[ \t]*|= ?)(\[\s*["\[{]|\{\s*")', re.MULTILINE)
_MOST_NAMES = 50  # an object with more keys has them as its data


def json_rows(path: Path, lines: list[str]) -> tuple[list[Row], list[str]] | None:
    """The rows and their headings, if it is JSON or JSON Lines. Raises InputError."""
    text = "\n".join(lines)
    if not (start := _START.search(text, 0, 300)):
        return None
    if (before := text[: start.start(1)]).strip():  # a comment, a code fence or `words =`
        end = max(text.rfind("]"), text.rfind("}")) + 1
        text = "\n" * before.count("\n") + text[len(before) : end]
    text = re.sub(r"(?<=[}\]])(?=\n+[{\[])", ",", text)
    try:
        values = json.loads(f"[{text}]", parse_int=str, parse_float=str)
        entries = list(filter(None, _entries(values[0] if len(values) == 1 else values, "")))
    except json.JSONDecodeError as error:
        raise InputError(path, error.lineno, f"this is not JSON: {error.msg}") from None
    except RecursionError:
        raise InputError(path, None, "this JSON is nested too deeply") from None
    names = list(dict.fromkeys(name for entry in entries for name in entry))[:_MOST_NAMES]
    rows = [
        Row(None, [unicodedata.normalize("NFC", entry.get(name, "")).strip() for name in names])
        for entry in entries
    ]
    return rows, names if any(name.strip("0123456789") for name in names) else []


def _entries(value: Any, name: str) -> Iterator[dict[str, str]]:
    if isinstance(value, str):
        yield {name: value}
    elif isinstance(value, list):
        for item in value:
            if isinstance(item, list) and len(item) <= WORDS_IN_A_ROW:
                item = {str(number): cell for number, cell in enumerate(item, 1)}
            yield from _entries(item, name)
    elif isinstance(value, dict) and len(value) > _MOST_NAMES:
        for key, inner in value.items():
            fields = inner if isinstance(inner, dict) else {"value": inner}
            yield from _fields({"key": key} | fields)
    elif isinstance(value, dict):
        yield from _fields(value)


def _fields(fields: dict[str, Any]) -> Iterator[dict[str, str]]:
    """Its strings are one row, and whatever else it holds gives rows of its own."""
    yield {name: value for name, value in fields.items() if isinstance(value, str)}
    for name, value in fields.items():
        if not isinstance(value, str):
            yield from _entries(value, name)
