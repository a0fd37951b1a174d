"""Reads single keys from a terminal."""

import os
import re
import select
import termios
import tty
from collections.abc import Iterator
from contextlib import contextmanager

QUIT = "q"
_KEY = re.compile(rb"\x1b(?:\[[0-9;]*[ -~]|O[ -~])?|[\x00-\x7f]")
_UNFINISHED = re.compile(rb"\x1b(\[[0-9;]*|O)?$")
_NAMES = {
    b"\r": "enter",
    b"\n": "enter",
    b" ": "space",
    b"\x7f": "backspace",
    b"\x08": "backspace",
    b"\x1b": "escape",
    b"\x04": QUIT,
}
_ARROWS = {b"A": "up", b"B": "down", b"C": "right", b"D": "left"}
_SEQUENCE_S = 0.03  # how long the rest of an arrow key's bytes may take


@contextmanager
def single_keys(terminal: int) -> Iterator[None]:
    before = termios.tcgetattr(terminal)
    tty.setcbreak(terminal, termios.TCSANOW)
    try:
        yield
    finally:
        if os.isatty(terminal):  # else its window was closed
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)


def read_keys(terminal: int, timeout_s: float) -> list[str]:
    """The keys that come within the time: letters in lower case, and names such as "left"."""
    data = b""
    while select.select([terminal], [], [], timeout_s)[0]:
        try:
            more = os.read(terminal, 1024)
        except OSError:
            more = b""
        if not more:
            return [QUIT]
        data += more
        if not _UNFINISHED.search(data):
            break
        timeout_s = _SEQUENCE_S
    return [_name(key) for key in _KEY.findall(data)]


def _name(key: bytes) -> str:
    if len(key) > 1:
        return _ARROWS.get(key[-1:], "")
    return _NAMES.get(key, key.decode().lower())
