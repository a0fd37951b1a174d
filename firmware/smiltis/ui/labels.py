"""Widgets that show text."""

from ..language.font import MEDIUM, PICTURES, SMALL, TINY
from .canvas import CENTRE, START, Canvas, Widget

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

    def paint(self, canvas: Canvas, value: object) -> None:
        canvas.fit(str(value), self.box, self.sizes, self.align)


class Picture(Label):
    def __init__(self, box: tuple) -> None:
        super().__init__(box, (PICTURES,))

    def paint(self, canvas: Canvas, value: str) -> None:  # type: ignore[override]
        canvas.write(canvas.fonts[PICTURES], value, self.x, self.y)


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

    def paint(self, canvas: Canvas, value: tuple) -> None:
        text, urgent = value
        if urgent:
            canvas.pen.fill_rect(self.x, self.y, self.width, self.height, 1)
        canvas.fit(text, (self.x, self.y + 1, self.width, self.height - 1), FINE, CENTRE, urgent)


TITLE = Title(0, 0, 128, 11)
FOOTER = Footer(0, 55, 128, 9)
