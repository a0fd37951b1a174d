"""`smiltis deal`."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option, echo

from smiltis.rules.cards import spell

from ..deals import chart as charts
from ..deals.report import compare
from ..deals.sampling import familiar_words, opening_deals
from ..packs.word_list import read_word_list
from .errors import give_up, plain_errors
from .outputs import write_picture
from .shelf import PackOption, choose_language

_LISTED, _REPORTED = 10, 5000


class Dealing(StrEnum):
    FAIR = "fair"
    BLIND = "blind"


def deal(
    language: Annotated[str | None, Option(metavar="CODE", help="lv (default) or en.")] = None,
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
) -> None:
    """Print the firmware's opening deals, turn after turn from one deck, without the joker."""
    with plain_errors():
        chosen = choose_language(language, pack)
        reporting = report or chart or words
        if not chosen.words and (reporting or dealing == Dealing.FAIR):
            give_up(f"The words of the pack {chosen.code} are damaged. Build it again.")
        if not reporting:
            for cards in opening_deals(
                chosen, mode, count or _LISTED, seed, dealing == Dealing.FAIR
            ):
                echo(" ".join(spell(chosen.alphabet, cards)))
            return
        judges = read_word_list(words, encoding).words if words else familiar_words(chosen)
        comparison = compare(chosen, mode, count or _REPORTED, seed, judges)
        echo(comparison.text())
        if chart:
            save = partial(charts.draw(comparison).save, format="PNG", optimize=True)
            write_picture(chart, "an earlier chart", save)
