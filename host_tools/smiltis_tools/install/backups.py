"""Saves and settings in a zip file on the computer."""

import io
import re
import struct
import zipfile
import zlib
from pathlib import Path

from smiltis import paths
from smiltis.saves.stored_file import is_whole
from smiltis_sim.text_file import InputError, read_bytes

from . import stored
from .link import Link

_MARK = "smiltis-backup.txt"
_VERSION = b"1\n"
_RECORD = re.compile(r"data/(game/save|settings|settings-spare|own-words)(-v\d+)*")
_LARGEST = 1_000_000  # of all the entries together
_DIRECTORY_END = b"PK\x05\x06"
_UNREADABLE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, RuntimeError)


def collect(link: Link) -> dict[str, bytes]:
    return {
        path: link.read(path) for path in link.files(stored.FOLDER) if _RECORD.fullmatch(path[1:])
    }


def archive(files: dict[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as zipped:
        zipped.writestr(_MARK, _VERSION)
        for path, content in files.items():
            zipped.writestr(path[1:], content)
    return data.getvalue()


def read_archive(path: Path) -> dict[str, bytes]:
    """The records of a backup, all of them checked. Raises InputError."""
    try:
        entries = _unzip(read_bytes(path, 1))
    except (*_UNREADABLE, ValueError) as error:
        raise InputError(path, None, f"this is no backup, or a damaged one: {error}") from None
    # Unpacked and zipped again, it lies in a folder.
    marks = [name for name in entries if name.rpartition("/")[2] == _MARK]
    if len(marks) != 1:
        raise InputError(path, None, "this zip file was not made by `smiltis backup`")
    if entries[marks[0]].strip() != _VERSION.strip():
        raise InputError(path, None, "this backup was made by a newer version of smiltis")
    folder = marks[0].removesuffix(_MARK)
    names = {name.removeprefix(folder): name for name in entries if name.startswith(folder)}
    records = {"/" + name: entries[names[name]] for name in names if _RECORD.fullmatch(name)}
    whole = {name: record for name, record in records.items() if is_whole(record)}
    for name in records.keys() - whole.keys():
        if not (name in paths.SETTINGS and whole.keys() & paths.SETTINGS):
            raise InputError(path, None, f"{name[1:]} in it is damaged")
    if not whole:
        raise InputError(path, None, "this backup holds no game, settings or words")
    return whole


def restore(link: Link, records: dict[str, bytes]) -> None:
    """The board keeps its kind of panel. What a record replaces stays on it, as *.old."""
    before = collect(link)
    if records.keys() & paths.SETTINGS:  # this also mends a missing copy from the other
        panel = stored.settings_in(before).panel
        records = records | stored.with_settings(records, {"panel": panel})
    changed = {path: data for path, data in records.items() if before.get(path) != data}
    for path in changed.keys() & before.keys():  # all these first, in case the flash fills up
        link.write(path + ".old", before[path])
    for path, data in changed.items():
        link.write(path, data)


def _unzip(data: bytes) -> dict[str, bytes]:
    """Every entry is read, since only that checks its name and its checksum."""
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        entries = zipped.infolist()
        # zipfile does not notice a damaged length that hides the entries after it.
        if len(entries) != struct.unpack_from("<H", data, data.rindex(_DIRECTORY_END) + 10)[0]:
            raise ValueError("files are missing from it")
        if sum(entry.file_size for entry in entries) > _LARGEST:
            raise ValueError("it is too large")
        return {entry.filename: zipped.read(entry) for entry in entries}
