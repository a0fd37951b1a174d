"""Reads text files as people's editors and spreadsheets save them."""

import codecs
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

# UTF-32 comes first, for its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF")
_MEGABYTE = 1_000_000


class InputError(Exception):
    """A user's file that cannot be used. Its text names the file, the line and the cause."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    limit = most_megabytes * _MEGABYTE
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)  # a pipe has no size to ask for
    except OSError as error:
        raise InputError(path, None, f"cannot be read: {error.strerror}") from None
    if len(data) > limit:
        line = data.count(b"\n") + 1
        raise InputError(path, line, f"the file is too large: it is over {most_megabytes} MB")
    return data


def read_lines(
    path: Path,
    most_megabytes: int,
    encoding: str | None = None,
    advice: str = "save the file as UTF-8",
) -> list[str]:
    """The lines, with accents composed. `encoding` is for a file that is not marked as Unicode,
    and `advice` says what to do if it is wrong."""
    data = read_bytes(path, most_megabytes)
    if data.startswith(_NOT_TEXT):
        raise InputError(path, None, "this is a spreadsheet, document or archive; save it as text")
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = marked or encoding or _unmarked_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(_split(data[: error.start].decode(encoding, "replace")))
        name = encoding.upper().removesuffix("-SIG")
        raise InputError(path, line, f"this is not {name} text; {advice}") from None
    except (LookupError, UnicodeError):
        raise InputError(path, None, f"unknown encoding {encoding!r}; {advice}") from None
    # Marks inside the text are left over from joining files, and ^Z from DOS.
    text = text.replace("\ufeff", "").replace("\u200b", "").removesuffix("\x1a")
    return _split(unicodedata.normalize("NFC", text))


def read_toml(path: Path) -> tuple[dict[str, Any], list[str]]:
    """What the file says, and its lines."""
    lines = read_lines(path, 1)
    try:
        return tomllib.loads("\n".join(lines)), lines
    except tomllib.TOMLDecodeError as error:
        raise InputError(path, None, f"this is not TOML: {error}") from None


def _unmarked_encoding(data: bytes) -> str:
    """UTF-16 if it has the zero bytes of it, else UTF-8."""
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > min(len(data), 4096) // 64:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _split(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
