"""Cuts the gadget's fonts from BDF files and from the project's own drawings."""

import functools
import gzip
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bdflib import reader

from smiltis.language.font import ADVANCE

_FOLDER = Path(__file__).parent / "fonts"
UNKNOWN = "?"

Ink = frozenset[tuple[int, int]]  # (x, y), with y counted down from the top of the line


@dataclass(frozen=True)
class Face:
    file: str | None
    height: int
    baseline: int  # rows above it
    capital: int  # a capital's height
    gap: int  # between letters
    space: int


TINY = Face("5x8", height=8, baseline=7, capital=6, gap=1, space=3)
SMALL = Face("6x10", height=10, baseline=8, capital=7, gap=1, space=3)
MEDIUM = Face("ter-u16b", height=15, baseline=12, capital=10, gap=1, space=4)
SCORE = Face("ter-u22b", height=15, baseline=15, capital=15, gap=1, space=4)
LARGE = Face("ter-u32b", height=32, baseline=26, capital=20, gap=2, space=8)
PICTURES = Face(None, height=8, baseline=0, capital=0, gap=1, space=0)


def cut(face: Face, characters: Iterable[str]) -> tuple[str, bytes]:
    """The characters in their order, and their glyphs as `smiltis.language.font` reads them."""
    wanted = sorted(set(characters) - {UNKNOWN})
    order = [UNKNOWN, *wanted] if face.file and face is not SCORE else wanted
    return "".join(order), b"".join(_encode(face, character) for character in order)


def width(face: Face, line: str) -> int:
    return sum(_encode(face, character)[ADVANCE] for character in line) - face.gap


def lacking(text: str) -> list[str]:
    """The characters that some font of letters cannot draw."""
    fonts = [_font(face.file) for face in (TINY, SMALL, MEDIUM, LARGE) if face.file]
    drawn = {character for character, kind in _drawings() if kind in ("icon", "stop")}
    return [
        c for c in text if c not in drawn and not (c.isprintable() and all(c in f for f in fonts))
    ]


def picture_characters() -> list[str]:
    return [character for character, kind in _drawings() if kind == "picture"]


@functools.cache
def _encode(face: Face, character: str) -> bytes:
    ink = _ink(face, character)
    if not ink:
        return bytes((face.space, 0, 0, 0, 0))
    left, top, width, height = _bounds(ink)
    # Digits share one width, so that a running number stands still.
    cell = _bounds(_ink(face, "0"))[2] if character.isdigit() else width
    cell = max(cell, width)
    rows = bytearray(width * ((height + 7) // 8))
    for x, y in ink:
        rows[(y - top) // 8 * width + x - left] |= 1 << (y - top) % 8
    return bytes((cell + face.gap, (cell - width) // 2, max(0, top), width, height)) + rows


def _bounds(ink: Ink) -> tuple[int, int, int, int]:
    xs, ys = [x for x, _ in ink], [y for _, y in ink]
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _ink(face: Face, character: str) -> Ink:
    if face.file is None:
        return _drawings()[character, "picture"]
    for kind in ("bold", "icon") if face.capital >= MEDIUM.capital else ("icon", "stop"):
        if drawing := _drawings().get((character, kind)):
            rows = max(y for _, y in drawing) + 1
            is_stop = (character, "stop") in _drawings()
            top = face.baseline - (rows if is_stop else (face.capital + rows + 1) // 2)
            return frozenset((x, y + top) for x, y in drawing)
    ink = _font(face.file)[character]
    if character == "0" and face.capital >= MEDIUM.capital:
        ink = _without_slash(ink)
    if face is SCORE:
        ink |= {(x, y + 1) for x, y in ink}  # its level strokes are thin
    return frozenset((x, face.baseline - 1 - y) for x, y in ink)


def _without_slash(zero: Ink) -> Ink:
    """From across a table a slashed zero reads as an eight. Keep what its mirror image shares."""
    left, top, width, height = _bounds(zero)
    wall = next(x for x in range(width) if (left + x, top + height * 3 // 4) not in zero)
    return frozenset(
        (x, y)
        for x, y in zero
        if min(x - left, left + width - 1 - x) < wall
        or (min(y - top, top + height - 1 - y) < wall and (2 * left + width - 1 - x, y) in zero)
    )


@functools.cache
def _font(name: str) -> dict[str, Ink]:
    """Each glyph's pixels, with y counted up from the baseline."""
    with gzip.open(_FOLDER / f"{name}.bdf.gz") as file:
        font = reader.read_bdf(file)
    return {
        chr(glyph.codepoint): frozenset(
            (glyph.bbX + x, glyph.bbY + glyph.bbH - 1 - y)
            for y, row in enumerate(glyph.iter_pixels())
            for x, lit in enumerate(row)
            if lit
        )
        for glyph in font.glyphs
        if glyph.codepoint >= 0
    }


@functools.cache
def _drawings() -> dict[tuple[str, str], Ink]:
    drawings = {}
    for block in (_FOLDER / "drawings.txt").read_text("utf-8").split("\n= ")[1:]:
        character, kind, *rows = block.split()
        drawings[character, kind] = frozenset(
            (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"
        )
    return drawings
