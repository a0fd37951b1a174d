"""The saved game, the settings and own words: off a board, as a backup's entries, and back."""

import re

from smiltis import paths
from smiltis.saves.stored_file import is_whole
from smiltis_sim.stored import settings_in, with_settings

from .link import Link, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FOLDER = "/data"
LARGEST = 1_000_000  # bytes of a backup, and of its entries together
_MARK = "smiltis-backup.txt"
_VERSION = b"1"
_USER_FILE = re.compile(r"/data/(game/save|settings|settings-spare|own-words)(-v\d+)*$")


async def collect(link: Link) -> "dict[str, bytes]":
    found = {}
    for path in link.files(FOLDER):
        if _USER_FILE.match(path):
            found[path] = await link.read(path)
    return found


async def back_up(link: Link) -> "tuple[dict[str, bytes], list[str]]":
    """The files that are whole, and the paths of the others."""
    found = await collect(link)
    whole = {path: data for path, data in found.items() if is_whole(data)}
    if not whole:
        raise Refusal("nothing-to-back-up")
    return whole, sorted([path for path in found if path not in whole])


def as_entries(files: "dict[str, bytes]") -> "list[tuple[str, bytes]]":
    """A backup's zip file holds these."""
    return [(_MARK, _VERSION + b"\n")] + [(path[1:], files[path]) for path in sorted(files)]


def from_entries(entries: "dict[str, bytes]") -> "dict[str, bytes]":
    """The files of a backup, all of them checked."""
    marks = [name for name in entries if name.rpartition("/")[2] == _MARK]
    if len(marks) != 1:
        raise Refusal("backup.foreign")
    if entries[marks[0]].strip() != _VERSION:
        raise Refusal("backup.newer")
    folder = marks[0][: -len(_MARK)]  # unpacked and zipped again, it lies in one
    found = {"/" + n[len(folder) :]: data for n, data in entries.items() if n.startswith(folder)}
    found = {path: data for path, data in found.items() if _USER_FILE.match(path)}
    whole = {path: data for path, data in found.items() if is_whole(data)}
    for path in sorted(found):
        if path not in whole and not (path in paths.SETTINGS and _has_settings(whole)):
            raise Refusal("backup.damaged.file", path[1:])
    if not whole:
        raise Refusal("backup.damaged.empty")
    return whole


async def restore(link: Link, files: "dict[str, bytes]") -> str:
    """The board keeps its kind of panel. What a file replaces stays on it, as *.old.
    Returns the language that the gadget is then set to."""
    before = await collect(link)
    if _has_settings(files):  # this also mends a missing copy from the other
        files = files | with_settings(files, {"panel": settings_in(before).panel})
    changed = [path for path in sorted(files) if before.get(path) != files[path]]
    for path in changed:  # all these first, in case the flash fills up
        if path in before:
            await link.write(path + ".old", before[path])
    for path in changed:
        await link.write(path, files[path])
    return str(settings_in(before | files).language)


def language_change(files: "dict[str, bytes]", codes: "Sequence[str]") -> "dict[str, object]":
    """If the language that is set is none of these, the change to the first of them."""
    return {"language": codes[0]} if codes and settings_in(files).language not in codes else {}


def _has_settings(files: "dict[str, bytes]") -> bool:
    return any([path in files for path in paths.SETTINGS])
