"""What the gadget does in place of a game when none of its language packs can be read."""

from micropython import const

from ..device import display
from ..device.board import Board
from ..language.font import SMALL
from ..rules.settings import PANELS
from ..table import pack_files
from ..ui.draw.canvas import Canvas
from .light import OFF_MS

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

# In both built-in languages, and in the letters that the fallback has.
_LINES = ("Nav valodas pakotnes", "No language pack", "", "USB: smiltis flash")
_BRIGHTNESS = const(2)
_LOOK_MS = const(500)


class NoPack:
    def __init__(self, board: Board) -> None:
        print("Smiltis: no language pack can be read. Run `smiltis flash`.")
        self._board = board
        self._pressed_at = board.clock.now()
        canvas, font = Canvas(board.display.frame), pack_files.fallback_font(SMALL)
        canvas.pen.fill(0)
        if font:
            for row, line in enumerate(_LINES):
                canvas.write(font, line, (128 - font.width(line)) // 2, 5 + 13 * row)

    def step(self) -> int:
        board = self._board
        now = board.clock.now()
        while board.buttons.waiting():
            board.buttons.take()
            self._pressed_at = now
        light = _BRIGHTNESS if now - self._pressed_at < OFF_MS else display.OFF
        board.display.keep(PANELS[0], light, False, now)
        return _LOOK_MS
