"""`make texts`: puts the built-in languages' texts and glyphs into their packs, and into the
fallback. It needs no word source, and writes only the files that change. Its argument is the
packs' folder."""

import dataclasses
import sys
from pathlib import Path

from smiltis_sim.replay import read_pack
from smiltis_sim.text_file import InputError

from . import glyphs
from .language import FOLDER, built_in
from .writer import MOST_BYTES, fallback_bytes, with_texts


def fallback() -> bytes:
    """With the glyphs of every built-in name, since the menu shows those without their packs."""
    names = " ".join(built_in(source.stem).name for source in sorted(FOLDER.glob("*.toml")))
    return fallback_bytes(dataclasses.replace(built_in("en"), name=names))


def main(packs: Path) -> None:
    files = {}
    for source in sorted(FOLDER.glob("*.toml")):
        language, path = built_in(source.stem), packs / f"{source.stem}.pack"
        old = read_pack(path)
        if (old.alphabet, old.cards) != (language.alphabet, language.cards()):
            sys.exit(f"{source}: the deck has changed, and fair dealing with it. Run `make packs`.")
        for name, text in language.texts.items():
            if lacking := glyphs.lacking(text.replace("\n", "")):
                sys.exit(f"{source}: {name}: the fonts have no {lacking[0]!r}")
        files[path] = with_texts(path.read_bytes(), language)
        if len(files[path]) > MOST_BYTES:
            sys.exit(f"{path} would be over {MOST_BYTES} bytes. Run `make packs`.")
    files[packs / "fallback.bin"] = fallback()
    for path, data in files.items():
        if not path.exists() or path.read_bytes() != data:
            print(f"{path}: {path.write_bytes(data)} bytes")


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except InputError as error:
        sys.exit(str(error))
