"""A stopped board's files, by way of firmware/usb_files.py."""

import binascii
import hashlib
import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

_CHUNK = 1536
_FULL = ("OSError: 28", "ENOSPC")
_DRAFT = "/flashing.tmp"


class Refusal(Exception):
    """Why the work cannot be done. `name` picks the words, and `values` fill their blanks."""

    def __init__(self, name: str, *values: "Any") -> None:
        super().__init__(name)
        self.name, self.values = name, values


class Link:
    def __init__(self, execute: "Callable[[str], Awaitable[tuple[str, str]]]") -> None:
        """`execute` runs code on the board, and gives what it printed and its traceback."""
        self._execute = execute
        self.sizes: dict[str, int] = {}  # of its files, by path. Each change keeps this true

    async def open(self, script: str) -> None:
        await self.run(script)
        self.sizes = await self.ask("sizes")

    async def run(self, code: str) -> str:
        printed, traceback = await self._execute(code)
        if traceback:
            raise Refusal("failed", traceback.strip().rpartition("\n")[2])
        return printed

    async def ask(self, function: str, *arguments: object) -> "Any":
        printed = await self.run(f"answer({function}(*{arguments!r}))")
        try:
            return json.loads(printed)
        except ValueError:
            raise Refusal("failed", printed.strip()[:80]) from None

    def files(self, folder: str) -> "list[str]":
        return sorted([path for path in self.sizes if path.startswith(folder + "/")])

    async def has(self, path: str, data: bytes) -> bool:
        if self.sizes.get(path) != len(data):
            return False
        return bool(await self.ask("digest", path) == hashlib.sha256(data).digest().hex())

    async def read(self, path: str, most: int = 1 << 24) -> bytes:
        """Nothing if there is no such file."""
        if not self.sizes.get(path):
            return b""
        return binascii.a2b_base64(await self.run(f"send({path!r}, {most})"))

    async def write(
        self, path: str, data: bytes, progress: "Callable[[int], object]" = int
    ) -> None:
        """The file changes at once and only when its new content has been verified."""
        try:
            await self.run(f"make_folders({path!r}); draft = open({_DRAFT!r}, 'wb')")
            for at in range(0, len(data), _CHUNK):
                part = data[at : at + _CHUNK]
                await self.run(f"draft.write(binascii.a2b_base64({binascii.b2a_base64(part)!r}))")
                progress(at + len(part))
            await self.run("draft.close()")
        except Refusal as refusal:
            if refusal.values[0].endswith(_FULL):
                raise Refusal("full", path) from None
            raise
        self.sizes[_DRAFT] = len(data)
        if not await self.has(_DRAFT, data):
            raise Refusal("garbled", path)
        await self.rename(_DRAFT, path)

    async def rename(self, path: str, new_path: str) -> None:
        await self.ask("os.rename", path, new_path)
        self.sizes[new_path] = self.sizes.pop(path)

    async def remove(self, path: str) -> None:
        await self.ask("os.remove", path)
        del self.sizes[path]
