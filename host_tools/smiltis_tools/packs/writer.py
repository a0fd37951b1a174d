"""Lays a language out as the pack that the firmware reads."""

import json
import string
import struct
import zlib

from smiltis.language.pack import ENTRY, HEADER, MAGIC, VERSION

from . import glyphs
from .language import Language

# What the screens draw beyond a language's texts: numbers, signs, and the names of things.
_SIGNS = string.digits + "+−…"
_SYMBOLS = _SIGNS + " ,./=÷→›■□✓✗↻◀▶★↶≡" + "Smiltis" + "SDH" + "xABCDEF"
# Every pack can show these cards, so a game survives a change between the built-in languages.
_COMMON_LETTERS = string.ascii_uppercase + "ĀČĒĢĪĶĻŅŠŪŽ"
_HEADINGS = ("team", "time-up", "paused", "won", "yes", "no")


def pack_bytes(language: Language) -> bytes:
    letters = language.alphabet + _COMMON_LETTERS
    prose = _SYMBOLS + letters + language.name + "".join(language.texts.values()).replace("\n", "")
    headings = _SIGNS + " =÷✓✗Smiltis" + letters + "".join(language.texts[k] for k in _HEADINGS)
    faces = (
        (glyphs.TINY, prose),
        (glyphs.SMALL, prose),
        (glyphs.MEDIUM, headings),
        (glyphs.SCORE, string.digits + "+−"),
        (glyphs.LARGE, string.digits + "…◀▶⧗" + letters),
        (glyphs.PICTURES, "".join(glyphs.picture_characters())),
    )
    fonts = [(face.height, *glyphs.cut(face, set(text) - set("{}"))) for face, text in faces]
    about = {
        "code": language.code,
        "name": language.name,
        "alphabet": language.alphabet,
        "fonts": [[height, characters] for height, characters, _ in fonts],
    }
    sections = {b"info": _json(about), b"deck": language.cards(), b"text": _json(language.texts)}
    sections |= {b"fnt%d" % number: font[2] for number, font in enumerate(fonts)}
    return _bind(sections)


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()


def _bind(sections: dict[bytes, bytes]) -> bytes:
    head = struct.pack(HEADER, MAGIC, VERSION, len(sections))
    offset = len(head) + len(sections) * struct.calcsize(ENTRY)
    for tag, data in sections.items():
        head += struct.pack(ENTRY, tag, offset, len(data), zlib.crc32(data))
        offset += len(data)
    return head + b"".join(sections.values())
