"""Letter cards."""

from ..language.font import HEIGHT, LARGE, PICTURES, TOP
from ..rules.cards import HAND, HORSE, LETTER
from .canvas import Canvas, Widget

JOKER = -1
CARD_TOP, CARD_HEIGHT = 16, 39
_BASELINE = 26  # of the large font

_MARKS = ((HORSE, "♞"), (HAND, "☛"))


def marks(pictures: int) -> str:
    """The glyphs of these picture bits."""
    return "".join([glyph for bit, glyph in _MARKS if pictures & bit])


class Card(Widget):
    """Shows (alphabet, card, marked). A marked card is dark on light."""

    def __init__(self, x: int, width: int = 20) -> None:
        super().__init__(x, CARD_TOP, width, CARD_HEIGHT)

    def paint(self, canvas: Canvas, value: tuple) -> None:
        alphabet, card, marked = value
        x, y, width, height = self.x, self.y, self.width, self.height
        pen = canvas.pen
        pen.hline(x + 1, y, width - 2, 1)
        pen.hline(x + 1, y + height - 1, width - 2, 1)
        if marked:
            pen.fill_rect(x, y + 1, width, height - 2, 1)
        else:
            pen.vline(x, y + 1, height - 2, 1)
            pen.vline(x + width - 1, y + 1, height - 2, 1)

        art = canvas.fonts[PICTURES]
        if card == JOKER:
            canvas.write(art, "♛", x + (width - art.width("♛")) // 2, y + 6)
            return
        font = canvas.fonts[LARGE]
        letter = font.find(alphabet[card & LETTER])
        top = y + 3
        if card > LETTER:
            # The picture goes where it cannot be taken for an accent or hide one.
            at = letter[0]
            hangs = font.glyphs[at + TOP] + font.glyphs[at + HEIGHT] > _BASELINE
            top, mark_top = (y + 5, y + 2) if hangs else (y + 1, y + 29)
            mark = marks(card)
            canvas.write(art, mark, x + (width - art.width(mark)) // 2, mark_top, marked)
        canvas.stamp(font, letter, x + (width - font.span(letter)) // 2, top, marked)


class CardRow(Widget):
    """Shows (alphabet, cards). Cards that always change together reach the panel quicker as one."""

    def __init__(self, cards: "list[Card]") -> None:
        left, right = cards[0].x, cards[-1].x + cards[-1].width
        super().__init__(left, CARD_TOP, right - left, CARD_HEIGHT)
        self._cards = cards

    def paint(self, canvas: Canvas, value: tuple) -> None:
        for place, card in enumerate(self._cards):
            card.paint(canvas, (value[0], value[1][place], False))
