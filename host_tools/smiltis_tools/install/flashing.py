"""Brings a board's files up to date, so that no moment of it leaves a broken gadget."""

import functools
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from smiltis import paths
from smiltis.device import wiring
from smiltis_sim.board.gadget import ALL_PACKS

from ..packs.origin import HEAD_BYTES, is_built_in
from ..wirings import Wiring
from . import crashes, stored
from .backups import collect
from .board_packs import BoardPacks, among
from .boards import MODELS
from .bundle import FRAMES, MAIN, OLDEST_MICROPYTHON, mpy_version, unfinished_main
from .image import DOWNLOAD
from .link import BoardError, Link
from .room import BLOCK, SAVING_BLOCKS, SPARE_BLOCKS, blocks_for, blocks_taken, those_that_fit

OLD_MAIN = "/main.py.before-smiltis"
_FOLDER = "/smiltis"
_MODULE = re.compile(r"/smiltis_(archive|heap|linked_\w+)\.mpy")  # not on every board
_ROOMY_HEAP = 215_000  # bytes. A Pico has more, and a Pico W less


class NoRoom(BoardError):
    """Nothing has been changed."""


@dataclass
class Interpreter:
    name: str
    version: tuple[int, ...]
    mpy: int
    machine: str
    heap: int

    def fault(self) -> str | None:
        number = ".".join(map(str, self.version))
        if self.name != "micropython":
            return f"The board runs {self.name}, not MicroPython. {DOWNLOAD}"
        if self.version < OLDEST_MICROPYTHON:
            return f"MicroPython {number} is too old: Smiltis needs 1.28 or later. {DOWNLOAD}"
        if self.mpy != mpy_version():
            return (
                f"MicroPython {number} reads .mpy version {self.mpy}, and Smiltis has version"
                f" {mpy_version()}. Install MicroPython 1.29, or a newer Smiltis. {DOWNLOAD}"
            )
        return None

    def board(self) -> str | None:
        """Its key in `MODELS`."""
        return next((key for key, m in MODELS.items() if self.machine.startswith(m.name)), None)

    def is_pico(self) -> bool:
        return self.board() is not None

    def is_tight(self) -> bool:
        board = self.board()
        return MODELS[board].is_tight if board else self.heap < _ROOMY_HEAP


def interpreter(link: Link) -> Interpreter:
    link.run("_i = sys.implementation")
    return Interpreter(
        *link.ask(
            "_i.name, _i.version[:3], getattr(_i, '_mpy', 0) & 255, getattr(_i, '_machine', ''),"
            " gc.mem_free() + gc.mem_alloc()"
        )
    )


def remembered_wiring(link: Link) -> Wiring | None:
    """Raises ValueError for a record that the firmware would refuse."""
    record = link.read(wiring.PATH) if link.exists(wiring.PATH) else None
    wiring.decode(record)
    return Wiring(record) if record else None


def flash(
    link: Link,
    files: Mapping[str, bytes],
    settings: Mapping[str, object],
    progress: Callable[[int, int], None],
) -> list[str]:
    """Returns the paths that changed. `progress` gets the bytes copied and the bytes to copy.
    The board keeps its wiring unless `files` has one."""
    if fault := interpreter(link).fault():
        raise BoardError(fault)
    packs = BoardPacks(link)
    files = {p: data for p, data in files.items() if not (p in packs.own and is_built_in(data))}
    changed = {path: data for path, data in files.items() if not link.has(path, data)}
    ours = [path for path in link.files(_FOLDER) if not path.startswith(paths.PACKS + "/")]
    ours += filter(_MODULE.fullmatch, ("/" + name for name in link.ask("os.listdir('/')")))
    built_in = [path for path in packs.built_in if path.rpartition("/")[2] in ALL_PACKS]
    stale = [path for path in ours + built_in if path not in files]
    _check_room(link, files, changed, ours + built_in)

    rewired = [wiring.PATH] if wiring.PATH in changed else []
    if rewired:  # first, so that after a pulled cable a plain second run knows it
        link.write(wiring.PATH, changed.pop(wiring.PATH))
    if changed or stale:
        if link.size(MAIN) and b"smiltis" not in (main := link.read(MAIN)).lower():
            link.write(OLD_MAIN, main)
        if FRAMES in changed:
            crashes.keep_explained(link)
        # From here until the last line, a start shows that the board needs flashing.
        link.write(MAIN, unfinished_main())
        for path in stale:
            link.remove(path)
        # What will be replaced makes room first. A pack's head stays, so that after a pulled
        # cable the next run still knows the board's languages.
        for path in changed:
            if path in ours:
                link.remove(path)
            elif path in built_in:
                link.write(path, link.read_start(path, HEAD_BYTES))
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
    settings = stored.language_change(kept, codes) | dict(settings)
    for path, data in stored.with_settings(kept, settings).items():
        link.write(path, data)
    return [*rewired, *changed, *stale]


def _check_room(
    link: Link, files: Mapping[str, bytes], changed: Mapping[str, bytes], replaceable: list[str]
) -> None:
    """Of the other files, old and new content are both there for a moment, one at a time."""
    blocks_now = functools.cache(lambda path: blocks_taken(link.size(path)))
    spare = SAVING_BLOCKS if replaceable else SPARE_BLOCKS

    def needed(wanted: Mapping[str, bytes]) -> int:
        gone = [path for path in replaceable if path in changed or path not in wanted]
        growth = peak = -sum(map(blocks_now, gone))
        for path in (path for path in wanted if path in changed):
            old, new = 0 if path in gone else blocks_now(path), blocks_for(wanted[path])
            growth, peak = growth + new - old, max(peak, growth + new)
        return (peak + spare) * BLOCK

    free = link.free_bytes()
    if changed and needed(files) > free:
        fitting = those_that_fit(files, lambda fewer: needed(fewer) <= free)
        raise NoRoom(
            f"The board has {free // 1024} KB free, and this needs {needed(files) // 1024} KB."
            f"{fitting} Delete other files from it with `mpremote`, or choose fewer packs"
            " (--language, --pack)."
        )
