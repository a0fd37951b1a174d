"""The language packs that a command works with."""

from pathlib import Path
from typing import Annotated

from typer import Option

from smiltis.language.pack import Pack
from smiltis.rules.settings import Settings
from smiltis_sim.board.gadget import ALL_PACKS, BUILT_IN_PACKS
from smiltis_sim.replay import read_pack
from smiltis_sim.text_file import read_bytes

from ..install.wording import of_refusal
from ..upkeep.link import Refusal
from ..upkeep.update import own_pack
from .errors import give_up

PackOption = Annotated[
    Path | None, Option(metavar="FILE", help="A language pack made by `smiltis pack build`.")
]


def packs_with(extra: Path | None) -> dict[str, str]:
    """Latvian, English and the user's own pack, which replaces one with the same code."""
    own = {f"{read_pack(extra).code}.pack": str(extra.resolve())} if extra else {}
    return BUILT_IN_PACKS | own


def choose_language(code: str | None, extra: Path | None) -> Pack:
    """The one named; else the user's own; else the gadget's default."""
    if extra and not code:
        return read_pack(extra)
    packs = {Path(name).stem: path for name, path in (ALL_PACKS | packs_with(extra)).items()}
    wanted = (code or Settings().language).lower()
    if wanted not in packs:
        give_up(f"There is no language {code!r}. Use one of: {', '.join(packs)}")
    return read_pack(Path(packs[wanted]))


def chosen_packs(codes: list[str] | None, own: list[Path] | None) -> dict[str, str]:
    """The built-in packs that are named, or else Latvian and English; and then the user's own."""
    names = [f"{choose_language(code, None).code}.pack" for code in codes or []] or BUILT_IN_PACKS
    packs = {name: ALL_PACKS[name] for name in names}
    given: dict[str, Path] = {}
    for path in own or []:
        try:
            pack = own_pack(read_bytes(path, 1))
        except Refusal as refusal:
            give_up(f"{path}: {of_refusal(refusal)}")
        if not given.setdefault(pack.code, path).samefile(path):
            give_up(f"{given[pack.code]} and {path} both have the code {pack.code}. Choose one.")
        packs[f"{pack.code}.pack"] = str(path)
    return packs
