"""The files that make a gadget of a Pico, by their paths on it."""

import functools
from collections.abc import Mapping
from pathlib import Path

from smiltis import paths
from smiltis.version import VERSION
from smiltis_sim.board.gadget import ALL_PACKS, FALLBACK
from smiltis_sim.compiler import to_mpy
from smiltis_sim.micropython_runtime import package_path

from ..linker.link import Program, link
from ..packs.origin import as_own
from ..upkeep.release import FRAMES, MAIN, UNFINISHED, VERSION_FILE

MODULE = "smiltis_linked"
LINKED = f"/{MODULE}.mpy"
OLDEST_MICROPYTHON, NEWEST_TRIED = (1, 28), (1, 29)
_LOADER, _NOTICE = "/smiltis_loader.mpy", "/smiltis_notice.py"
_STRINGS = "/smiltis/strings.txt"
_PACKAGES = ("smiltis", "adafruit_ssd1306", "adafruit_bus_device")
_EXPORTS = ("Board", "Supervisor", "tend")


def bundle(packs: Mapping[str, str], tight: bool = False) -> dict[str, bytes]:
    """`packs` gives each pack's file name and its path on the computer. `tight` is for a board
    with as little heap as a Pico W."""
    chosen = {f"{paths.PACKS}/{name}": _pack(name, path) for name, path in packs.items()}
    chosen[paths.FALLBACK] = Path(FALLBACK).read_bytes()
    return _code(tight) | chosen | {MAIN: entry("main.py").read_bytes()}


@functools.cache
def firmware(tight: bool, /) -> Program:
    return link(_find, "smiltis.app.start", _EXPORTS, MODULE, tight)


def unfinished_main() -> bytes:
    """So that a half-copied firmware says so. It can count on no other file but the wiring."""
    return UNFINISHED + b'."""\n' + _notice() + b"\n\nunfinished()\n"


def mpy_version() -> int:
    """Of the compiled files. They hold no machine code, so this is all that a board must match."""
    return _loader()[1]


def _pack(name: str, path: str) -> bytes:
    data = Path(path).read_bytes()
    return data if ALL_PACKS.get(name) == path else as_own(data)


@functools.cache
def _code(tight: bool) -> dict[str, bytes]:
    program = firmware(tight)
    return {
        _LOADER: _loader(),
        _NOTICE: _notice(),
        **{f"/{name}.mpy": data for name, data in program.compiled.items()},
        _STRINGS: "".join(text + "\n" for text in program.strings).encode(),
        FRAMES: program.frames.encode(),
        VERSION_FILE: f"{VERSION}\n".encode(),
    }


def _find(module: str) -> Path | None:
    package, *inner = module.split(".")
    if package not in _PACKAGES:
        return None
    path = package_path(package).joinpath(*inner)
    return next((p for p in (path / "__init__.py", path.with_suffix(".py")) if p.is_file()), None)


@functools.cache
def _loader() -> bytes:
    return to_mpy(entry("loader.py"), "loader.py")


def _notice() -> bytes:
    """As source, which every MicroPython reads, with the wiring's reader in place of its import."""
    reader = (package_path("smiltis") / "device/wiring.py").read_text("utf-8")
    lines = entry("notice.py").read_text("utf-8").splitlines(keepends=True)
    return "".join(reader if line.startswith("from smiltis.") else line for line in lines).encode()


def entry(name: str) -> Path:
    """It lies beside the package in a checkout, and in a folder of its own in the wheel."""
    beside = package_path("smiltis").parent
    return (beside / "smiltis_entry" if (beside / "smiltis_entry").is_dir() else beside) / name
