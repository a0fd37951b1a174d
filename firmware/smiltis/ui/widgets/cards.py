"""Letter cards."""

from ...language.font import LARGE, PICTURES
from ...rules.cards import HAND, HORSE, LETTER, spell
from ..draw.canvas import Canvas, Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.surface import Edges

JOKER = -1
CARD_TOP, CARD_HEIGHT = 16, 38  # with the marker under it
_NO_ROW = ("", b"", None)
_FACE = 35
_LETTER_TOP = 18  # so that a plain letter lies in three of the panel's pages, and not four

_MARKS = {0: "", HORSE: "♞", HAND: "☛", HORSE | HAND: "♞☛"}


def marks(pictures: int) -> str:
    """The glyphs of these picture bits."""
    return _MARKS[pictures & ~LETTER]


class Card(Widget):
    """Shows (alphabet, card, marked). A bar under it marks it. Its picture is left to the score
    bar, since on the card it would pass for an accent."""

    def __init__(self, x: int, width: int = 20) -> None:
        super().__init__(x, CARD_TOP, width, CARD_HEIGHT)

    def change(self, canvas: Canvas, old: "tuple | None", new: "tuple | None") -> None:
        fill, x, width = canvas.pen.fill_rect, self.x, self.width
        if old is None or new is None:
            canvas.fill(self.edges(), 0)
            canvas.touch(self.edges())
        if new is None:
            return
        (alphabet, card, marked), (old_alphabet, old_card, was_marked) = new, old or (None,) * 3
        if old is None:
            fill(x + 1, CARD_TOP, width - 2, _FACE, 1)
            fill(x, CARD_TOP + 1, width, _FACE - 2, 1)
            fill(x + 1, CARD_TOP + 1, width - 2, _FACE - 2, 0)
        if card == JOKER:
            canvas.write(canvas.fonts[PICTURES], "♛", x + 2, CARD_TOP + 5)
        elif old is None:
            canvas.inks[self.key] = self._letter(canvas, alphabet, card)
        elif card != old_card or alphabet is not old_alphabet:
            self.swap(canvas, alphabet, card)
        if marked != was_marked:
            bar = (x, CARD_TOP + _FACE + 1, x + width, CARD_TOP + CARD_HEIGHT)
            canvas.fill(bar, marked)
            if old:
                canvas.touch(bar)

    def swap(self, canvas: Canvas, alphabet: str, card: int) -> None:
        """Change the letter alone."""
        was = canvas.inks[self.key]
        canvas.fill(was, 0)
        canvas.inks[self.key] = ink = self._letter(canvas, alphabet, card)
        canvas.touch(was, ink)

    def _letter(self, canvas: Canvas, alphabet: str, card: int) -> "Edges":
        font = canvas.card_fonts[LARGE]
        at = font.letters(alphabet)[card & LETTER]
        left = self.x + (self.width + 1 - font.glyphs[at]) // 2
        return canvas.stamp(font, (at,), left, _LETTER_TOP, False)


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
            if old and new and was == now:
                if before[place] != after[place]:
                    card.swap(canvas, alphabet, after[place])
            else:
                card.change(
                    canvas,
                    old and (old_alphabet, before[place], was),
                    new and (alphabet, after[place], now),
                )


def _parts(row: "tuple | None") -> tuple:
    if not row:
        return _NO_ROW
    return row if len(row) == len(_NO_ROW) else row + (None,)


def spoken(alphabet: str, cards: bytes) -> str:
    """The letters apart, so that a screen reader spells them and reads no word."""
    return ", ".join(list(spell(alphabet, cards)))
