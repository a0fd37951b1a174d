"""Mode 3: both chains alike, each with the card in hand as it would lie. The chosen one is lit."""

from micropython import const

from ...language.font import MEDIUM, SMALL, Font
from ...rules.cards import LETTER
from ...rules.chains import COVER, IN_HAND, LOWER, PLACES, STAND, UPPER, Chains
from ...rules.game import Game
from ..canvas import END, Canvas, Widget
from ..cards import CARD_TOP, spoken
from ..labels import HEADING, Label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..surface import Edges

_HEIGHT = const(18)
_WIDTH = const(110)
_CARD = const(13)  # the width of the frame round the card in hand


class _Chain(Widget):
    """Shows (alphabet, the letters that stay, the card in hand, the letter that it covers, lit)."""

    _card_x = 0
    _card_ink = (0, 0, 0, 0)

    def change(self, canvas: Canvas, old: "tuple | None", new: "tuple | None") -> None:
        if not (old and new and _but_for_the_card(old) == _but_for_the_card(new)):
            super().change(canvas, old, new)
            return
        alphabet, _, card, _, lit = new
        before = self._card_ink
        canvas.fill(before, lit)
        self._letter_in_frame(canvas, alphabet, card, lit)
        canvas.touch(before, self._card_ink)

    def paint(self, canvas: Canvas, value: tuple) -> "Edges":
        alphabet, stem, card, covered, lit = value
        room = self.width - 6 - (_CARD + 1 if card else 0) - (9 if covered else 0)
        font, places = _fitted(canvas.card_fonts, alphabet, stem, room)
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
        places = _spell(font, alphabet, card)
        x = self._card_x + (_CARD - font.span(places)) // 2
        self._card_ink = canvas.stamp(font, places, x, self.y + 1, lit)


def _but_for_the_card(value: tuple) -> tuple:
    alphabet, stem, card, covered, lit = value
    return alphabet, stem, len(card), covered, lit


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


_TOPS = (CARD_TOP, CARD_TOP + _HEIGHT + 1)
_CHAINS = [_Chain(0, top, _WIDTH + 1, _HEIGHT) for top in _TOPS]
_WORTHS = [Label((_WIDTH + 1, top + 1, 127 - _WIDTH, 15), HEADING, END) for top in _TOPS]
_WORTH_TEXTS = ("+0", "+1", "+2")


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
        canvas.show(_WORTHS[chain], None if place is None else _WORTH_TEXTS[turn.worth(place)])
