"""This version of Smiltis, as a tool has it to put on a board."""

from .wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

MAIN = "/main.py"
FRAMES = "/smiltis/frames.bin"  # for the doctor, who may be of another version
VERSION_FILE = "/smiltis/version.txt"
UNFINISHED = b'"""Stands in for main.py while `smiltis flash` works'  # how that main.py begins


class Release:
    def __init__(
        self,
        facts: "dict[str, Any]",
        code: "Callable[[bool], Awaitable[dict[str, bytes]]]",
        pack: "Callable[[str], Awaitable[bytes]]",
    ) -> None:
        """`facts` are from install/this_release.py. `code` gives the firmware's files by their
        paths, of the tight build or the plain. `pack` gives a built-in language's."""
        self.code, self.pack = code, pack
        self.boards: dict[str, dict[str, Any]] = facts["boards"]
        self.oldest, self.mpy = tuple(facts["oldest"]), int(facts["mpy"])
        self.languages: list[str] = facts["languages"]
        self.usual_languages: list[str] = facts["usual_languages"]
        self.text_names: list[str] = facts["text_names"]
        self.scripts: dict[str, str] = facts["scripts"]
        self._wirings: dict[str, str] = facts["wirings"]

    def wiring(self, name: str) -> Wiring:
        return Wiring(bytes.fromhex(self._wirings[name]))
