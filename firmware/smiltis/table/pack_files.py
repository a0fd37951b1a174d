"""The language packs that are on the gadget, and the fallback for what one of them lacks."""

from ..device import files
from ..language.font import Font
from ..language.pack import Pack
from ..language.sections import PackError, Sections
from ..paths import FALLBACK, PACK_SUFFIX, PACKS

_FIRST = ("lv", "en")


def codes() -> "list[str]":
    """Latvian first."""
    found = [name[: -len(PACK_SUFFIX)] for name in files.names(PACKS) if name.endswith(PACK_SUFFIX)]
    return [code for code in _FIRST if code in found] + [c for c in found if c not in _FIRST]


def name_of(code: str) -> str:
    try:
        with files.reader(PACKS + "/" + code + PACK_SUFFIX) as file:
            return Sections(file).info()["name"]
    except (OSError, PackError, LookupError, ValueError):
        return code.upper()


def open_pack(wanted: str) -> Pack:
    """The wanted language's pack or, failing that, the first one that opens."""
    pack = _open(wanted)
    for code in () if pack else codes():
        pack = pack or _open(code)
    if not pack:
        raise PackError("no language pack")
    return pack


def _open(code: str) -> "Pack | None":
    file = None
    try:
        file = files.reader(PACKS + "/" + code + PACK_SUFFIX)
        return _with_fallback(Pack(file, frugal=True))
    except (OSError, PackError) as error:
        print("Smiltis: cannot use the language pack", code, "-", error)
        if file:
            file.close()
        return None


def fallback_font(number: int) -> "Font | None":
    try:
        with files.reader(FALLBACK) as file:
            sections = Sections(file)
            return sections.font(number, sections.info())
    except (OSError, PackError):
        return None


def _fallback_text(name: str) -> str:
    try:
        with files.reader(FALLBACK) as file:
            return Sections(file).texts()[name]
    except (OSError, PackError, KeyError):
        return name  # ugly, but the game goes on


def _with_fallback(pack: Pack) -> Pack:
    """A pack may be older than the firmware, and lack its newest texts and symbols."""
    pack.texts.fallback = _fallback_text
    for number, font in enumerate(pack.fonts):
        font.fallback = lambda number=number: fallback_font(number)
    return pack
