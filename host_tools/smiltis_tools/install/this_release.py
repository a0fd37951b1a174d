"""This computer's version of Smiltis, in the form that `upkeep` takes."""

from pathlib import Path
from typing import Any

from smiltis_sim.board.gadget import ALL_PACKS, BUILT_IN_PACKS

from .. import wirings
from ..packs.language import built_in
from ..upkeep.release import Release
from . import bundle
from .boards import MODELS


def facts() -> dict[str, Any]:
    """They are JSON's types, since the install page gets the same."""
    return {
        "boards": {
            key: {"name": model.name, "wiring": model.wiring, "tight": model.is_tight}
            for key, model in MODELS.items()
        },
        "oldest": bundle.OLDEST_MICROPYTHON,
        "mpy": bundle.mpy_version(),
        "languages": [Path(name).stem for name in ALL_PACKS],
        "usual_languages": [Path(name).stem for name in BUILT_IN_PACKS],
        "text_names": list(built_in("en").texts),
        "wirings": {name: wirings.built_in(name).encoded.hex() for name in wirings.NAMES},
        "scripts": {
            "files": bundle.entry("usb_files.py").read_text("utf-8"),
            "parts": bundle.entry("usb_parts.py").read_text("utf-8"),
            "unfinished": bundle.unfinished_main().decode(),
        },
    }


def this_release() -> Release:
    async def code(tight: bool) -> dict[str, bytes]:
        return bundle.bundle({}, tight)

    async def pack(code: str) -> bytes:
        return Path(ALL_PACKS[f"{code}.pack"]).read_bytes()

    return Release(facts(), code, pack)
