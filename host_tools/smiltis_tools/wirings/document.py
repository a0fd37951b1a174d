"""A short TOML file whose faults are reported with their lines."""

import contextlib
import difflib
import re
import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

from smiltis_sim.text_file import InputError, read_lines

_MOST_LINES = 400  # `line_of` parses the file once for each


class Document:
    """A key is given with its table, as in "panel.sda"."""

    def __init__(self, path: Path) -> None:
        self._path = path
        lines = read_lines(path, 1)
        self._lines = [line.replace("\xa0", " ") for line in lines]  # as pasted from a web page
        if len(self._lines) > _MOST_LINES:
            raise InputError(path, _MOST_LINES + 1, "this is too long for a wiring")
        try:
            self._root = tomllib.loads("\n".join(self._lines) + "\n")
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            cause, _, place = str(error).partition(" (at ")
            found = re.match(r"line (\d+)", place)
            line = int(found[1]) if found else len(self._lines)
            advice = ' Words go in plain quotes, as in bus = "spi".' * (cause == "Invalid value")
            raise InputError(path, line, f"this is not TOML: {cause.lower()}.{advice}") from None

    def get(self, key: str, default: Any = None) -> Any:
        found = _look_up(self._root, key)
        return default if found is None else found

    def allow_only(self, table: str, keys: Collection[str]) -> None:
        """The table of the file's top level is ""."""
        found = self.get(table, {}) if table else self._root
        if not isinstance(found, dict):
            self.refuse(table, f"{table} must be a table, which begins with the line [{table}]")
        for key in found:
            if key not in keys:
                close = difflib.get_close_matches(key.lower(), keys, 1)
                advice = f"Did you mean {close[0]}?" if close else f"It has: {', '.join(keys)}"
                where = f"[{table}]" if table else "a wiring"
                self.refuse(f"{table}.{key}".lstrip("."), f"{where} has no {key!r}. {advice}")

    def line_of(self, key: str) -> int:
        """Where it ends; for a key that is missing, its table's line, or else the last.

        tomllib tells no positions, so this is the shortest start of the file that has the key.
        """
        if self.get(key) is None:
            table = key.rpartition(".")[0]
            return (
                self.line_of(table) if table else len("\n".join(self._lines).rstrip().split("\n"))
            )
        for count in range(1, len(self._lines)):
            with contextlib.suppress(tomllib.TOMLDecodeError):
                if _look_up(tomllib.loads("\n".join(self._lines[:count])), key) is not None:
                    return count
        return len(self._lines)

    def refuse(self, key: str, cause: str) -> NoReturn:
        raise InputError(self._path, self.line_of(key), cause)


def _look_up(root: dict[str, Any], key: str) -> Any:
    found: Any = root
    for part in key.split(".", 1):
        found = found.get(part) if isinstance(found, dict) else None
    return found
