"""`make packs`: builds the Latvian and English packs. Its arguments are two folders: the one
to fetch the sources into, and the one for the packs."""

import fnmatch
import re
import sys
from pathlib import Path

from . import english, latvian
from .language import FAMILIAR, LONGEST_WORD, SHORTEST_WORD, built_in, listed
from .sources import SourceUnavailable
from .writer import pack_bytes

SOURCES = {"lv": latvian.ranked_words, "en": english.ranked_words}
_EVERYDAY_RANK = 2000  # where an added word goes, unless it stands higher already


def mended(code: str, ranked: list[str]) -> list[str]:
    """The source's words that the cards can spell, less the block list and with the add list."""
    blocked = re.compile("|".join(map(fnmatch.translate, listed(f"{code}.block"))))
    spelled = re.compile(f"[{built_in(code).lower_case}]{{{SHORTEST_WORD},{LONGEST_WORD}}}")
    words = [word for word in ranked if spelled.fullmatch(word) and not blocked.match(word)]
    return list(
        dict.fromkeys(words[:_EVERYDAY_RANK] + listed(f"{code}.add") + words[_EVERYDAY_RANK:])
    )


def main(sources: Path, packs: Path) -> None:
    for code, ranked_words in SOURCES.items():
        words = mended(code, ranked_words(sources))[:FAMILIAR]
        path = packs / f"{code}.pack"
        size = path.write_bytes(pack_bytes(built_in(code), words))
        print(f"{path}: {len(words)} words, {size} bytes")


if __name__ == "__main__":
    try:
        main(*map(Path, sys.argv[1:]))
    except SourceUnavailable as error:
        sys.exit(str(error))
