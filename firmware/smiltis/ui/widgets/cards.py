"""Letter cards. The score bar shows their pictures, which on a card would pass for accents."""

from ...language.font import LARGE, MEDIUM, PICTURES, SMALL, Font
from ...rules.cards import HAND, HORSE, LETTER
from ..draw.canvas import Canvas, Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.surface import Edges

TOP, FACE = 16, 35  # a card's first row, and its height
LETTER_TOP = 18  # so that a plain letter lies in three of the panel's pages, and not four
WIDTH, PITCH = 20, 21
APART = 36  # the pitch of mode 2, whose cards must not be read as a word's beginning


def paint_frame(canvas: Canvas, x: int, width: int = WIDTH) -> None:
    pen = canvas.pen
    pen.hline(x + 1, TOP, width - 2, 1)
    pen.hline(x + 1, TOP + FACE - 1, width - 2, 1)
    pen.vline(x, TOP + 1, FACE - 2, 1)
    pen.vline(x + width - 1, TOP + 1, FACE - 2, 1)


def paint_letter(canvas: Canvas, alphabet: str, card: int, x: int, width: int = WIDTH) -> "Edges":
    font = canvas.card_fonts[LARGE]
    at = font.letters(alphabet)[card & LETTER]
    return canvas.stamp(font, (at,), x + (width + 1 - font.glyphs[at]) // 2, LETTER_TOP, False)


def paint_joker(canvas: Canvas, x: int) -> None:
    paint_frame(canvas, x)
    canvas.write(canvas.fonts[PICTURES], "♛", x + 2, TOP + 5)


class _Frames(Widget):
    """Shows the cards' left edges. They are apart from the letters, which change at each press."""

    lies_under = True

    def paint(self, canvas: Canvas, value: tuple) -> None:
        for x in value:
            paint_frame(canvas, x)


class _Letter(Widget):
    """Shows (alphabet, card)."""

    def paint(self, canvas: Canvas, value: tuple) -> "Edges":
        alphabet, card = value
        return paint_letter(canvas, alphabet, card, self.x)


class CardRow:
    def __init__(self, lefts: "tuple[int, ...]") -> None:
        self.lefts = lefts
        self._frames = _Frames(lefts[0], TOP, lefts[-1] + WIDTH - lefts[0], FACE)
        self._letters = [_Letter(x, TOP, WIDTH, FACE) for x in lefts]

    def show(self, canvas: Canvas, alphabet: str, cards: bytes) -> None:
        canvas.show(self._frames, self.lefts)
        for letter, card in zip(self._letters, cards):
            canvas.show(letter, (alphabet, card & LETTER))


def glyphs_of(font: Font, alphabet: str, cards: bytes) -> "list[int]":
    letters = font.letters(alphabet)
    return [letters[card & LETTER] for card in cards]


def fitted(fonts: list, alphabet: str, cards: bytes, room: int) -> "tuple[Font, list[int]]":
    """A chain in medium or small letters. If it is still too long it loses its middle, and never
    its beginning."""
    for size in (MEDIUM, SMALL):
        font = fonts[size]
        places = glyphs_of(font, alphabet, cards)
        if font.span(places) <= room:
            return font, places
    end = font.find("…") + places[-2:]
    while font.span(places + end) > room:
        places.pop()
    return font, places + end


def describe_cards(alphabet: str, cards: bytes) -> list:
    return [
        {"letter": alphabet[card & LETTER], "horse": card & HORSE > 0, "hand": card & HAND > 0}
        for card in cards
    ]
