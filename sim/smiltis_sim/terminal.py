"""The gadget in a terminal, in real time."""

import os
import signal
import sys
import time

from rich.align import Align
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from smiltis.rules import events

from . import text_art
from .keyboard import QUIT, SUSPEND, read_keys, single_keys
from .live import LiveGame

# Each button's symbol, colour and keys. The first key is the one shown.
_BUTTONS = {
    "error": ("✗", "red", ("x", "e")),
    "undo": ("↶", "cyan", ("u", "backspace")),
    "left": ("◀", "white", ("left", "up")),
    "right": ("▶", "white", ("right", "down")),
    "menu": ("≡", "cyan", ("m", "escape")),
    "bonus": ("★", "yellow", ("b",)),
    "deal": ("↻", "yellow", ("d",)),
    "ok": ("✓", "green", ("space", "enter", "o")),
}
_BY_KEY = {key: button for button, (_, _, keys) in _BUTTONS.items() for key in keys}
_POWER = "p"
_FRAME_S = 0.03
_LIT_MS, _REMARK_MS = 250, 1500
_REMARKS = {
    events.DOUBLE: "{}: ignored as a double press",
    events.WAKE: "{}: woke the panel",
    events.REFUSED: "{}: refused",
}
_ROOM_FOR_DOTS, _ROOM_FOR_BLOCKS = (71, 23), (132, 40)


class _Stopwatch:
    """Milliseconds of play."""

    def __init__(self) -> None:
        self._began = time.monotonic()

    def now(self) -> int:
        return int((time.monotonic() - self._began) * 1000)

    def go_back_to(self, ms: int) -> None:
        self._began = time.monotonic() - ms / 1000


def play(game: LiveGame) -> None:
    """Until the players quit. The sand stands still while the program is suspended."""
    console, watch = Console(), _Stopwatch()
    try:
        while _play_until_stopped(game, console, watch) == SUSPEND:
            if sys.platform != "win32":
                game.run_until(ms := watch.now())
                os.kill(0, signal.SIGTSTP)  # the whole job, as the terminal would: `make` too
                watch.go_back_to(ms)
    except KeyboardInterrupt:
        pass
    finally:
        game.finish(watch.now())


def _play_until_stopped(game: LiveGame, console: Console, watch: _Stopwatch) -> str:
    """Takes the terminal over, and gives it back. Returns the key that stopped the play."""
    terminal = sys.stdin.fileno()
    shown: tuple[object, ...] = ()
    screen = ""
    with single_keys(terminal), Live(console=console, screen=True, auto_refresh=False) as live:
        while True:
            for key in read_keys(terminal, _FRAME_S):
                if key in (QUIT, SUSPEND):
                    return key
                _press(game, key, watch.now())
            game.run_until(watch.now())
            before, screen = screen, game.facts()["screen"]
            if (before, screen) == ("turn", "last-word") and _is_sounding(game):
                console.bell()
            look = (game.gadget.glass(), *_last_press(game), _is_sounding(game), console.size)
            if look != shown:
                shown = look
                live.update(_view(*look), refresh=True)


def _press(game: LiveGame, key: str, ms: int) -> None:
    if key in _BY_KEY:
        game.tap(_BY_KEY[key], ms)
    elif key == _POWER:
        game.switch(ms)


def _is_sounding(game: LiveGame) -> bool:
    return bool(game.gadget.wires.pwm)


def _last_press(game: LiveGame) -> tuple[str, str]:
    """The button to light, and a remark on what came of the press."""
    app = game.gadget.app
    if app is None:
        return "", "switched off"
    if app.last_press is None:
        return "", ""
    button, when, event = app.last_press
    age = game.gadget.uptime - when
    remark = _REMARKS.get(event, "").format(button) if age < _REMARK_MS else ""
    return button if age < _LIT_MS else "", remark


def _has_room(size: tuple[int, int], needed: tuple[int, int]) -> bool:
    return all(have >= need for have, need in zip(size, needed, strict=True))


def _view(
    glass: bytes, lit: str, remark: str, sounding: bool, size: tuple[int, int]
) -> RenderableType:
    if not _has_room(size, _ROOM_FOR_DOTS):
        advice = "The terminal is too small: {}×{}. Make it {}×{} or larger, or press q to quit."
        return Text(advice.format(*size, *_ROOM_FOR_DOTS))
    roomy = _has_room(size, _ROOM_FOR_BLOCKS)
    lines = text_art.blocks(glass) if roomy else text_art.braille(glass)
    panel = Panel(
        Text("\n".join(lines), "bold bright_white on black", no_wrap=True),
        title="Smiltis ♪" if sounding else "Smiltis",
        expand=False,
        padding=(0, 1),
    )
    keys = Table.grid(padding=(0, 1))
    cells = [
        Text(
            f"{symbol} {button}\n{names[0]}",
            colour + " reverse" * (button == lit),
            justify="center",
        )
        for button, (symbol, colour, names) in _BUTTONS.items()
    ]
    for _ in cells:
        keys.add_column(width=8)
    keys.add_row(*cells)
    advice = "p power switch   q quit" + ("" if roomy else "   (132×40 shows solid pixels)")
    parts = (panel, Text(remark or " ", "bold yellow"), keys, Text(" "), Text(advice, "dim"))
    return Group(*(Align.center(part) for part in parts))
