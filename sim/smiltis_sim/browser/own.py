"""A table's own words and own pack, as the page asks about them. Files are in hexadecimal."""

import binascii
import io
import re
import struct

from smiltis import paths
from smiltis.language.own_words import HEAD, OwnWords
from smiltis.language.pack import Pack
from smiltis.language.sections import PackError, Sections
from smiltis.language.words import END

from .. import own_words
from ..board.firmware import PACKS_FOLDER
from ..pack_checksum import checksum
from .run import with_settings

_CODE = re.compile(r"[a-zA-Z0-9_\-]+$")


def read_words(text: str, code: str) -> dict:
    """The words, the faults, and the file that the words make."""
    with open(f"{PACKS_FOLDER}/{code}.pack", "rb") as file:
        pack = Pack(file, frugal=True)
    reading = own_words.read(text, pack)
    stored = binascii.hexlify(own_words.encode(reading.words, pack)).decode()
    return {"words": reading.words, "faults": reading.faults, "file": stored}


def open_words(digits: str) -> "dict | None":
    """A file's language, and its words in capitals, a line each. None if it is damaged."""
    data = binascii.unhexlify(digits)
    try:
        head = OwnWords(io.BytesIO(data))
        start = struct.calcsize(HEAD) + struct.unpack_from(HEAD, data)[-1] + 2 * head.count
        letters = list(head.alphabet)
        words = ["".join([letters[n] for n in word]) for word in data[start:-4].split(END)[:-1]]
    except (ValueError, IndexError):
        return None
    return {"language": head.language, "text": "\n".join(words), "count": len(words)}


def with_words(files: "dict[str, str]", digits: str) -> "dict[str, str]":
    """The flash with this list, switched on. A list is removed by an empty one, since a recording
    can write a file and cannot delete it."""
    return with_settings(files, {"own_words": True}) | {paths.OWN_WORDS: digits}


def check_pack(path: str) -> "dict | None":
    """None unless every part of it is whole, and it has words."""
    try:
        with open(path, "rb") as file:
            sections = Sections(file)
            for tag in sections.tags():
                sections.check(tag)
            file.seek(0)
            pack = Pack(file)
            if pack.words and _CODE.match(pack.code):
                return {"code": pack.code, "name": str(pack.name), "checksum": checksum(sections)}
    except (PackError, LookupError, TypeError, ValueError):
        pass
    return None
