"""Brings a board's files up to date, so that no moment of it leaves a broken gadget."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from smiltis import shelf
from smiltis_sim.board.gadget import BUILT_IN_PACKS

from . import stored
from .bundle import MAIN, OLDEST_MICROPYTHON, mpy_version, unfinished_main
from .image import BLOCK, DOWNLOAD, MODELS
from .link import BoardError, Link

OLD_MAIN = "/main.py.before-smiltis"
_SPARE_BLOCKS = 24  # for folders, and for the saves to come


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
    changed = {path: data for path, data in files.items() if not link.has(path, data)}
    present = link.files("/")
    stale = [path for path in present if path not in files and _is_ours(path)]
    _check_room(link, changed, present)

    if changed or stale:
        if MAIN in present and b"smiltis" not in link.read(MAIN).lower():
            link.write(OLD_MAIN, link.read(MAIN))
        # From here until the last line, a start shows that the board needs flashing.
        link.write(MAIN, unfinished_main())
        for path in stale:
            link.remove(path)
        changed.pop(MAIN, None)
        changed[MAIN] = files[MAIN]
        total, done = sum(map(len, changed.values())), 0

        def report(count: int) -> None:
            progress(done + count, total)

        for path, data in changed.items():
            link.write(path, data, report)
            done += len(data)

    kept = {path: link.read(path) for path in link.files(stored.FOLDER)} if settings else {}
    for path, data in stored.with_settings(kept, settings).items():
        link.write(path, data)
    return [*changed, *stale]


def _is_ours(path: str) -> bool:
    """A user's own packs are theirs."""
    if path.startswith(shelf.FOLDER + "/"):
        return path.rpartition("/")[2] in BUILT_IN_PACKS
    return path.startswith("/smiltis/")


def _check_room(link: Link, changed: Mapping[str, bytes], present: list[str]) -> None:
    """A file's old and new content are both there for a moment, one file at a time."""
    growth = peak = 0
    for path, data in changed.items():
        old = link.ask(f"os.stat({path!r})[6]") // BLOCK if path in present else 0
        new = len(data) * 129 // 128 // BLOCK + 1  # littlefs keeps a few links in each block
        growth, peak = growth + new - old, max(peak, growth + new)
    needed, free = (max(peak, growth) + _SPARE_BLOCKS) * BLOCK, link.free_bytes()
    if changed and needed > free:
        raise BoardError(
            f"The board has {free // 1024} KB free, and this needs {needed // 1024} KB. Delete"
            " other files from it with `mpremote`, or choose fewer packs with --language."
        )
