"""Letter cards."""

from ..language.font import HEIGHT, LARGE, PICTURES, TOP, Font
from ..rules.cards import HAND, HORSE, LETTER, spell
from .canvas import Canvas, Widget, around

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

JOKER = -1
CARD_TOP, CARD_HEIGHT = 16, 39
_BASELINE = 26  # of the large font

_MARKS = {0: "", HORSE: "♞", HAND: "☛", HORSE | HAND: "♞☛"}


def marks(pictures: int) -> str:
    """The glyphs of these picture bits."""
    return _MARKS[pictures & ~LETTER]


class Card(Widget):
    """Shows (alphabet, card, marked). A marked card is dark on light."""

    def __init__(self, x: int, width: int = 20) -> None:
        super().__init__(x, CARD_TOP, width, CARD_HEIGHT)

    def change(self, canvas: Canvas, old: "tuple | None", new: "tuple | None") -> None:
        fill, x, width = canvas.pen.fill_rect, self.x, self.width
        if new is None:
            fill(x, CARD_TOP, width, CARD_HEIGHT, 0)
            canvas.touch(self.edges())
            return
        if old is None:
            fill(x + 1, CARD_TOP, width - 2, CARD_HEIGHT, 1)
            fill(x, CARD_TOP + 1, width, CARD_HEIGHT - 2, 1)
        alphabet, card, marked = new
        fill(x + 1, CARD_TOP + 1, width - 2, CARD_HEIGHT - 2, marked)
        font = canvas.fonts[LARGE]
        if 0 <= card <= LETTER:
            at = font.letters(alphabet)[card]
            x += (width + 1 - font.glyphs[at]) // 2
            ink = canvas.stamp(font, (at,), x, CARD_TOP + 3, marked)
        else:
            ink = self._paint_with_picture(canvas, font, new)
        _, _, was_marked = old or (None, None, None)
        if was_marked == marked:
            canvas.touch(canvas.inks[self.key], ink)
        elif old:
            canvas.touch((self.x + 1, CARD_TOP, self.x + width - 1, CARD_TOP + CARD_HEIGHT))
        else:
            canvas.touch(self.edges())
        canvas.inks[self.key] = ink

    def _paint_with_picture(self, canvas: Canvas, font: Font, value: tuple) -> "Any":
        alphabet, card, marked = value
        art, down, ink = canvas.fonts[PICTURES], 6, None
        if card == JOKER:
            picture = art.find("♛")
        else:
            horse, hand = art.letters(_MARKS[HORSE | HAND])
            picture = [horse] if card < HAND else [horse, hand] if card & HORSE else [hand]
            at = font.letters(alphabet)[card & LETTER]
            # The picture goes where it cannot be taken for an accent or hide one.
            hangs = font.glyphs[at + TOP] + font.glyphs[at + HEIGHT] > _BASELINE
            top, down = (5, 2) if hangs else (1, 29)
            x = self.x + (self.width + 1 - font.glyphs[at]) // 2
            ink = canvas.stamp(font, (at,), x, CARD_TOP + top, marked)
        x = self.x + (self.width - art.span(picture)) // 2
        return around(ink, canvas.stamp(art, picture, x, CARD_TOP + down, marked))


class CardRow(Widget):
    """Shows (alphabet, cards), or (alphabet, cards, the place of a marked one)."""

    def __init__(self, cards: "list[Card]") -> None:
        left, right = cards[0].x, cards[-1].x + cards[-1].width
        super().__init__(left, CARD_TOP, right - left, CARD_HEIGHT)
        self._cards = cards

    def change(self, canvas: Canvas, old: "Any", new: "Any") -> None:
        old_alphabet, before, was_marked = _parts(old)
        alphabet, after, marked = _parts(new)
        for place, card in enumerate(self._cards):
            was, now = place == was_marked, place == marked
            if not (old and new) or before[place] != after[place] or was != now:
                card.change(
                    canvas,
                    old and (old_alphabet, before[place], was),
                    new and (alphabet, after[place], now),
                )


def _parts(row: "tuple | None") -> tuple:
    return ((row or ("", b"")) + (None,))[:3]


def spoken(alphabet: str, cards: bytes) -> str:
    """The letters apart, so that a screen reader spells them and reads no word."""
    return ", ".join(list(spell(alphabet, cards)))
