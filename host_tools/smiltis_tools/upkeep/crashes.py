"""A board's crash log, with each frame's real file, function and line."""

import binascii
import json
import re
import zlib

from smiltis import paths

from .link import Link
from .release import FRAMES

TABLE_VERSION = 1  # of the table of frames, which the linker writes
_FRAME = re.compile(r'File "(smiltis-\w+)"(, line (\d+))?, in (\S+)')
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>")


def build_name(text: bytes) -> str:
    """The file that the tracebacks of this table's build name."""
    return f"smiltis-{binascii.crc32(text):08x}"


def explain(traceback: str, table: bytes) -> str:
    """With the real places. The frames of any other build stay as they are, and so do all if the
    table is damaged or newer."""
    try:
        text = zlib.decompress(table)
        version, places = json.loads(text)
    except Exception:  # each Python's zlib has an error of its own
        return traceback
    build, caller = build_name(text), None

    def real(frame: "re.Match[str]") -> str:
        nonlocal caller
        line, name = frame.group(3), frame.group(4)
        if frame.group(1) != build:
            return frame.group(0)
        place = places.get(name) or places.get(line)
        if not place and name in _COMPREHENSIONS:  # only their own function calls these
            place = caller
        caller = place
        if not place:
            return f"In {name}, whose file this board does not record"
        file, function, number = place
        function += "." + name if name.startswith("<") else ""
        return f'File "{file}"' + (f", line {number}" if number else "") + f", in {function}"

    return _FRAME.sub(real, traceback) if version == TABLE_VERSION else traceback


def is_unexplained(traceback: str) -> bool:
    return bool(_FRAME.search(traceback))


async def explained(link: Link) -> str:
    """The whole log. It is read by the board's own table, which fits the board's own firmware."""
    log = (await link.read(paths.CRASH_LOG)).decode("utf-8", "replace")
    return explain(log, await link.read(FRAMES)) if is_unexplained(log) else log


async def keep_explained(link: Link) -> None:
    """Before an update replaces that table."""
    log = (await explained(link)).encode()
    if log and not await link.has(paths.CRASH_LOG, log):
        await link.write(paths.CRASH_LOG, log)
