"""Saves and settings in a zip file on the computer."""

import io
import struct
import zipfile
import zlib
from pathlib import Path

from smiltis_sim.text_file import InputError, read_bytes

from ..upkeep import user_files
from ..upkeep.link import Refusal
from .wording import of_refusal

_DIRECTORY_END = b"PK\x05\x06"
_UNREADABLE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, RuntimeError)


def archive(files: dict[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as zipped:
        for name, content in user_files.as_entries(files):
            zipped.writestr(name, content)
    return data.getvalue()


def read_archive(path: Path) -> dict[str, bytes]:
    """The files of a backup, all of them checked. Raises InputError."""
    try:
        return user_files.from_entries(_unzip(read_bytes(path, 1)))
    except (*_UNREADABLE, ValueError) as error:
        refusal = Refusal("backup.damaged.zip", error)
    except Refusal as found:
        refusal = found
    raise InputError(path, None, of_refusal(refusal))


def _unzip(data: bytes) -> dict[str, bytes]:
    """Every entry is read, since only that checks its name and its checksum."""
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        entries = zipped.infolist()
        # zipfile does not notice a damaged length that hides the entries after it.
        if len(entries) != struct.unpack_from("<H", data, data.rindex(_DIRECTORY_END) + 10)[0]:
            raise ValueError("files are missing from it")
        if sum(entry.file_size for entry in entries) > user_files.LARGEST:
            raise ValueError("it is too large")
        return {entry.filename: zipped.read(entry) for entry in entries}
