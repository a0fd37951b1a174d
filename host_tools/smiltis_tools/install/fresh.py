"""All the files of a gadget that is installed from nothing."""

from collections.abc import Mapping

from ..wirings import Wiring
from . import stored
from .board_packs import among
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
    changes = stored.language_change({}, list(among(files))) | dict(settings or {})
    return files | stored.with_settings({}, changes)
