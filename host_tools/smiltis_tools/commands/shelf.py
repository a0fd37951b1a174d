"""The language packs that a command works with."""

from pathlib import Path
from typing import Annotated

from typer import Option

from smiltis.language.pack import Pack
from smiltis.rules.settings import Settings
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_sim.replay import languages, read_pack

from .errors import give_up

PackOption = Annotated[
    Path | None, Option(metavar="FILE", help="A language pack made by `smiltis pack build`.")
]


def packs_with(extra: Path | None) -> dict[str, str]:
    """The built-in packs and the user's own, which replaces one with the same code."""
    own = {f"{read_pack(extra).code}.pack": str(extra.resolve())} if extra else {}
    return BUILT_IN_PACKS | own


def choose_language(code: str | None, extra: Path | None) -> Pack:
    """The one named; else the user's own; else the gadget's default."""
    if extra and not code:
        return read_pack(extra)
    packs = languages(packs_with(extra))
    wanted = (code or Settings().language).lower()
    if wanted not in packs:
        give_up(f"There is no language {code!r}. Use one of: {', '.join(packs)}")
    return packs[wanted]
