"""Sets text on the frame."""

import framebuf
from micropython import const

from ...language.font import BITMAP, HEIGHT, LEFT, MEDIUM, TOP, WIDTH, Font
from .surface import Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .surface import Edges

START, CENTRE, END = 0, 1, 2  # alignments
_PIXELS = const(0)
_WIDTH = const(1)
_HEIGHT = const(2)
_MORE = "…"
_FORMAT = framebuf.MONO_VLSB
_SWAP = (b"\x01\x00", 2, 1, _FORMAT)  # a palette that draws dark on light


class Lettering(Surface):
    def __init__(self, frame: memoryview) -> None:
        super().__init__(frame)
        self._blitter: Any = self.pen  # the stubs lack the list form of `blit`
        self._glyph: list = [b"", 0, 0, _FORMAT]  # what `blit` takes; reused, to spare the heap
        self.fonts: list[Font] = []

    def write(self, font: Font, text: str, x: int, y: int, dark: bool = False) -> "Edges":
        """Draw text from the top left corner of its line."""
        return self.stamp(font, font.find(text), x, y, dark)

    def stamp(self, font: Font, places: "Sequence[int]", x: int, y: int, dark: bool) -> "Edges":
        """Draw glyphs that have been found already. Returns the edges of their ink."""
        glyphs, glyph, blit = font.glyphs, self._glyph, self._blitter.blit
        left = right = x
        top, bottom = y + font.height, y
        for at in places:
            width = glyphs[at + WIDTH]
            if width:
                height = glyphs[at + HEIGHT]
                glyph[_PIXELS], glyph[_WIDTH], glyph[_HEIGHT] = glyphs[at + BITMAP :], width, height
                across, down = x + glyphs[at + LEFT], y + glyphs[at + TOP]
                blit(glyph, across, down, dark, _SWAP if dark else None)
                if down < top:
                    top = down
                if down + height > bottom:
                    bottom = down + height
                if across + width > right:
                    right = across + width
            x += glyphs[at]
        return left, top, right, bottom

    def fit(
        self,
        text: str,
        box: tuple,
        sizes: tuple,
        align: int = START,
        dark: bool = False,
        fonts: "list[Font] | None" = None,
    ) -> "Edges":
        """Draw a line in a box (x, y, width, height), in the first of `sizes` that has room."""
        x, y, width, height = box
        for size in sizes:
            font = (fonts or self.fonts)[size]
            places = font.find(text)
            spare = width - font.span(places)
            # A pack cuts its medium font for some texts only. Place 0 is the mark for no glyph.
            if spare >= 0 and not (size == MEDIUM and 0 in places and len(sizes) > 1):
                break
        else:
            places = font.find(self.shorten(font, text, width))
            spare = width - font.span(places)
        top = y + (height - font.height) // 2
        return self.stamp(font, places, x + spare * align // 2, top, dark)

    def shorten(self, font: Font, text: str, width: int) -> str:
        """The last resort, for a user's own pack. A test shows that ours never need it."""
        while text and font.width(text + _MORE) > width:
            text = text[:-1]
        return text + _MORE

    def wrap(self, text: str, size: int, width: int, gap: str = " ") -> "list[str]":
        """Lines that are broken only at a `gap`."""
        return self.wrap_in(self.fonts[size], text, width, gap)

    def wrap_in(self, font: Font, text: str, width: int, gap: str = " ") -> "list[str]":
        space = font.width(gap) + 2
        lines: list[str] = []
        used = width
        for word in text.split(gap):
            needed = font.width(word)
            if used + space + needed > width:
                lines.append(word)
                used = needed
            else:
                lines[-1] += gap + word
                used += space + needed
        return lines
