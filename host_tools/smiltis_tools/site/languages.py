"""The languages that the site offers: each one's pack, and the site's own words in it."""

import base64
import hashlib
import io
import json
from pathlib import Path

from smiltis.language.sections import Sections
from smiltis_sim.board.gadget import ALL_PACKS
from smiltis_sim.text_file import read_toml

PACKS_FOLDER = "packs/"
# The install page's own words are apart, so that a first visit to the game does not fetch them.
_ADD_INSTALL_WORDS = b"""import { TEXTS } from "../languages.js";
for (const [code, table] of Object.entries(WORDS)) {
  for (const [name, text] of Object.entries(table)) TEXTS[code][`install.${name}`] = text;
}
"""
_TEXTS = Path(__file__).with_name("texts")


def texts(part: str) -> dict[str, dict[str, str]]:
    """One table of each language's file, by the language's code."""
    files = sorted(_TEXTS.glob("*.toml"))
    return {path.stem: read_toml(path)[0].get(part, {}) for path in files}


def stub(pack: bytes) -> bytes:
    """As much of a pack as the gadget's menu reads to list it."""
    offset, length, _ = Sections(io.BytesIO(pack))[b"info"]
    return pack[: offset + length]


def language_files() -> dict[str, bytes]:
    """The packs, and the module that lists them. A pack's file is named for its content, so a
    browser keeps it from one version of the site to the next."""
    files, listed = {}, {}
    for path in map(Path, ALL_PACKS.values()):
        code, pack = path.stem, path.read_bytes()
        name = f"{PACKS_FOLDER}{code}-{hashlib.sha256(pack).hexdigest()[:12]}.pack"
        files[name] = pack
        listed[code] = {
            "name": Sections(io.BytesIO(pack)).info()["name"],
            "file": name,
            "bytes": len(pack),
            "integrity": integrity(pack),
        }
    words, install = texts("page"), texts("install")
    for code, table in install.items():
        # For the link to that page, and for the reasons why a word cannot be used.
        shared = [name for name in table if name == "title" or name.startswith("said.word.")]
        words[code] |= {f"install.{name}": table[name] for name in shared}
    return files | {
        "languages.js": module(PACKS=listed, TEXTS=words),
        "install/words.js": module(WORDS=install) + _ADD_INSTALL_WORDS,
    }


def integrity(data: bytes) -> str:
    """Its hash, in the form by which a browser checks what it fetches."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def module(**values: object) -> bytes:
    """JavaScript that exports these."""
    return "".join(
        f"export const {name} = {json.dumps(value, ensure_ascii=False)};\n"
        for name, value in values.items()
    ).encode()
