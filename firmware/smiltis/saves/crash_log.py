"""The last few unexpected exceptions, for the maker."""

import io
import sys

from .. import paths
from ..device import files

MOST_BYTES = 2048
_HEADER = b"smiltis crash log 1\n"
_RULE = b"----\n"
_LONGEST_ENTRY = 600


def add(error: Exception) -> None:
    """Print the traceback on USB and add it to the log, pushing the oldest ones out."""
    text = io.StringIO()
    sys.print_exception(error, text)
    print(text.getvalue())
    entry = text.getvalue().encode()
    if len(entry) > _LONGEST_ENTRY:  # the outer frames go, and half a frame could not be placed
        entry = entry[-_LONGEST_ENTRY:]
        entry = entry[entry.find(b"\n", 0, -1) + 1 :]
    try:
        entries = (files.read(paths.CRASH_LOG) or b"").split(_RULE)[1:]
        if entry in entries:
            return  # a fault that keeps returning must not wear the flash
        entries.append(entry)
        while len(_RULE.join([_HEADER] + entries)) > MOST_BYTES:
            entries.pop(0)
        files.write(paths.CRASH_LOG, _RULE.join([_HEADER] + entries))
    except OSError:
        pass  # the game matters more than its log
