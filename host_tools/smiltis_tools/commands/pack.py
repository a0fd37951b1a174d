"""`smiltis pack`."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer, echo

from smiltis_sim.board.gadget import ALL_PACKS
from smiltis_sim.replay import read_pack
from smiltis_sim.text_file import InputError

from ..deals.sampling import shown_words
from ..packs import origin, own_language
from ..packs.index import TooFewWords
from ..packs.language import FAMILIAR
from ..packs.lists import report
from ..packs.lists.alphabet import check_named
from ..packs.lists.columns import Choice
from ..packs.lists.question import Question
from ..packs.lists.spelling import find_spelling
from ..packs.word_list import WordList, read_every_word, read_word_list
from ..packs.writer import pack_bytes, with_texts
from .errors import give_up, plain_errors
from .outputs import check_free, write_whole

pack = Typer(help="Language packs.", no_args_is_help=True, rich_markup_mode=None)
_CODE = "[a-z][a-z0-9-]{1,11}"
WordColumn = Annotated[
    str | None, Option(metavar="COLUMN", help="The words' column: its number or heading; or all.")
]


class Order(StrEnum):
    FILE = "file"
    LENGTH = "length"


@pack.command()
def build(
    words: Annotated[
        Path, Argument(metavar="WORDS", readable=False, help="Text, CSV, JSON or a Hunspell .dic.")
    ],
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="By default CODE.pack, if there is none."),
    ] = None,
    code: Annotated[
        str | None,
        Option("--code", metavar="CODE", help="Such as uk. By default from a file's name."),
    ] = None,
    name: Annotated[str | None, Option(help="The language's name in the menu.")] = None,
    texts: Annotated[
        Path | None, Option(metavar="FILE.toml", help="Screen texts. The rest stay English.")
    ] = None,
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="The list's, if it is not Unicode: cp1251.")
    ] = None,
    word_column: WordColumn = None,
    frequency_column: Annotated[
        str | None,
        Option(metavar="COLUMN", help="Where the highest number is the most familiar; or none."),
    ] = None,
    rank_column: Annotated[
        str | None, Option(metavar="COLUMN", help="Where the lowest number is the most familiar.")
    ] = None,
    order: Annotated[
        Order | None,
        Option(case_sensitive=False, help="With no numbers: are earlier words familiar, or short?"),
    ] = None,
    alphabet: Annotated[
        str | None,
        Option(metavar="LETTERS", help="The cards' letters, in order. By default the list's."),
    ] = None,
    hide: Annotated[
        Path | None, Option(metavar="FILE", help="Words that the gadget must never show.")
    ] = None,
) -> None:
    """Make a pack from a list of dictionary forms, with or without their frequencies."""
    code = (code or _code_from((output or words).stem)).lower()
    if not re.fullmatch(_CODE, code):
        give_up(f"--code must be 2 to 12 of a-z, 0-9 and -, with a letter first, not {code!r}.")
    may_replace, output = bool(output), output or Path(f"{code}.pack")
    if output.resolve() in [path.resolve() for path in (words, texts, hide) if path]:
        give_up(f"{output}: the pack would overwrite its own source. Choose another --output.")
    said = (word_column, frequency_column, rank_column, order)
    choice = Choice(*(each and each.lower() for each in said))
    if (frequency_column and rank_column) or (order and choice.numbers):
        give_up("Give only one of --frequency-column, --rank-column and --order.")
    if alphabet is not None:
        try:
            check_named(find_spelling(code, alphabet, []))
        except Question as question:
            give_up(f"--alphabet: {question}.")

    with plain_errors():
        _check_output(output, may_replace)
        own_texts = own_language.read_texts(texts) if texts else {}
        unwanted = read_every_word(hide) if hide else []
        echo("Reading the words...", err=True)
        listed = read_word_list(words, encoding, code, choice, alphabet)
        try:
            language, familiar = own_language.derive(listed, code, name or code, own_texts)
            echo("Grading every deal...", err=True)
            hidden = own_language.respelled(unwanted, language, listed.spelling)
            data = pack_bytes(language, familiar, hidden)
        except Question as question:
            raise InputError(words, None, "\n".join([str(question), *listed.reading])) from None
        except TooFewWords as error:
            raise InputError(words, None, _too_few(listed, error)) from None
        _check_output(output, may_replace)  # another build may have finished meanwhile
        write_whole(output, data)

    about_deck = report.about_deck(language, familiar, listed.spelling)
    echo("\n".join([*listed.reading, *listed.notes(), *about_deck]))
    if hide:
        echo(report.about_hidden(hidden, familiar))
    echo(f"Wrote {output}: {len(familiar)} of {len(listed.words)} words, {len(data)} bytes.")


@pack.command()
def retext(
    file: Annotated[Path, Argument(metavar="PACK", readable=False)],
    texts: Annotated[
        Path | None, Option(metavar="FILE.toml", help="Screen texts. The rest stay as they are.")
    ] = None,
    name: Annotated[str | None, Option(help="The language's name in the menu.")] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="By default the pack itself.")
    ] = None,
) -> None:
    """Give a pack new texts and this version's glyphs. Its words and its deck stay."""
    output = output or file
    with plain_errors():
        old = read_pack(file)
        if not old.words:
            give_up(f"{file}: its words are damaged. Build it again.")
        own_texts = own_language.read_texts(texts) if texts else {}
        language = own_language.retexted(old, name or old.name, own_texts)
        data = origin.as_own(with_texts(file.read_bytes(), language))
        _check_output(output, may_replace=True)
        write_whole(output, data)
    echo(f"Wrote {output}: {len(data)} bytes.")


@pack.command(name="words")
def print_words(
    file: Annotated[
        Path, Argument(metavar="PACK", readable=False, help="A file, or a built-in code: lv.")
    ],
) -> None:
    """Print every word that a pack can show, the most familiar first."""
    with plain_errors():
        built_in = None if file.is_file() else ALL_PACKS.get(f"{file}.pack")
        found = read_pack(Path(built_in or file))
        if not found.words:
            give_up(f"{file}: its words are damaged. Build it again.")
        echo("\n".join(shown_words(found)))


def _too_few(listed: WordList, error: TooFewWords) -> str:
    cause = f"too few words for fair deals: of {len(listed.words)}, {error}."
    advice = "A few thousand, with many short ones, are enough."
    familiar = listed.words[:FAMILIAR]
    found = [report.letter_counts(familiar), report.first_words(familiar)] if familiar else []
    return "\n".join([f"{cause} {advice}", *listed.reading, *listed.notes(), *found])


def _check_output(path: Path, may_replace: bool) -> None:
    check_free(path, "a language pack", _is_pack)
    if not may_replace and path.is_file() and _is_pack(path):
        advice = f"Choose another --code, or replace it with -o {path}"
        raise InputError(path, None, f"there is such a pack already. {advice}")


def _is_pack(path: Path) -> bool:
    with path.open("rb") as file:
        return origin.is_pack(file.read(origin.HEAD_BYTES))


def _code_from(stem: str) -> str:
    match = re.match(_CODE, stem.lower())
    return match[0] if match else "own"
