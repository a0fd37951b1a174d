"""Mode 3: both chains alike, each with the card in hand as it would lie. The chosen one is lit."""

from micropython import const

from ...language.font import MEDIUM, SMALL, Font
from ...rules.cards import LETTER
from ...rules.chains import COVER, IN_HAND, LOWER, PLACES, STAND, UPPER, Chains
from ...rules.game import Game
from ..draw.canvas import END, Canvas, Widget
from ..widgets.cards import CARD_TOP, spoken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.surface import Edges

_HEIGHT = const(18)
_WIDTH = const(110)
_CARD = const(13)  # the width of the frame round the card in hand
_ALPHABET = const(0)  # places in a chain's value
_LIT = const(4)
_RIGHT = const(2)  # among edges


class _Chain(Widget):
    """Shows (alphabet, the letters that stay, the card in hand, the letter that it covers, lit)."""

    _font: "Font | None" = None
    _card_x = 0
    _card_ink = (0, 0, 0, 0)

    def change(self, canvas: Canvas, old: "tuple | None", new: "tuple | None") -> None:
        if not (old and new and old[_LIT] == new[_LIT] and old[_ALPHABET] is new[_ALPHABET]):
            super().change(canvas, old, new)
            return
        (alphabet, stem, card, covered, lit), (_, old_stem, old_card, old_covered, _) = new, old
        if stem == old_stem and covered == old_covered and card and old_card:
            before = self._card_ink
            canvas.fill(before, lit)
            self._letter_in_frame(canvas, alphabet, card, lit)
            canvas.touch(before, self._card_ink)
            return
        was, font, kept = canvas.inks[self.key], self._font, self._card_x
        canvas.fill(was, 0)
        left, top, right, bottom = canvas.inks[self.key] = self.paint(canvas, new)
        grew_or_shrank = stem.startswith(old_stem) or old_stem.startswith(stem)
        if grew_or_shrank and font is self._font is canvas.card_fonts[MEDIUM]:
            left = min(kept, self._card_x) - 2  # its beginning stays on the panel
        canvas.touch((left, top, max(right, was[_RIGHT]), bottom))

    def paint(self, canvas: Canvas, value: tuple) -> "Edges":
        alphabet, stem, card, covered, lit = value
        room = self.width - 6 - (_CARD + 1 if card else 0) - (9 if covered else 0)
        font, places = _fitted(canvas.card_fonts, alphabet, stem, room)
        self._font = font
        x = self._card_x = 3 + font.span(places) + (2 if places else 0)
        end = x + (_CARD if card else 1)
        if lit:
            canvas.fill((0, self.y, end, self.y + _HEIGHT), 1)
        canvas.stamp(font, places, 3, self.y + (1 if font.height > 10 else 5), lit)
        if card:
            canvas.pen.rect(x, self.y, 1 if lit else _CARD, _HEIGHT, not lit)
            self._letter_in_frame(canvas, alphabet, card, lit)
        if covered:  # beside the chain, and struck out
            font = canvas.card_fonts[SMALL]
            canvas.stamp(font, _spell(font, alphabet, covered), end + 3, self.y + 4, False)
            canvas.pen.hline(end + 1, self.y + 8, 9, 1)
            end += 10
        return 0, self.y, end, self.y + _HEIGHT

    def _letter_in_frame(self, canvas: Canvas, alphabet: str, card: bytes, lit: bool) -> None:
        font = canvas.card_fonts[MEDIUM]
        at = font.letters(alphabet)[card[0] & LETTER]
        x = self._card_x + (_CARD + 1 - font.glyphs[at]) // 2
        self._card_ink = canvas.stamp(font, (at,), x, self.y + 1, lit)


def _spell(font: Font, alphabet: str, cards: bytes) -> "list[int]":
    letters = font.letters(alphabet)
    return [letters[card & LETTER] for card in cards]


def _fitted(fonts: list, alphabet: str, cards: bytes, room: int) -> "tuple[Font, list[int]]":
    """A chain that is too long even for small letters loses its middle, and never its beginning."""
    for size in (MEDIUM, SMALL):
        font = fonts[size]
        places = _spell(font, alphabet, cards)
        if font.span(places) <= room:
            return font, places
    end = font.find("…") + places[-2:]
    while font.span(places + end) > room:
        places.pop()
    return font, places + end


class _Worth(Widget):
    """Shows 0, 1 or 2, after a plus that stays."""

    def change(self, canvas: Canvas, old: "int | None", new: "int | None") -> None:
        if old is None or new is None:
            super().change(canvas, old, new)
            return
        font = canvas.fonts[MEDIUM]
        at = font.digit(new)
        left = 129 - font.glyphs[at]
        edges = (left, self.y, 128, self.y + self.height)
        canvas.fill(edges, 0)
        canvas.stamp(font, (at,), left, self.y, False)
        canvas.touch(edges)

    def paint(self, canvas: Canvas, value: int) -> "Edges":
        box = (self.x, self.y, self.width, self.height)
        return canvas.fit("+" + str(value), box, (MEDIUM,), END)


_TOPS = (CARD_TOP, CARD_TOP + _HEIGHT + 1)
_CHAINS = [_Chain(0, top, _WIDTH + 1, _HEIGHT) for top in _TOPS]
_WORTHS = [_Worth(_WIDTH + 1, top + 1, 127 - _WIDTH, 15) for top in _TOPS]


def draw(canvas: Canvas, game: Game) -> None:
    assert isinstance(game.turn, Chains)
    show_chains(canvas, game.turn, game.deck.alphabet)


def describe(game: Game) -> list:
    turn, alphabet = game.turn, game.deck.alphabet
    assert isinstance(turn, Chains)
    named = zip(("upper", "lower", "hand", "beginning"), turn.rows + (turn.beginning(),))
    return [(name, spoken(alphabet, cards)) for name, cards in named if cards]


def show_chains(canvas: Canvas, turn: Chains, alphabet: str) -> None:
    """The other chain is shown at the place that `right` leads to."""
    chosen, _ = PLACES[turn.marker]
    for chain in (UPPER, LOWER):
        place = turn.marker if chain == chosen else turn.first_open(chain)
        _, way = (chain, STAND) if place is None else PLACES[place]
        stem, card = turn.rows[chain], b"" if way == STAND else turn.rows[IN_HAND]
        covered = stem[-1:] if card and way == COVER else b""
        stem = stem[:-1] if covered else stem
        canvas.show(_CHAINS[chain], (alphabet, stem, card, covered, chain == chosen))
        canvas.show(_WORTHS[chain], None if place is None else turn.worth(place))
