"""A pack's texts, each read when it is first needed. A game shows only a third of them."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

_CHUNK = 1024  # a worn heap has no gap for them all


class Texts:
    """It can be used as a dictionary, but anything other than `[name]` reads them all."""

    def __init__(self, file: "BinaryIO", offset: int, length: int) -> None:
        self._file = file
        self._start, self._end = offset, offset + length
        self._known: dict[str, str] = {}
        self.fallback: Callable[[str], str] | None = None  # gives a text that the pack lacks

    def __getitem__(self, name: str) -> str:
        if name not in self._known:
            if self._seek(name):
                _, self._known[name] = json.loads(self._file.readline())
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

    def _seek(self, name: str) -> bool:
        opening = b'["' + name.encode() + b'"'
        for start in range(self._start, self._end, _CHUNK):
            self._file.seek(start)
            at = self._file.read(min(_CHUNK + len(opening), self._end - start)).find(opening)
            if at >= 0:
                self._file.seek(start + at)
                return True
        return False
