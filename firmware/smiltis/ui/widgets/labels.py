"""Widgets that show text."""

from ...language.font import MEDIUM, PICTURES, SMALL, TINY
from ..draw.canvas import Canvas, Widget
from ..draw.lettering import CENTRE, END, START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.surface import Edges

# The fonts that a line may take. TINY is too small to read at a table: it is only there so that a
# long text of a user's own pack is not cut.
HEADING = (MEDIUM, SMALL, TINY)
PLAIN = (SMALL, TINY)
BOTTOM_LINE = (0, 54, 128, 10)
_NOTICE_MARGIN = 4


class Label(Widget):
    """One line, in the largest of its fonts that has room."""

    def __init__(self, box: tuple, sizes: tuple, align: int = START) -> None:
        super().__init__(*box)
        self.box = box
        self.sizes = sizes
        self.align = align

    def paint(self, canvas: Canvas, value: object) -> "Edges | None":
        return canvas.fit(str(value), self.box, self.sizes, self.align)


class Word(Label):
    """A label in the fonts of the deck's language."""

    def paint(self, canvas: Canvas, value: object) -> "Edges | None":
        return canvas.fit(str(value), self.box, self.sizes, self.align, fonts=canvas.card_fonts)


class Picture(Widget):
    def paint(self, canvas: Canvas, value: str) -> "Edges":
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
            box = (self.x, self.y + row * pitch, self.width, pitch - 1)
            canvas.fit(line, box, (size,), self.align)


class _Rule(Widget):
    def paint(self, canvas: Canvas, value: object) -> None:
        canvas.fill(self.edges(), 1)


class _Footer(Widget):
    """The bottom line of every screen: (text, urgent). It is a hint, or an urgent notice."""

    def paint(self, canvas: Canvas, value: tuple) -> "Edges | None":
        text, urgent = value
        if not urgent:
            return canvas.fit(text, BOTTOM_LINE, PLAIN, CENTRE)
        left = max(0, (self.width - canvas.fonts[SMALL].width(text)) // 2 - _NOTICE_MARGIN)
        bar = (left, self.y, self.width - left, self.y + self.height)
        canvas.fill(bar, 1)
        canvas.fit(text, BOTTOM_LINE, PLAIN, CENTRE, True)
        return bar


FOOTER = _Footer(*BOTTOM_LINE)
_TITLE = Label((0, 2, 98, 10), PLAIN)
_COUNT = Label((98, 2, 30, 10), PLAIN, END)
_RULE = _Rule(0, 14, 128, 1)


def show_title(canvas: Canvas, title: str, count: str) -> None:
    """A menu's top line, over a rule."""
    canvas.show(_TITLE, title)
    canvas.show(_COUNT, count)
    canvas.show(_RULE, True)
