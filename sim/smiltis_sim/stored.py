"""Reads and changes a copy of a gadget's stored files, given by their paths. It needs no board.

The browser runs this too, so it keeps to MicroPython's subset.
"""

from smiltis import paths
from smiltis.rules.settings import Settings
from smiltis.saves import saved_game, saved_settings
from smiltis.saves.stored_file import StoredFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from smiltis.rules.game import Game


class _Copy:
    """Stands in for `device.files`."""

    def __init__(self, files: "Mapping[str, bytes]") -> None:
        self.files = dict(files)
        self.read = self.files.get

    def write(self, path: str, data: bytes) -> None:
        self.files[path] = data

    rewrite = write

    def rename(self, path: str, new_path: str) -> None:
        self.files[new_path] = self.files.pop(path)


def settings_in(files: "Mapping[str, bytes]") -> Settings:
    """Those that the gadget would start with."""
    return saved_settings.load(saved_settings.copies(_Copy(files))) or Settings()


def game_in(files: "Mapping[str, bytes]") -> "Game | None":
    settings, file = settings_in(files), StoredFile(_Copy(files), paths.GAME, saved_game.VERSION)
    found = file.read(lambda body, version: saved_game.decode(body, version, settings))
    return found[0] if found else None


def with_settings(
    files: "Mapping[str, bytes]", changes: "Mapping[str, object]"
) -> "dict[str, bytes]":
    """The files that must be written for these settings to change and the others to stay."""
    if not changes:
        return {}
    disk = _Copy(files)
    copies = saved_settings.copies(disk)
    settings = saved_settings.load(copies) or Settings()
    for name, value in changes.items():
        setattr(settings, name, value)
    for copy in copies:
        copy.save(saved_settings.encode(settings))
    return {path: data for path, data in disk.files.items() if files.get(path) != data}
