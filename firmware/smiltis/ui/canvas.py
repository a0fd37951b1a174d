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
        self._blitter: Any = (
            self.pen
        )  # the stubs lack the list form of `blit`, which copies nothing
        self._ink: list = [b"", 0, 0, _FORMAT]
        self.changed: list[Widget] = []
        self.fonts: list[Font] = []
        self.texts: dict[str, str] = {}
        self._shown: dict[Widget, object] = {}
        self._groups: dict[object, object] = {}

    def clear(self, pack: "Pack") -> None:
        self.fonts, self.texts = pack.fonts, pack.texts
        self.pen.fill(0)
        self._shown.clear()
        self._groups.clear()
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

    def is_new(self, group: object, value: object) -> bool:
        """Whether what a group of widgets is drawn from has changed. It spares asking each."""
        if self._groups.get(group) == value:
            return False
        self._groups[group] = value
        return True

    def write(self, font: Font, text: str, x: int, y: int, dark: bool = False) -> None:
        """Draw text from the top left corner of its line."""
        self.stamp(font, font.find(text), x, y, dark)

    def stamp(self, font: Font, places: "list[int]", x: int, y: int, dark: bool) -> None:
        """Draw glyphs that have been found already."""
        glyphs, ink, pen = font.glyphs, self._ink, self._blitter
        palette = _SWAP if dark else None
        for at in places:
            ink[1] = glyphs[at + WIDTH]
            if ink[1]:
                ink[0], ink[2] = glyphs[at + BITMAP :], glyphs[at + HEIGHT]
                pen.blit(ink, x + glyphs[at + LEFT], y + glyphs[at + TOP], dark, palette)
            x += glyphs[at]

    def fit(
        self, text: str, box: tuple, sizes: tuple, align: int = START, dark: bool = False
    ) -> None:
        """Draw a line in a box (x, y, width, height), in the first of `sizes` that has room."""
        x, y, width, height = box
        for size in sizes:
            font = self.fonts[size]
            places = font.find(text)
            spare = width - font.span(places)
            if spare >= 0:
                break
        else:
            places = font.find(self.shorten(font, text, width))
            spare = width - font.span(places)
        self.stamp(font, places, x + spare * align // 2, y + (height - font.height) // 2, dark)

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
