"""Lays a language out as the pack that the firmware reads."""

import io
import json
import re
import string
import struct
import zlib
from collections.abc import Collection, Sequence

from smiltis.language.sections import ENTRY, HEADER, MAGIC, VERSION, Sections

from . import glyphs, index
from .language import Language, built_in, listed
from .origin import BUILT_IN

MOST_BYTES = 256_000
# Kept for the texts and glyphs, so that they can change without changing the deals.
_LANGUAGE_BYTES = 24_000

# What the screens draw beyond a language's texts: numbers, signs, and the names of things.
_SIGNS = string.digits + "+−…"
_PAWNS = "●▲◻♥◇☾"
_SYMBOLS = _SIGNS + _PAWNS + " ,./=÷→›■□✓✗↻◀▶★↶≡⚑♕" + string.ascii_letters
# Every pack can show these cards, so a game survives a change between the built-in languages.
_COMMON_LETTERS = string.ascii_uppercase + "ĀČĒĢĪĶĻŅŠŪŽ"
_PANEL_WIDTH = 128
_PLAIN_WORDS = re.compile(r"[\w !?'’-]+")


def built_in_bytes(code: str, words: Sequence[str]) -> bytes:
    lists = (listed(code + suffix) for suffix in (".hide", ".vivid", ".skip"))
    return pack_bytes(built_in(code), words, *lists)


def pack_bytes(
    language: Language,
    words: Sequence[str],
    hidden: Collection[str] = (),
    vivid: Collection[str] = (),
    skipped: Collection[str] = (),
) -> bytes:
    """`words` are the familiar ones, the commonest first. Of those, the `hidden` ones are never
    shown, and the `vivid` ones are concrete and good to show. The `skipped` ones are not shown,
    and the levels do not count on them either. Raises `index.TooFewWords`."""
    places = {letter: place for place, letter in enumerate(language.lower_case)}
    spelled = [bytes(places[letter] for letter in word) for word in words]
    sections = _language_sections(language) | ({BUILT_IN: b""} if language.built_in else {})
    spare = max(0, _LANGUAGE_BYTES - sum(map(len, sections.values())))
    sections |= index.deal_sections(spelled, sections[b"deck"], len(places))

    def chosen(given: Collection[str]) -> set[bytes]:
        wanted = set(given)
        return {each for word, each in zip(words, spelled, strict=True) if word in wanted}

    lists = map(chosen, (hidden, vivid, skipped))
    sections |= index.level_sections(spelled, sections[b"deck"], language.lower_case, *lists)
    sections[b"list"] = index.list_section(spelled)
    room = MOST_BYTES - spare - len(_bind(sections | {b"tree": b""}))
    return _bind(sections | {b"tree": index.tree_section(spelled, room)})


def with_texts(pack: bytes, language: Language) -> bytes:
    """The pack with this language's name, texts and glyphs. Its deck and words stay as they are."""
    old = Sections(io.BytesIO(pack))
    sections = {tag: old.read(tag) for tag in old.tags()}
    return _bind(sections | _language_sections(language) | {b"deck": sections[b"deck"]})


def fallback_bytes(english: Language) -> bytes:
    """What the firmware takes a text or a glyph from if a pack lacks it."""
    return _bind(_language_sections(english))


def _language_sections(language: Language) -> dict[bytes, bytes]:
    letters = language.alphabet + _COMMON_LETTERS
    prose = _SYMBOLS + letters + language.lower_case + language.name
    prose += "".join(language.texts.values()).replace("\n", "")
    headings = _SIGNS + _PAWNS + " →◀▶✓✗Smiltis" + letters
    headings += "".join(filter(_could_be_heading, language.texts.values()))
    faces = (
        (glyphs.TINY, prose),
        (glyphs.SMALL, prose),
        (glyphs.MEDIUM, headings),
        (glyphs.SCORE, string.digits + "+−"),
        (glyphs.LARGE, _SIGNS + letters),
        (glyphs.PICTURES, "".join(glyphs.picture_characters())),
    )
    fonts = [(face.height, *glyphs.cut(face, set(text) - set("{}"))) for face, text in faces]
    about: dict[str, object] = {
        "code": language.code,
        "name": language.name,
        "alphabet": language.alphabet,
        "lower": language.lower_case,
        "fonts": [[height, characters] for height, characters, _ in fonts],
    }
    about |= {"capitals": True} if language.shown_in_capitals else {}
    texts = b"".join(_json(pair) + b"\n" for pair in sorted(language.texts.items()))
    sections = {b"info": _json(about), b"deck": language.cards(), b"text": texts}
    return sections | {b"fnt%d" % number: font[2] for number, font in enumerate(fonts)}


def _could_be_heading(text: str) -> bool:
    """The medium font takes heap, so it gets only the glyphs of plain words that fit one line."""
    line = text.replace("{}", "0")
    return bool(_PLAIN_WORDS.fullmatch(line)) and glyphs.width(glyphs.MEDIUM, line) <= _PANEL_WIDTH


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()


def _bind(sections: dict[bytes, bytes]) -> bytes:
    head = struct.pack(HEADER, MAGIC, VERSION, len(sections))
    offset = len(head) + len(sections) * struct.calcsize(ENTRY)
    for tag, data in sections.items():
        head += struct.pack(ENTRY, tag, offset, len(data), zlib.crc32(data))
        offset += len(data)
    return head + b"".join(sections.values())
