"""Reads single keys from a terminal or a Windows console."""

import functools
import time
from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

QUIT = "q"
SUSPEND = "suspend"
_NAMES: dict[str, str] = {
    Keys.ControlM: "enter",
    Keys.ControlJ: "enter",
    Keys.ControlH: "backspace",
    Keys.ControlC: QUIT,
    Keys.ControlD: QUIT,
    Keys.ControlZ: SUSPEND,
    " ": "space",
}
# What the same keys are in a Latin layout. The last two are the Belarusian one's.
_CYRILLIC = str.maketrans("йугщзвчиьўі", "qeuopdxbmob")
_LOOK_S = 0.01


@contextmanager
def single_keys(terminal: int) -> Iterator[None]:
    with _input(terminal).raw_mode():
        yield


def read_keys(terminal: int, timeout_s: float) -> list[str]:
    """The keys that come within the time: letters in lower case, and names such as "left"."""
    source, end = _input(terminal), time.monotonic() + timeout_s
    while not (keys := source.read_keys()) and time.monotonic() < end:
        time.sleep(_LOOK_S)
    if source.closed:  # its window is gone
        return [QUIT]
    # An escape is held back until it is clear that no arrow's sequence follows.
    return [_name(key) for key in keys or source.flush_keys()]


@functools.cache
def _input(terminal: int) -> Input:
    return create_input(open(terminal, encoding="utf-8", closefd=False))


def _name(press: KeyPress) -> str:
    key = press.key.value if isinstance(press.key, Keys) else press.key
    return _NAMES.get(key, key.lower().translate(_CYRILLIC))
