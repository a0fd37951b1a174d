"""All the files of a gadget that is installed from nothing."""

from collections.abc import Mapping

from smiltis_sim.stored import with_settings

from ..upkeep.board import codes_among
from ..upkeep.user_files import language_change
from ..wirings import Wiring
from .boards import MODELS
from .bundle import bundle


def fresh_files(
    packs: Mapping[str, str],
    wiring: Wiring,
    settings: Mapping[str, object] | None = None,
    board: str = "pico",
) -> dict[str, bytes]:
    """By their paths on the board. It starts in a language that it has."""
    files = wiring.files() | bundle(packs, MODELS[board].is_tight)
    changes = language_change({}, codes_among(files)) | dict(settings or {})
    return files | with_settings({}, changes)
