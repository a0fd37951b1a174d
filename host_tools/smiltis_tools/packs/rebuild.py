"""`make packs`: builds the built-in packs. Its arguments are two folders, the one to fetch the
sources into and the one for the packs, and then the codes of the languages, if not all."""

import fnmatch
import functools
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from smiltis_sim.text_file import InputError

from . import english, latvian, recipe
from .language import FAMILIAR, FOLDER, LONGEST_WORD, SHORTEST_WORD, built_in, check_lists, listed
from .sources import SourceUnavailable
from .writer import built_in_bytes

SOURCES: dict[str, Callable[[Path], list[str]]] = {
    **{
        path.stem: functools.partial(recipe.ranked_words, path.stem)
        for path in sorted(FOLDER.glob("*.toml"))
    },
    "lv": latvian.ranked_words,
    "en": english.ranked_words,
}
_EVERYDAY_RANK = 2000  # where an added word goes, unless it stands higher already


def mended(code: str, ranked: list[str]) -> list[str]:
    """The source's words that the cards can spell, less the block list and with the add list."""
    blocked = re.compile("|".join(map(fnmatch.translate, listed(f"{code}.block"))))
    spelled = re.compile(f"[{built_in(code).lower_case}]{{{SHORTEST_WORD},{LONGEST_WORD}}}")
    words = [word for word in ranked if spelled.fullmatch(word) and not blocked.match(word)]
    return list(
        dict.fromkeys(words[:_EVERYDAY_RANK] + listed(f"{code}.add") + words[_EVERYDAY_RANK:])
    )


def main(sources: Path, packs: Path, codes: Sequence[str] = ()) -> None:
    if unknown := [code for code in codes if code not in SOURCES]:
        sys.exit(f"There is no {FOLDER / unknown[0]}.toml. Use one of: {', '.join(SOURCES)}")
    for code in codes or SOURCES:  # first, for a language takes minutes
        check_lists(built_in(code))
    for code in codes or SOURCES:
        words = mended(code, SOURCES[code](sources))[:FAMILIAR]
        path = packs / f"{code}.pack"
        size = path.write_bytes(built_in_bytes(code, words))
        print(f"{path}: {len(words)} words, {size} bytes")


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
    except (InputError, SourceUnavailable) as error:
        sys.exit(str(error))
