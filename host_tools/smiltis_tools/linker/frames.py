"""Leads from the frames of a board's traceback back to the files that were joined."""

import ast
import json
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from .scopes import FUNCTIONS

_VERSION = 1
_FRAME = re.compile(r'File "(smiltis-\w+)"(?:, line (\d+))?, in (\S+)')
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>")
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

    @classmethod
    def decode(cls, data: bytes) -> "Frames":
        """Raises ValueError."""
        try:
            version, places = json.loads(zlib.decompress(data))
        except zlib.error as error:
            raise ValueError(error) from None
        if version != _VERSION:
            raise ValueError("it is of a newer version")
        return cls({key: Place(*place) for key, place in places.items()})

    def encode(self) -> bytes:
        return zlib.compress(self._text(), 9)

    @property
    def build(self) -> str:
        """The file that the build's tracebacks name. Another build's frames would read wrongly."""
        return f"smiltis-{zlib.crc32(self._text()):08x}"

    def explain(self, traceback: str) -> str:
        """With the real places. The frames of any other build stay as they are."""
        build, caller = self.build, None

        def real(frame: re.Match[str]) -> str:
            nonlocal caller
            file, line, name = frame.groups()
            if file != build:
                return frame[0]
            place = self.places.get(name) or self.places.get(line)
            if not place and name in _COMPREHENSIONS:  # only their own function calls these
                place = caller
            caller = place
            if not place:
                return f"In {name}, whose file this board does not record"
            function = f"{place.function}.{name}" if name.startswith("<") else place.function
            number = f", line {place.line}" if place.line else ""
            return f'File "{place.file}"{number}, in {function}'

        return _FRAME.sub(real, traceback)

    def _text(self) -> bytes:
        return json.dumps([_VERSION, self.places], separators=(",", ":"), sort_keys=True).encode()


def is_unexplained(traceback: str) -> bool:
    return bool(_FRAME.search(traceback))


def _statements(node: Any) -> list[Any]:
    """Those within it, in the order of the text."""
    blocks = [getattr(node, name, []) for name in ("body", "handlers", "orelse", "finalbody")]
    return [each for block in blocks for child in block for each in (child, *_statements(child))]
