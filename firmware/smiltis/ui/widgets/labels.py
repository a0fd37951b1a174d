"""Widgets that show text."""

import framebuf

from ...language.font import MEDIUM, PICTURES, SCORE, SMALL, TINY
from ..draw.canvas import CENTRE, START, Box, Canvas, Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.surface import Edges

# The fonts that a line may take. TINY is too small to read at a table: it is only there so that a
# long text of a user's own pack is not cut.
HEADING = (MEDIUM, SMALL, TINY)
PLAIN = (SMALL, TINY)
FINE = (TINY,)
WORTH = "✓+"  # a turn's hint begins with this, and the digit of what `ok` would score
_WORTH_WIDTH = 22
_NOTICE_MARGIN = 4
_LINE = Box(0, 54, 128, 10)
_NO_TITLE = (None, "")
_NO_STRIP = (None,) * 4


class Label(Widget):
    """One line, in the largest of its fonts that has room."""

    def __init__(self, box: tuple, sizes: tuple, align: int = START) -> None:
        super().__init__(*box)
        self.box = box
        self.sizes = sizes
        self.align = align

    def paint(self, canvas: Canvas, value: object) -> "Edges | None":
        return canvas.fit(str(value), self.box, self.sizes, self.align)


class Counter(Widget):
    """A number from 0 to 999 in the score's font. Only the digits that change are drawn."""

    def __init__(self, box: tuple, align: int = START) -> None:
        super().__init__(*box)
        self._align = align

    def change(self, canvas: Canvas, old: "int | None", new: "int | None") -> None:
        if old is None or new is None or old // 10 != new // 10:
            super().change(canvas, old, new)
            return
        font = canvas.fonts[SCORE]
        at = font.digit(new % 10)
        _, _, right, _ = canvas.inks[self.key]
        left = right + 1 - font.glyphs[at]
        edges = (left, self.y, right, self.y + self.height)
        canvas.fill(edges, 0)
        canvas.stamp(font, (at,), left, self.y, False)
        canvas.touch(edges)

    def paint(self, canvas: Canvas, value: int) -> "Edges":
        font = canvas.fonts[SCORE]
        places = [font.digit(value // unit % 10) for unit in (100, 10) if value >= unit]
        places.append(font.digit(value % 10))
        width = font.span(places)
        x = self.x + (self.width - width) * self._align // 2
        canvas.stamp(font, places, x, self.y, False)
        return x, self.y, x + width, self.y + self.height


class Picture(Label):
    def __init__(self, box: tuple) -> None:
        super().__init__(box, (PICTURES,))

    def paint(self, canvas: Canvas, value: str) -> "Edges":  # type: ignore[override]
        return canvas.write(canvas.fonts[PICTURES], value, self.x, self.y)


class Paragraph(Label):
    """Wrapped text, from the top down."""

    def paint(self, canvas: Canvas, value: object) -> None:
        for size in self.sizes:
            pitch = canvas.fonts[size].height + 1
            room = (self.height + 1) // pitch
            lines = []
            for part in str(value).split("\n"):
                lines += canvas.wrap(part, size, self.width)
            if len(lines) <= room:
                break
        else:
            lines[room - 1 :] = [" ".join(lines[room - 1 :])]
        for row, line in enumerate(lines):
            canvas.fit(
                line, (self.x, self.y + row * pitch, self.width, pitch - 1), (size,), self.align
            )


class Title(Widget):
    """A menu's top line: (title, what stands at its right), over a rule."""

    def change(self, canvas: Canvas, old: "tuple | None", new: "tuple | None") -> None:
        font = canvas.fonts[SMALL]
        (was, before), (title, aside) = old or _NO_TITLE, new or _NO_TITLE
        if was != title or font.width(before) != font.width(aside):
            super().change(canvas, old, new)
            return
        left = self.width - font.width(aside)
        canvas.fill((left, 2, self.width, 12), 0)
        canvas.write(font, aside, left, 2)
        canvas.touch((left, 2, self.width, 12))

    def paint(self, canvas: Canvas, value: tuple) -> None:
        title, aside = value
        font = canvas.fonts[SMALL]
        left = self.width - font.width(aside)
        canvas.fit(title, (0, 2, left - 3, 10), PLAIN)
        canvas.write(font, aside, left, 2)
        canvas.pen.hline(0, 14, self.width, 1)


class Footer(Widget):
    """The bottom line of every screen: (text, urgent). It is a hint, or an urgent notice."""

    def change(self, canvas: Canvas, old: "tuple | None", new: "tuple | None") -> None:
        strip = canvas.strips.get(new)
        if not strip:
            super().change(canvas, old, new)
            return
        upper, last_page, ink, family = strip
        canvas.pen.blit(upper, 0, self.y)
        canvas.frame[-self.width :] = last_page
        _, _, _, old_family = canvas.strips.get(old, _NO_STRIP)
        if family is not None and family == old_family:
            left, top, _, bottom = ink
            canvas.touch((left, top, left + _WORTH_WIDTH, bottom))
        else:
            canvas.touch(canvas.inks.get(self.key), ink)
        canvas.inks[self.key] = ink

    def paint(self, canvas: Canvas, value: tuple) -> "Edges | None":
        text, urgent = value
        if not urgent:
            return canvas.fit(text, _LINE, PLAIN, CENTRE)
        left = max(0, (self.width - canvas.fonts[SMALL].width(text)) // 2 - _NOTICE_MARGIN)
        bar = (left, self.y, self.width - left, self.y + self.height)
        canvas.fill(bar, 1)
        canvas.fit(text, _LINE, PLAIN, CENTRE, True)
        return bar

    def keep_ready(
        self, canvas: Canvas, text: str, family: object = None, urgent: bool = False
    ) -> None:
        """A line takes 4 ms to draw letter by letter, and next to none to copy. Those of one
        `family` differ only in the digit after WORTH."""
        value = (text, urgent)
        canvas.show(self, None)
        canvas.show(self, value)
        upper = framebuf.FrameBuffer(bytearray(128), 128, -self.y % 8, framebuf.MONO_VLSB)
        upper.blit(canvas.pen, 0, -self.y)
        last_page = bytes(canvas.frame[-self.width :])
        canvas.strips[value] = (upper, last_page, canvas.inks[self.key], family)


TITLE = Title(0, 0, 128, 15)
FOOTER = Footer(*_LINE)
