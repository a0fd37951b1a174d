"""The files that make a gadget of a Pico, by their paths on it."""

import functools
import struct
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from smiltis import paths
from smiltis.device.wiring import ABSENT, decode
from smiltis_sim.board.gadget import ALL_PACKS, FALLBACK
from smiltis_sim.compiler import to_mpy
from smiltis_sim.micropython_runtime import package_path

from ..linker.link import link
from ..packs.origin import as_own

MAIN = "/main.py"
OLDEST_MICROPYTHON = (1, 28)
_LOADER, _ARCHIVE = "/smiltis_archive.mpy", "/smiltis/code.bin"
_HEAP, _LINKED = "/smiltis_heap.mpy", "/smiltis_linked.mpy"
# What main.py takes from the linked firmware, and what the emulated chip changes and reads in it.
_EXPORTS = (
    "smiltis.app.start:Board",
    "smiltis.app.start:Supervisor",
    "smiltis.app.start:tend",
    "smiltis.device.entropy:fresh_seed",
)
_ATTRIBUTES = ("run",)
_FOR_THE_PAGE = ("describe",)  # a view in words, for a screen reader
# Makes the firmware importable at a board's prompt, as main.py does.
MOUNT = f"import smiltis_archive; smiltis_archive.mount({_ARCHIVE!r})\n"


def bundle(packs: Mapping[str, str]) -> dict[str, bytes]:
    """`packs` gives each pack's file name and its path on the computer."""
    chosen = {f"{paths.PACKS}/{name}": _pack(name, path) for name, path in packs.items()}
    chosen[paths.FALLBACK] = Path(FALLBACK).read_bytes()
    return _code() | chosen | {MAIN: _entry("main.py").read_bytes()}


def unfinished_main(record: bytes | None = None) -> bytes:
    """For the wiring with this record."""
    fields = {k: v for k, v in vars(decode(record)).items() if v != ABSENT and k != "buttons"}
    source = _entry("unfinished.py").read_bytes()
    return source.replace(b"WIRING: dict = {}", f"WIRING = {fields}".encode())


def is_unfinished(main: bytes) -> bool:
    """Whether a main.py that begins so is the stand-in, for whichever wiring."""
    return main.startswith(unfinished_main().splitlines()[0])


def mpy_version() -> int:
    """Of the compiled files. They hold no machine code, so this is all that a board must match."""
    return _code()[_LOADER][1]


def compiled(source: Path, name: str) -> bytes:
    """`name` is what tracebacks will call it."""
    return to_mpy(source, name, _without_type_imports)


def _pack(name: str, path: str) -> bytes:
    data = Path(path).read_bytes()
    return data if ALL_PACKS.get(name) == path else as_own(data)


def _without_type_imports(text: str) -> str:
    """Each name costs the chip heap and a third of a millisecond. No line moves."""
    text = text.replace("TYPE_CHECKING = False\n", "\n")
    return text.replace("if TYPE_CHECKING:", "if False:")


@functools.cache
def _code() -> dict[str, bytes]:
    files: dict[str, bytes] = {}  # by path, as in a checkout
    for package in ("smiltis", "adafruit_ssd1306", "adafruit_bus_device"):
        root = package_path(package)
        for source in sorted(root.rglob("*.py")) if root.is_dir() else [root]:
            path = source.relative_to(root.parent).with_suffix(".mpy").as_posix()
            files[path] = compiled(source, _module_name(path))
    modules = {_module_name(path): data for path, data in files.items()}
    return {
        _LOADER: compiled(_entry("archive.py"), "archive.py"),
        _ARCHIVE: _archive(files),
        _HEAP: modules["smiltis.app.heap"],
        _LINKED: link(modules.get, _EXPORTS, _ATTRIBUTES, _FOR_THE_PAGE),
    }


def _module_name(path: str) -> str:
    return path.removesuffix(".mpy").removesuffix("/__init__").replace("/", ".")


def _archive(files: Mapping[str, bytes]) -> bytes:
    table: dict[str, int] = {}
    modules, folders = b"", {f"/{PurePosixPath(path).parent}" for path in files}
    for path, module in files.items():
        table[f"/{path}"] = len(modules)
        modules += module
    rows = [struct.pack("<II", zlib.crc32(path.encode()), at) for path, at in table.items()]
    listing = b"".join(rows)
    # The loader searches the table as bytes, so no row's key may also lie across earlier rows.
    assert all(listing.find(row[:4]) == n * len(row) for n, row in enumerate(rows))
    return f"{len(listing)} {' '.join(sorted(folders))}\n".encode() + listing + modules


def _entry(name: str) -> Path:
    """It lies beside the package in a checkout, and in a folder of its own in the wheel."""
    beside = package_path("smiltis").parent
    return (beside / "smiltis_entry" if (beside / "smiltis_entry").is_dir() else beside) / name
