"""The table that leads from a board's traceback back to the files that were joined."""

import ast
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from ..upkeep.crashes import TABLE_VERSION, build_name
from .scopes import FUNCTIONS

_Node = TypeVar("_Node", bound=ast.AST)


class Place(NamedTuple):
    file: str
    function: str
    line: int


def mark(node: Any, place: Place) -> None:
    node.place = place


def place_of(node: ast.AST) -> Place | None:
    return getattr(node, "place", None)


def copy_mark(old: ast.AST, new: _Node) -> _Node:
    if place := place_of(old):
        mark(new, place)
    return new


@dataclass
class Frames:
    """A build with line numbers is looked up by those, and one without by its functions' names."""

    places: dict[str, Place]

    @classmethod
    def by_line(cls, files: Iterable[tuple[ast.Module, str]]) -> "Frames":
        """Each tree with its text, which has the same statements in the same order."""
        pairs = [
            pair
            for tree, text in files
            for pair in zip(_statements(tree), _statements(ast.parse(text)), strict=True)
        ]
        places: dict[str, Place] = {}
        for ours, written in pairs:
            if place := place_of(ours):
                decorators = getattr(written, "decorator_list", [])
                places |= {str(each.lineno): place for each in [*decorators, written]}
        return cls(places)

    @classmethod
    def by_name(cls, tree: ast.Module) -> "Frames":
        functions = [node for node in _statements(tree) if isinstance(node, FUNCTIONS)]
        return cls({f.name: place._replace(line=0) for f in functions if (place := place_of(f))})

    def encode(self) -> bytes:
        return zlib.compress(self._text(), 9)

    @property
    def build(self) -> str:
        """The file that the build's tracebacks name. Another build's frames would read wrongly."""
        return build_name(self._text())

    def _text(self) -> bytes:
        return json.dumps(
            [TABLE_VERSION, self.places], separators=(",", ":"), sort_keys=True
        ).encode()


def _statements(node: Any) -> list[Any]:
    """Those within it, in the order of the text."""
    blocks = [getattr(node, name, []) for name in ("body", "handlers", "orelse", "finalbody")]
    return [each for block in blocks for child in block for each in (child, *_statements(child))]
