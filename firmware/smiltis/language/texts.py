"""A pack's texts, each read when it is first needed. A game shows only a third of them."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

_CHUNK = 512
_USUAL_LINE = 96
_chunk = bytearray(_CHUNK + 32)  # with room for the name of a line that begins at its end


class Texts:
    """It can be used as a dictionary, but anything other than `[name]` reads them all."""

    def __init__(self, file: "BinaryIO", offset: int, length: int) -> None:
        self._file = file
        self._start, self._end = offset, offset + length
        self._firsts: dict[int, str] = {}  # by chunk: the name of the first line after its start
        self._known: dict[str, str] = {}
        self.fallback: Callable[[str], str] | None = None  # gives a text that the pack lacks

    def __getitem__(self, name: str) -> str:
        if name not in self._known:
            if self._seek(name):
                _, self._known[name] = json.loads(self._line())
            elif self.fallback:
                self._known[name] = self.fallback(name)
        return self._known[name]

    def __setitem__(self, name: str, text: str) -> None:
        self._known[name] = text

    def __iter__(self) -> "Any":
        return iter(self.whole())

    def __len__(self) -> int:
        return len(self.whole())

    def __getattr__(self, name: str) -> "Any":
        return getattr(self.whole(), name)

    def forget(self) -> None:
        self._known = {}

    def whole(self) -> "dict[str, str]":
        self._file.seek(self._start)
        while self._file.tell() < self._end:
            name, text = json.loads(self._file.readline())
            self._known.setdefault(name, text)
        return self._known

    def _line(self) -> bytes:
        """`readline` alone takes a byte at a time."""
        line, end, _ = self._file.read(_USUAL_LINE).partition(b"\n")
        return line if end else line + self._file.readline()

    def _seek(self, name: str) -> bool:
        """The lines are in the order of their names, so their chunks can be searched by halving."""
        low, high = 0, (self._end - self._start - 1) // _CHUNK
        while low < high:
            middle = (low + high + 1) // 2
            if (self._firsts.get(middle) or self._first_name(middle)) <= name:
                low = middle
            else:
                high = middle - 1
        start, opening = self._start + low * _CHUNK, b'["' + name.encode() + b'"'
        self._file.seek(start)
        self._file.readinto(_chunk)
        at = _chunk.find(opening, 0, min(len(_chunk), self._end - start))
        self._file.seek(start + max(0, at))
        return at >= 0

    def _first_name(self, chunk: int) -> str:
        start = self._start + chunk * _CHUNK
        self._file.seek(start)
        self._file.readline()
        is_past = self._file.tell() >= self._end
        # A string that the code also has takes no heap of its own.
        name = "\x7f" if is_past else self._file.read(32)[2:].partition(b'"')[0].decode()
        self._firsts[chunk] = name
        return name
