"""Brings a board's files up to date, so that no moment of it leaves a broken gadget."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from smiltis import shelf
from smiltis_sim.board.gadget import BUILT_IN_PACKS

from ..packs.origin import is_built_in
from . import stored
from .backups import collect
from .board_packs import BoardPacks, among
from .bundle import MAIN, OLDEST_MICROPYTHON, mpy_version, unfinished_main
from .image import BLOCK, DOWNLOAD, MODELS, SPARE_BLOCKS, blocks_for
from .link import BoardError, Link

OLD_MAIN = "/main.py.before-smiltis"
_FOLDER = "/smiltis"


@dataclass
class Interpreter:
    name: str
    version: tuple[int, ...]
    mpy: int
    machine: str

    def fault(self) -> str | None:
        number = ".".join(map(str, self.version))
        if self.name != "micropython":
            return f"The board runs {self.name}, not MicroPython. {DOWNLOAD}"
        if self.version < OLDEST_MICROPYTHON:
            return f"MicroPython {number} is too old: Smiltis needs 1.28 or later. {DOWNLOAD}"
        if self.mpy != mpy_version():
            return (
                f"MicroPython {number} reads .mpy version {self.mpy}, and mpy-cross here writes"
                f" {mpy_version()}. Run `pip install mpy-cross=={number}.*` and try again."
            )
        return None

    def is_pico(self) -> bool:
        return any(self.machine.startswith(model.name) for model in MODELS.values())


def interpreter(link: Link) -> Interpreter:
    link.run("_i = sys.implementation")
    return Interpreter(
        *link.ask(
            "_i.name, _i.version[:3], getattr(_i, '_mpy', 0) & 255, getattr(_i, '_machine', '')"
        )
    )


def flash(
    link: Link,
    files: Mapping[str, bytes],
    settings: dict[str, str],
    progress: Callable[[int, int], None],
) -> list[str]:
    """Returns the paths that changed. `progress` gets the bytes copied and the bytes to copy."""
    if fault := interpreter(link).fault():
        raise BoardError(fault)
    packs = BoardPacks(link)
    files = {p: data for p, data in files.items() if not (p in packs.own and is_built_in(data))}
    changed = {path: data for path, data in files.items() if not link.has(path, data)}
    ours = [path for path in link.files(_FOLDER) if not path.startswith(shelf.FOLDER + "/")]
    built_in = [path for path in packs.built_in if path.rpartition("/")[2] in BUILT_IN_PACKS]
    stale = [path for path in ours + built_in if path not in files]
    _check_room(link, changed, stale)

    if changed or stale:
        if link.size(MAIN) and b"smiltis" not in (main := link.read(MAIN)).lower():
            link.write(OLD_MAIN, main)
        # From here until the last line, a start shows that the board needs flashing.
        link.write(MAIN, unfinished_main())
        for path in stale:
            link.remove(path)
        for path in packs.junk:
            if path in changed:
                link.rename(path, path + ".bad")
        changed.pop(MAIN, None)
        changed[MAIN] = files[MAIN]
        total, done = sum(map(len, changed.values())), 0

        def report(count: int) -> None:
            progress(done + count, total)

        for path, data in changed.items():
            link.write(path, data, report)
            done += len(data)

    kept = collect(link)
    codes = [
        *among(files),
        *among(path for path in packs.own + packs.built_in if path not in stale),
    ]
    settings = stored.language_change(kept, codes) | settings
    for path, data in stored.with_settings(kept, settings).items():
        link.write(path, data)
    return [*changed, *stale]


def _check_room(link: Link, changed: Mapping[str, bytes], stale: list[str]) -> None:
    """A file's old and new content are both there for a moment, one file at a time."""
    growth = peak = -sum(link.size(path) // BLOCK for path in stale)
    for path, data in changed.items():
        old, new = link.size(path) // BLOCK, blocks_for(data)
        growth, peak = growth + new - old, max(peak, growth + new)
    needed, free = (max(peak, growth) + SPARE_BLOCKS) * BLOCK, link.free_bytes()
    if changed and needed > free:
        raise BoardError(
            f"The board has {free // 1024} KB free, and this needs {needed // 1024} KB. Delete"
            " other files from it with `mpremote`, or choose fewer packs (--language, --pack)."
        )
