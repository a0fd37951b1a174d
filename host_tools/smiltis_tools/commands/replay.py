"""`smiltis replay`."""

import sys
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from smiltis_sim import pictures
from smiltis_sim import replay as player
from smiltis_sim.board.gadget import ALL_PACKS
from smiltis_sim.scenario import Scenario, read_scenario
from smiltis_sim.text_file import InputError

from ..chip.emulated import EmulatedPico, stock_image
from ..install.boards import MODELS
from ..install.bundle import bundle
from ..install.image import gadget_image
from .errors import UNUSABLE, give_up, plain_errors
from .outputs import write_picture
from .pack_choice import PackOption, packs_with
from .wiring import WiringOption, chosen_wiring

FAILED = 1  # the exit code


class Runtime(StrEnum):
    CPYTHON = "cpython"
    MICROPYTHON = "micropython"
    PICO = "pico"


def replay(
    files: Annotated[list[Path], Argument(metavar="FILE...", readable=False)],
    runtime: Annotated[
        Runtime, Option(case_sensitive=False, help="The interpreter that runs the firmware.")
    ] = Runtime.CPYTHON,
    gif: Annotated[Path | None, Option(metavar="FILE", help="Film the panel.")] = None,
    shots: Annotated[Path, Option(metavar="FOLDER", help="Where `shot` saves.")] = Path(),
    pack: PackOption = None,
    wiring: WiringOption = None,
) -> None:
    """Play scenario files in simulated time, and check what they expect.

    Exits 0 if all holds, 1 if something does not, and 2 if a file cannot be read.
    """
    if gif and gif.resolve() in [path.resolve() for path in files]:
        give_up(f"{gif}: --gif would overwrite this scenario")
    code, film = 0, pictures.Film()
    with plain_errors():
        packs = packs_with(pack)
        languages = player.languages(ALL_PACKS | packs)
        stock = stock_image() if runtime == Runtime.PICO else None
        wired = chosen_wiring(wiring, stock.board if stock else None)
        for path in files:
            try:
                scenario = read_scenario(path, languages)
                player.check_needs(scenario, ALL_PACKS | packs)
            except InputError as error:
                print(error, file=sys.stderr)
                code = UNUSABLE
                continue
            its_packs = player.packs_for(scenario, packs)
            chip = None
            if stock:
                on_board = wired.files() | bundle(its_packs, MODELS[stock.board].is_tight)
                chip = EmulatedPico(gadget_image(stock, on_board), its_packs)
            on_frame = film.add if gif else None
            outcome = player.replay(scenario, runtime, on_frame, packs, chip, wired.encoded)
            film.cut(outcome.ms)
            code = max(code, _report(path, outcome))
            if not pack and _may_lack_its_pack(scenario, outcome):
                print("If it was recorded with a pack of one's own, give that file with --pack.")
            for name, glass in outcome.shots.items():
                shots.mkdir(parents=True, exist_ok=True)
                save = partial(pictures.bitmap(glass).save, format="PNG")
                write_picture(shots / name, "an earlier shot", save)
        if gif and not film.is_empty:
            gif.parent.mkdir(parents=True, exist_ok=True)
            write_picture(gif, "an earlier film", film.save)
    raise Exit(code)


def _may_lack_its_pack(scenario: Scenario, outcome: player.Outcome) -> bool:
    """Recordings from before `needs` tell of a pack only by storing its language."""
    stored = [rest[0] for _, name, *rest in scenario.commands if name == "store"]
    in_doubt = not scenario.needs and any("language" in values for values in stored)
    return in_doubt and outcome.failed is not None


def _report(path: Path, outcome: player.Outcome) -> int:
    if check := outcome.failed:
        print(f"{path}:{check.line}: {check.key}: expected {check.expected}, actual {check.actual}")
    for fault in outcome.faults:
        print(f"{path}: the firmware went wrong: {fault}")
    if outcome.failed or outcome.faults:
        return FAILED
    print(f"{path}: ok, {len(outcome.checks)} checked")
    return 0
