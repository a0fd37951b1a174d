"""What the page under install/ puts together, and the ready images of a release."""

import base64
from collections.abc import Iterator, Mapping
from pathlib import Path

from smiltis import paths
from smiltis.version import VERSION
from smiltis_sim import stored
from smiltis_sim.board.gadget import ALL_PACKS, BUILT_IN_PACKS
from smiltis_sim.compiler import to_mpy

from .. import wirings
from ..install import image
from ..install.boards import USB_VENDORS
from ..install.bundle import NEWEST_TRIED, OLDEST_MICROPYTHON, bundle, mpy_version
from ..install.fresh import fresh_files
from ..install.this_release import facts
from ..upkeep import room
from .languages import module


def parts() -> bytes:
    """As a JavaScript module. An image is the code, a wiring, packs, and one language's setting."""
    code = {model.is_tight: bundle({}, model.is_tight) for model in image.MODELS.values()}
    wired = [wirings.built_in(name) for name in wirings.NAMES]
    languages = {}
    for name, path in ALL_PACKS.items():
        settings = stored.with_settings({}, {"language": Path(name).stem})
        languages[Path(name).stem] = {
            "path": f"{paths.PACKS}/{name}",
            "blocks": room.blocks_for(Path(path).read_bytes()),
            "settings": _encoded(settings),
        }
    # Every wiring and every language's setting takes as many blocks as these.
    taken = {key: room.blocks_needed(code[key] | wired[0].files() | settings) for key in code}
    boards = {
        key: {
            "title": model.title,
            "name": model.name,
            "families": model.families,
            "filesAt": model.files_at,
            "blocks": model.blocks,
            "blocksForPacks": model.blocks - taken[model.is_tight],
            "build": "tight" if model.is_tight else "plain",
            "download": f"https://micropython.org/download/{model.download}/",
            "wirings": _wirings_for(key, wired),
        }
        for key, model in image.MODELS.items()
    }
    described = {
        wiring.name: {
            "source": (wirings.FOLDER / f"{wiring.name}.toml").read_text("utf-8"),
            "fixesPanel": bool(wiring.pins.controller),
            "files": _encoded(wiring.files()),
        }
        for wiring in wired
    }
    return module(
        BOARDS=boards,
        WIRINGS=described,
        LANGUAGES=languages,
        OLDEST=OLDEST_MICROPYTHON,
        NEWEST_TRIED=NEWEST_TRIED,
        MPY=mpy_version(),
        RELEASE=facts() | {"version": VERSION},
        USB_VENDORS=USB_VENDORS,
        UPKEEP=_encoded(_upkeep()),
        CODE={"plain": _encoded(code[False]), "tight": _encoded(code[True])},
    )


def ready_images(stock_file: Path) -> Iterator[tuple[str, bytes]]:
    """For each wiring that suits this MicroPython's board: a file's name and its content.
    Raises InputError."""
    stock = image.read_stock(stock_file)
    for wiring in map(wirings.built_in, wirings.NAMES):
        if stock.board in wiring.boards:
            files = fresh_files(BUILT_IN_PACKS, wiring, board=stock.board)
            image.check_room(stock, files)
            yield f"smiltis-{stock.board}-{wiring.name}.uf2", image.gadget_image(stock, files).uf2()


def _upkeep() -> dict[str, bytes]:
    """The tools' own modules that the page runs, by their paths in MicroPython's library."""
    tools = Path(__file__).parents[1]
    sources = [*sorted(tools.glob("upkeep/*.py")), tools / "packs/origin.py"]
    names = {path: path.relative_to(tools.parent).as_posix() for path in sources}
    return {name[:-2] + "mpy": to_mpy(path, name) for path, name in names.items()}


def _wirings_for(board: str, wired: list[wirings.Wiring]) -> list[str]:
    """Its usual one first."""
    names = [wiring.name for wiring in wired if board in wiring.boards]
    return sorted(names, key=lambda name: name != image.MODELS[board].wiring)


def _encoded(files: Mapping[str, bytes]) -> dict[str, str]:
    return {path: base64.b64encode(data).decode() for path, data in files.items()}
