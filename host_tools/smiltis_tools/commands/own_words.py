"""The option `--own-words`."""

from pathlib import Path
from typing import Annotated

from typer import Option, echo

from smiltis import paths
from smiltis.language.pack import Pack
from smiltis_sim import own_words
from smiltis_sim.board.gadget import ALL_PACKS
from smiltis_sim.text_file import InputError, read_lines

from .errors import give_up
from .pack_choice import choose_language

OwnWordsOption = Annotated[
    Path | None,
    Option("--own-words", metavar="FILE", help="Deal cards that lead to these words, up to 500."),
]
_FAULTS_NAMED = 10
_REASONS = {
    own_words.NOT_ONE_WORD: "is not one word. Keep only the word to be guessed",
    own_words.COLUMNS: "looks like two columns. Keep one, or give each word a line",
    own_words.LETTER: "has {odd!r}, which is on no card of {language}",
    own_words.TOO_SHORT: f"has fewer than {own_words.SHORTEST} letters",
    own_words.TOO_LONG: f"has more than {own_words.LONGEST} letters",
    own_words.TOO_MANY: f"comes after the {own_words.MOST_WORDS} words that a gadget keeps",
}


def for_gadget(
    path: Path | None, languages: list[str] | None, packs: list[Path] | None, its_own: str
) -> tuple[str, bytes] | None:
    """The code of the list's language, and its file. It is for the first pack or language
    that is named, or else for the one that the gadget is in. Raises InputError."""
    if path is None:
        return None
    if packs:
        pack = choose_language(None, packs[0])
    elif languages or f"{its_own}.pack" in ALL_PACKS:
        pack = choose_language(languages[0] if languages else its_own, None)
    else:
        give_up(f"The gadget is in {its_own}. Give that language's --pack, or a --language.")
    files = own_words_files(path, pack)
    echo(f"Own words: in {pack.name}.")
    return pack.code, files[paths.OWN_WORDS]


def own_words_files(path: Path | None, pack: Pack) -> dict[str, bytes]:
    """The list as a gadget stores it, by its path there. Raises InputError."""
    if path is None:
        return {}
    reading = own_words.read("\n".join(read_lines(path, 1)), pack)
    if reading.faults and reading.faults[0][2] == own_words.TOO_MUCH:
        raise InputError(path, None, f"this is far more than {own_words.MOST_WORDS} words")
    if reading.faults:
        lines = [
            f"line {line}: {typed[:40]!r} " + _REASONS[why].format(odd=odd, language=pack.name)
            for line, typed, why, odd in reading.faults[:_FAULTS_NAMED]
        ]
        more = len(reading.faults) - len(lines)
        listed = "\n  ".join(["", *lines, *[f"and {more} more"] * (more > 0)])
        raise InputError(path, None, f"some of it cannot be used:{listed}")
    if not reading.words:
        raise InputError(path, None, "it has no words")
    return {paths.OWN_WORDS: own_words.encode(reading.words, pack)}
