"""The files that commands write. None takes the place of a file that its command did not make."""

import io
import secrets
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from smiltis_sim.text_file import InputError


def check_free(path: Path, kind: str = "", is_ours: Callable[[Path], bool] | None = None) -> None:
    """Raises InputError if a file with content is there, unless it is of the command's own kind."""
    if not (path.is_file() and path.stat().st_size) or (is_ours and is_ours(path)):
        return
    cause = f"it is not {kind}, and this would overwrite it" if kind else "it exists already"
    raise InputError(path, None, f"{cause}. Name another file, or delete this one.")


def write_whole(path: Path, data: bytes) -> None:
    """If the disk fills up, an earlier file is as it was and no half of a new one is left."""
    if path.exists() and not path.is_file():  # a pipe or a device
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".smiltis-{secrets.token_hex(8)}")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def write_picture(path: Path, kind: str, save: Callable[[io.BytesIO], object]) -> None:
    """An earlier picture is known for the command's own by its format, size and colours."""
    new = io.BytesIO()
    save(new)
    check_free(path, kind, lambda old: _shape(old) == _shape(new))
    write_whole(path, new.getvalue())


def _shape(file: Path | io.BytesIO) -> object:
    try:
        with Image.open(file) as picture:
            return picture.format, picture.size, picture.mode
    except (OSError, Image.DecompressionBombError):
        return None
