"""Widgets that show text."""

from ..language.font import MEDIUM, PICTURES, SCORE, SMALL, TINY
from .canvas import CENTRE, START, Canvas, Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .surface import Edges

HEADING = (MEDIUM, SMALL, TINY)
PLAIN = (SMALL, TINY)
FINE = (TINY,)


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
    """Wrapped text, centred from top to bottom."""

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
        y = self.y + (self.height + 1 - len(lines) * pitch) // 2
        for line in lines:
            canvas.fit(line, (self.x, y, self.width, pitch - 1), (size,), self.align)
            y += pitch


class Title(Widget):
    """A menu's top line: (title, what stands at its right), over a rule."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        title, aside = value
        font = canvas.fonts[TINY]
        left = self.width - font.width(aside) - 1
        canvas.fit(title, (0, 0, left - 3, 10), PLAIN)
        canvas.write(font, aside, left, 1)
        canvas.pen.hline(0, 10, self.width, 1)


class Footer(Widget):
    """The bottom line of every screen: (text, urgent). It is a hint, or an urgent notice."""

    def paint(self, canvas: Canvas, value: tuple) -> "Edges | None":
        text, urgent = value
        line = (self.x, self.y + 1, self.width, self.height - 1)  # the frame's last page
        if urgent:
            canvas.fill(self.edges(), 1)
            canvas.fit(text, line, FINE, CENTRE, True)
            return None
        if text not in canvas.strips:
            return canvas.fit(text, line, FINE, CENTRE)
        canvas.frame[-self.width :], ink = canvas.strips[text]
        return ink

    def keep_ready(self, canvas: Canvas, text: str) -> None:
        """A hint takes 5 ms to draw letter by letter, and next to none to copy."""
        if text not in canvas.strips:
            canvas.show(self, (text, False))
            canvas.strips[text] = (bytes(canvas.frame[-self.width :]), canvas.inks[self.key])


TITLE = Title(0, 0, 128, 11)
FOOTER = Footer(0, 55, 128, 9)
