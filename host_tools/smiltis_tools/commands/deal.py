"""`smiltis deal`."""

import io
from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option, echo

from smiltis import paths
from smiltis.language.own_words import OwnWords
from smiltis.language.pack import Pack
from smiltis.rules.cards import spell

from ..deals import chart as charts
from ..deals.report import compare
from ..deals.sampling import familiar_words, opening_deals, some_of
from ..deals.summaries import summaries
from ..packs.word_list import read_words_for
from .errors import give_up, plain_errors
from .outputs import write_picture
from .own_words import OwnWordsOption, own_words_files
from .pack import WordColumn
from .pack_choice import PackOption, choose_language

_LISTED, _REPORTED = 10, 5000
_NO_LEVELS = "The pack {} has no levels, so it deals as `any`. `smiltis pack build` makes them."


class Dealing(StrEnum):
    FAIR = "fair"
    BLIND = "blind"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    ANY = "any"


def deal(
    language: Annotated[str | None, Option(metavar="CODE", help="Default: lv.")] = None,
    mode: Annotated[int, Option(min=1, max=3)] = 1,
    count: Annotated[
        int | None, Option(min=1, help=f"Deals: {_LISTED}, or {_REPORTED} for a report.")
    ] = None,
    seed: int = 1,
    dealing: Annotated[Dealing, Option(case_sensitive=False)] = Dealing.FAIR,
    report: Annotated[
        bool, Option("--report", help="Print the words per deal, fair beside blind.")
    ] = False,
    chart: Annotated[Path | None, Option(metavar="FILE.png", help="Draw that report.")] = None,
    words: Annotated[
        Path | None, Option(metavar="FILE", help="Judge by this word list, not by the pack's.")
    ] = None,
    encoding: Annotated[str | None, Option(metavar="NAME", help="That list's encoding.")] = None,
    pack: PackOption = None,
    level: Annotated[Level | None, Option(case_sensitive=False, help="Default: normal.")] = None,
    known: Annotated[
        int | None,
        Option(min=1, max=100, metavar="PERCENT", help="Judge by a random part of the words."),
    ] = None,
    suggest: Annotated[
        bool, Option("--suggest", help="Print each turn's words that could have been said.")
    ] = False,
    word_column: WordColumn = None,
    own_words: OwnWordsOption = None,
) -> None:
    """Print the firmware's opening deals, turn after turn from one deck, without the joker."""
    with plain_errors():
        chosen = choose_language(language, pack)
        reporting, fair = report or chart or words or known, dealing == Dealing.FAIR
        if not chosen.words and (reporting or fair or suggest):
            give_up(f"The words of the pack {chosen.code} are damaged. Build it again.")
        if reporting and suggest:
            give_up("--suggest lists turns, and cannot be part of a report.")
        if own_words and (reporting or not fair):
            give_up("--own-words lists fair deals, so leave out --dealing and the report.")
        stored = own_words_files(own_words, chosen).get(paths.OWN_WORDS)
        own = OwnWords(io.BytesIO(stored)) if stored else None
        if level not in (None, Level.ANY) and not fair:
            give_up(f"Blind dealing has no levels. Leave out --level {level} or --dealing.")
        if chosen.words and not chosen.words.has_levels:
            if level not in (None, Level.ANY):
                echo(_NO_LEVELS.format(chosen.code), err=True)
            level = Level.ANY
        level = level or Level.NORMAL
        if not reporting:
            list_turns = _with_suggestions if suggest else _openings
            for line in list_turns(chosen, mode, count or _LISTED, seed, fair, level, own):
                echo(line)
            return
        judges = (
            read_words_for(chosen, words, encoding, word_column)
            if words
            else familiar_words(chosen)
        )
        judges = some_of(judges, known, seed) if known else judges
        comparison = compare(chosen, mode, count or _REPORTED, seed, judges, level)
        echo(comparison.text())
        if chart:
            save = partial(charts.draw(comparison).save, format="PNG", optimize=True)
            write_picture(chart, "an earlier chart", save)


def _openings(
    pack: Pack, mode: int, count: int, seed: int, fair: bool, level: str, own: OwnWords | None
) -> Iterator[str]:
    for cards in opening_deals(pack, mode, count, seed, fair, level, own):
        yield " ".join(spell(pack.alphabet, cards))


def _with_suggestions(
    pack: Pack, mode: int, count: int, seed: int, fair: bool, level: str, own: OwnWords | None
) -> Iterator[str]:
    """In mode 3 the cards are the marked chain, with the card in hand."""
    for row, search in summaries(pack, mode, count, seed, fair, level, own=own):
        cards = " ".join(spell(pack.alphabet, row))
        yield f"{cards}  ({search.count})  {', '.join(search.words)}".rstrip()
