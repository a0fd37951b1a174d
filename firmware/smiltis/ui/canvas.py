"""The frame being drawn, and which parts of it have changed."""

import framebuf

from ..language.font import BITMAP, HEIGHT, LEFT, TOP, WIDTH, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..language.pack import Pack

START, CENTRE, END = 0, 1, 2  # alignments
_MORE = "…"
_FORMAT = framebuf.MONO_VLSB
_SWAP = (b"\x01\x00", 2, 1, _FORMAT)  # a palette that draws dark on light


class Widget:
    """A rectangle of the screen that shows one value. The widgets of a screen do not overlap."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height

    def paint(self, canvas: "Canvas", value: "Any") -> None:
        """Draw the value on the rectangle, which is blank."""
        raise NotImplementedError


EVERYTHING = Widget(0, 0, 128, 64)


class Canvas:
    def __init__(self, frame: memoryview) -> None:
        self.pen = framebuf.FrameBuffer(frame, 128, 64, _FORMAT)
        self.changed: list[Widget] = []
        self.fonts: list[Font] = []
        self.texts: dict[str, str] = {}
        self._shown: dict[Widget, object] = {}

    def clear(self, pack: "Pack") -> None:
        self.fonts, self.texts = pack.fonts, pack.texts
        self.pen.fill(0)
        self._shown.clear()
        self.changed[:] = [EVERYTHING]

    def show(self, widget: Widget, value: object) -> None:
        """Paint a widget, unless it shows this value already. None leaves it blank."""
        old = self._shown.get(widget)
        if value == old:
            return
        self._shown[widget] = value
        if old is not None:
            self.pen.fill_rect(widget.x, widget.y, widget.width, widget.height, 0)
        if value is not None:
            widget.paint(self, value)
        if EVERYTHING not in self.changed:
            self.changed.append(widget)

    def write(self, font: Font, text: str, x: int, y: int, dark: bool = False) -> None:
        """Draw text from the top left corner of its line."""
        glyphs = font.glyphs
        blit: Any = self.pen.blit  # the stubs lack its tuple form, which copies nothing
        for character in text:
            at = font.find(character)
            if glyphs[at + WIDTH]:
                ink = (glyphs[at + BITMAP :], glyphs[at + WIDTH], glyphs[at + HEIGHT], _FORMAT)
                left, top = x + glyphs[at + LEFT], y + glyphs[at + TOP]
                blit(ink, left, top, 1 if dark else 0, _SWAP if dark else None)
            x += glyphs[at]

    def fit(
        self, text: str, box: tuple, sizes: tuple, align: int = START, dark: bool = False
    ) -> None:
        """Draw a line in a box (x, y, width, height), in the first of `sizes` that has room."""
        x, y, width, height = box
        for size in sizes:
            font = self.fonts[size]
            spare = width - font.width(text)
            if spare >= 0:
                break
        else:
            text = self.shorten(font, text, width)
            spare = width - font.width(text)
        self.write(font, text, x + spare * align // 2, y + (height - font.height) // 2, dark)

    def shorten(self, font: Font, text: str, width: int) -> str:
        """The last resort, for a user's own pack. A test shows that ours never need it."""
        while text and font.width(text + _MORE) > width:
            text = text[:-1]
        return text + _MORE

    def wrap(self, text: str, size: int, width: int) -> "list[str]":
        font = self.fonts[size]
        space = font.width(" ") + 2
        lines: list[str] = []
        used = width
        for word in text.split(" "):
            needed = font.width(word)
            if used + space + needed > width:
                lines.append(word)
                used = needed
            else:
                lines[-1] += " " + word
                used += space + needed
        return lines
