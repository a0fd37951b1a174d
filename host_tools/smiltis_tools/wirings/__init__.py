"""Wirings: the built-in ones, and the reader that checks one and encodes it for the board."""

from pathlib import Path

from smiltis_sim.text_file import InputError

from ..upkeep.wiring import Wiring
from .reader import read_wiring

__all__ = ["DEFAULT", "FOLDER", "NAMES", "Wiring", "built_in", "named", "read_wiring"]

FOLDER = Path(__file__).parent
DEFAULT = "handheld"
NAMES = ("handheld", "handheld-spi", "pico-w", "pico-w-spi", "zero", "macropad")


def built_in(name: str, board: str | None = None) -> Wiring:
    return read_wiring(FOLDER / f"{name}.toml", board, name)


def named(name_or_path: str, board: str | None = None) -> Wiring:
    """A built-in wiring or a maker's file, which must suit `board`. Raises InputError."""
    if name_or_path.lower() in NAMES:
        return built_in(name_or_path.lower(), board)
    path = Path(name_or_path)
    if not path.suffix and not path.is_file():
        cause = f"there is no such wiring. Name a TOML file, or one of: {', '.join(NAMES)}"
        raise InputError(path, None, cause)
    return read_wiring(path, board)
