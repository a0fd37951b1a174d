"""A board's crash log, with each frame's real file, function and line."""

from smiltis import paths

from ..linker.frames import Frames
from .bundle import FRAMES
from .link import Link


def explained(link: Link) -> str:
    """The whole log. It is read by the board's own table, which fits the board's own firmware."""
    if not link.size(paths.CRASH_LOG):
        return ""
    log = link.read(paths.CRASH_LOG).decode(errors="replace")
    try:
        return Frames.decode(link.read(FRAMES)).explain(log) if link.size(FRAMES) else log
    except ValueError:
        return log


def keep_explained(link: Link) -> None:
    """Before an update replaces that table."""
    log = explained(link).encode()
    if log and not link.has(paths.CRASH_LOG, log):
        link.write(paths.CRASH_LOG, log)
