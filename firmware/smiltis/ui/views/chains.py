"""Mode 3: both chains, and the beginning that is being explained."""

from collections import namedtuple

from ...language.font import LARGE, MEDIUM, SMALL, Font
from ...rules.cards import LETTER, pictures
from ...rules.chains import ADD, LOWER, PLACES, STAND, UPPER, Chains
from ...rules.game import Game
from ..canvas import Canvas, Widget, around
from ..cards import CARD_HEIGHT, CARD_TOP, Card, marks, spoken
from ..labels import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..surface import Edges

_SLOT = 7  # the width of the place where an added card would go
_CHAIN_END = 48 - _SLOT

# A chain as it stands on the frame: the edges of its ink, its font, and its unlit letters.
_Drawn = namedtuple("_Drawn", ("ink", "font", "places"))


def _spell(font: Font, alphabet: str, cards: bytes) -> "list[int]":
    letters, places = font.letters(alphabet), []
    for card in cards:
        places.append(letters[card & LETTER])
    return places


def _tail(font: Font, places: "list[int]", width: int) -> "list[int]":
    """An ellipsis and as many of the last glyphs as there is room for."""
    tail = font.find("…")
    width -= font.span(tail)
    for at in reversed(places):
        width -= font.glyphs[at]
        if width < 0:
            break
        tail.insert(1, at)
    return tail


class _Chains(Widget):
    """Shows an (alphabet, cards, way) for each chain. The marker's way lights the last letter, or
    the gap after it."""

    def change(self, canvas: Canvas, old: "Any", new: "Any") -> None:
        drawn = canvas.inks.setdefault(self.key, [None, None])
        erased = None
        if old and _reaches(drawn[UPPER].ink, drawn[LOWER].ink):
            # A comma of the upper chain and an accent of the lower share a row of pixels.
            erased = around(drawn[UPPER].ink, drawn[LOWER].ink)
            canvas.fill(self.edges(), 0)
            old = drawn[UPPER] = drawn[LOWER] = None
        for chain in (UPPER, LOWER):
            if not old or old[chain] != new[chain]:
                y = self.y + 15 * chain
                drawn[chain], changed = _draw_chain(canvas, y, drawn[chain], new[chain])
                if erased:
                    erased = around(erased, changed)
                else:
                    canvas.touch(changed)
        if erased:
            canvas.touch(erased)


def _reaches(upper: "Edges", lower: "Edges") -> bool:
    (_, _, _, bottom), (_, top, _, _) = upper, lower
    return bottom > top


def _draw_chain(canvas: Canvas, y: int, before: "tuple | None", value: tuple) -> tuple:
    """Leaves the letters that were there `before`. Returns the next `before`, and the edges of
    what has changed."""
    alphabet, cards, way = value
    font = canvas.fonts[MEDIUM]
    places = _spell(font, alphabet, cards)
    end = 1 + font.span(places)
    if end > _CHAIN_END:
        font = canvas.fonts[SMALL]
        places = _spell(font, alphabet, cards)
        if font.span(places) >= _CHAIN_END:
            places = _tail(font, places, _CHAIN_END - 1)
        end = 1 + font.span(places)
    last = None if way is None or way == ADD else places.pop()

    x, kept, erased = 1, 0, None
    if before:
        (_, ink_top, ink_right, ink_bottom), old_font, old = before
        kept = min(len(old), len(places))
        if font is not old_font or old[:kept] != places[:kept]:
            kept = 0
        x += font.span(places[:kept]) + 1
        erased = (x, ink_top, ink_right, ink_bottom)
        canvas.fill(erased, 0)

    top = y + (15 - font.height) // 2
    added: Any = canvas.stamp(font, places[kept:], x, top, False)
    if way:
        lit = (end + 2, y + 2, end + 2 + _SLOT, y + 12)
        if last is not None:
            lit = (end + 1 - font.glyphs[last], y, end + 2, y + 16)
        canvas.fill(lit, 1)
        added = around(added, lit)
        if last is not None:
            canvas.stamp(font, (last,), end + 2 - font.glyphs[last], top, True)
    whole = around(added, (1, ink_top, x, ink_bottom)) if kept else added
    return _Drawn(whole, font, places), around(erased, added)


class _Stem(Widget):
    """Shows (alphabet, cards): the letters before the card in hand."""

    def paint(self, canvas: Canvas, value: tuple) -> "Edges":
        alphabet, cards = value
        font, room = canvas.fonts[LARGE], self.width - 1
        places = _spell(font, alphabet, cards)
        width = font.span(places)
        if width > room:
            places = _tail(font, places, room)
            width = font.span(places)
        return canvas.stamp(font, places, self.x + room - width, self.y + 3, False)


_CHAINS = _Chains(0, CARD_TOP, 50, 31)
_PICTURES = Picture((0, 47, 50, 8))
_STEM = _Stem(52, CARD_TOP, 56, CARD_HEIGHT)
_ALONE = Card(66)
_IN_HAND = Card(108)


def draw(canvas: Canvas, game: Game) -> None:
    assert isinstance(game.turn, Chains)
    show_chains(canvas, game.turn, game.deck.alphabet)


def describe(game: Game) -> list:
    turn, alphabet = game.turn, game.deck.alphabet
    assert isinstance(turn, Chains)
    named = zip(("upper", "lower", "hand", "beginning"), turn.rows + (turn.beginning(),))
    return [(name, spoken(alphabet, cards)) for name, cards in named if cards]


def show_chains(canvas: Canvas, turn: Chains, alphabet: str) -> None:
    upper, lower, hand = turn.rows
    marked, way = PLACES[turn.marker]
    alone = way == STAND
    laid = bool(hand) and not alone
    if canvas.is_new("chains", (upper, lower, turn.marker, laid)):
        ways = (way, None) if marked == UPPER else (None, way)
        canvas.show(_CHAINS, ((alphabet, upper, ways[UPPER]), (alphabet, lower, ways[LOWER])))
        canvas.show(_PICTURES, marks(pictures(upper + lower)) or None)
        stem = turn.beginning()
        if alone:
            canvas.show(_STEM, None)
            canvas.show(_ALONE, (alphabet, stem[-1], True))
        else:
            stem = stem[:-1] if laid else stem
            canvas.show(_ALONE, None)
            canvas.show(_STEM, (alphabet, stem) if stem else None)
    canvas.show(_IN_HAND, (alphabet, hand[0], laid) if hand else None)
