"""Works on a copy of a gadget's saves and settings, with the firmware's own code."""

from collections.abc import Sequence

from smiltis.rules.settings import Settings
from smiltis.saves import saved_settings
from smiltis_sim.board import stored_settings
from smiltis_sim.board.gadget import Gadget
from smiltis_sim.board.memory_disk import MemoryDisk

FOLDER = "/data"


def settings_in(files: dict[str, bytes]) -> Settings:
    """Those that the gadget would start with."""
    _connect(files)
    return saved_settings.load(saved_settings.slots()) or saved_settings.defaults()


def language_change(files: dict[str, bytes], codes: Sequence[str]) -> dict[str, str]:
    """If the language that is set is none of these, the change to the first of them."""
    return {"language": codes[0]} if codes and settings_in(files).language not in codes else {}


def with_settings(files: dict[str, bytes], changes: dict[str, str]) -> dict[str, bytes]:
    """The files that must be written for these settings to change and the others to stay."""
    if not changes:
        return {}
    disk = _connect(files)
    stored_settings.change(changes)
    return {path: data for path, data in disk.files.items() if files.get(path) != data}


def _connect(files: dict[str, bytes]) -> MemoryDisk:
    disk = MemoryDisk()
    disk.files.update(files)
    disk.folders.add(FOLDER)
    Gadget(disk=disk, format=2).connect()
    return disk
