"""The gadget in a terminal, in real time."""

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
from .keyboard import QUIT, read_keys, single_keys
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
_ROOM_FOR_BLOCKS = (132, 40)


def play(game: LiveGame) -> None:
    """Until the players quit."""
    console, terminal = Console(), sys.stdin.fileno()
    began = time.monotonic()

    def now() -> int:
        return int((time.monotonic() - began) * 1000)

    shown: tuple[object, ...] = ()
    screen = ""
    try:
        with single_keys(terminal), Live(console=console, screen=True, auto_refresh=False) as live:
            while QUIT not in (keys := read_keys(terminal, _FRAME_S)):
                _press(game, keys, now())
                game.run_until(now())
                before, screen = screen, game.facts()["screen"]
                if (before, screen) == ("turn", "last-word") and _is_sounding(game):
                    console.bell()
                look = (game.gadget.glass(), *_last_press(game), _is_sounding(game), console.size)
                if look != shown:
                    shown = look
                    live.update(_view(*look), refresh=True)
            _press(game, keys[: keys.index(QUIT)], now())
    except KeyboardInterrupt:
        pass
    finally:
        game.finish(now())


def _press(game: LiveGame, keys: list[str], ms: int) -> None:
    for key in keys:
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


def _view(
    glass: bytes, lit: str, remark: str, sounding: bool, size: tuple[int, int]
) -> RenderableType:
    roomy = all(have >= need for have, need in zip(size, _ROOM_FOR_BLOCKS, strict=True))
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
