"""Mode 3: both chains, each with the card in hand as it would lie. The chosen one is lit.

Short chains stand side by side in large letters. When there is no room for that, only the lit one
is large; and then they stand one under the other.
"""

from collections import namedtuple

from ...language.font import LARGE, MEDIUM, SMALL
from ...rules.buttons import DEAL
from ...rules.chains import COVER, IN_HAND, LOWER, PLACES, STAND, UPPER, Chains
from ..draw.canvas import Canvas, Widget
from ..screen import describe_button
from ..widgets.cards import FACE, LETTER_TOP, TOP, describe_cards, fitted, glyphs_of
from .view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.surface import Edges

_MARGIN = 2  # of the light round a chain
_BESIDE = 13  # the room for a covered letter, and for what the word would score
_GAP = 3  # between the chains
_ROW = 18  # the height of a chain in medium letters
_STACKED_ROOM = 90  # for its letters

# A chain's font and place. `card` is the width of the card in hand.
_Place = namedtuple("_Place", ("size", "x", "y", "height", "card"))
# `stem` is the font and the glyphs of the letters that stay. The card begins at `card_x`.
_Look = namedtuple("_Look", ("place", "alphabet", "stem", "card_x", "has_card", "covered", "lit"))


def _large(x: int) -> _Place:
    return _Place(LARGE, x, TOP, FACE, 20)


def _medium(x: int, y: int) -> _Place:
    return _Place(MEDIUM, x, y, _ROW, 13)


_STACKED = (_medium(0, TOP), _medium(0, TOP + _ROW + 1))


def _lay_out(fonts: list, alphabet: str, chains: tuple, lit: int) -> "tuple[_Place, ...]":
    """Only a guess, which changes the chains, can stack them: no other press does."""
    large, medium = [
        [
            fonts[at.size].span(glyphs_of(fonts[at.size], alphabet, chain)) + extra
            for chain in chains
        ]
        for at, extra in ((_large(0), 2 * _MARGIN + 20 + _BESIDE), (_STACKED[0], 2 * _MARGIN + 13))
    ]
    room = 128 - _GAP
    if max(large[UPPER] + medium[LOWER], medium[UPPER] + large[LOWER]) > room:
        return _STACKED
    is_large = [sum(large) <= room or chain == lit for chain in (UPPER, LOWER)]
    left, right = [(large if is_large[chain] else medium)[chain] for chain in (UPPER, LOWER)]
    edge = (room - left - right) // 4
    lefts = (edge, 128 - right - edge)
    return tuple([_large(x) if big else _medium(x, TOP + 5) for x, big in zip(lefts, is_large)])


def _look(fonts: list, alphabet: str, place: _Place, chain: bytes, way: str, lit: bool) -> _Look:
    covered = chain[-1:] if way == COVER else b""
    stem = chain[:-1] if covered else chain
    if place.size == LARGE:
        font, glyphs = fonts[LARGE], glyphs_of(fonts[LARGE], alphabet, stem)
    else:
        font, glyphs = fitted(fonts, alphabet, stem, _STACKED_ROOM - (_BESIDE if covered else 0))
    card_x = place.x + (2 * _MARGIN + font.span(glyphs) if glyphs else 0)
    return _Look(place, alphabet, (font, glyphs), card_x, way != STAND, covered, lit)


class _Chain(Widget):
    """Shows a `_Look`: all but the letter of the card in hand."""

    lies_under = True

    def paint(self, canvas: Canvas, value: _Look) -> "Edges":
        size, x, y, height, card = value.place
        (font, glyphs), card_x = value.stem, value.card_x
        end, pen = card_x + (card if value.has_card else 0), canvas.pen
        if value.lit:
            canvas.fill((x, y, end, y + height), 1)
        top = LETTER_TOP if size == LARGE else y + (1 if font.height > 10 else 5)
        canvas.stamp(font, glyphs, x + _MARGIN, top, value.lit)
        if value.has_card and (glyphs or not value.lit):
            pen.rect(card_x, y, 1 if value.lit else card, height, not value.lit)
        if value.covered:  # it peeps out from behind the card, in a dotted frame
            font = canvas.card_fonts[MEDIUM]
            canvas.stamp(
                font, glyphs_of(font, value.alphabet, value.covered), end + 2, y + 1, False
            )
            for along in range(0, _ROW, 2):
                pen.pixel(end + _BESIDE - 2, y + along, 1)
            for along in range(1, _BESIDE - 1, 2):
                pen.pixel(end + along, y, 1)
                pen.pixel(end + along, y + _ROW - 1, 1)
            end += _BESIDE - 1
        return x, y, end, y + height


class _Card(Widget):
    """Shows (look, card). It is apart from its chain, so that a new card sends few bytes."""

    lies_under = True

    def paint(self, canvas: Canvas, value: tuple) -> "Edges":
        look, card = value
        size, _, y, height, width = look.place
        font, x = canvas.card_fonts[size], look.card_x
        inside = (x + 1, y + 1, x + width - 1, y + height - 1)
        canvas.fill(inside, look.lit)
        glyphs = glyphs_of(font, look.alphabet, card)
        left = x + (width - font.span(glyphs) + 1) // 2
        canvas.stamp(font, glyphs, left, LETTER_TOP if size == LARGE else y + 1, look.lit)
        return inside


class _Worth(Widget):
    """Shows (look, what a word there would score)."""

    lies_under = True

    def paint(self, canvas: Canvas, value: tuple) -> "Edges":
        look, worth = value
        place, text = look.place, "+" + str(worth)
        if place in _STACKED:
            return canvas.write(canvas.fonts[MEDIUM], text, 111, place.y + 1)
        x = place.x + 2
        if place.size == LARGE:
            x = look.card_x + (place.card if look.has_card else 0) + 2
        return canvas.write(canvas.fonts[SMALL], text, x, 42)


_WIDGETS = [kind(0, TOP, 128, 38) for kind in (_Chain, _Card, _Worth) * 2]


class ChainsView(View):
    _state: tuple = ()  # for which `_values` were worked out

    def draw(self, canvas: Canvas) -> None:
        state = (canvas.card_fonts, self.game.turn.state())
        if state != self._state:
            self._state, self._values = state, self._work_out(canvas.card_fonts)
        for widget, value in zip(_WIDGETS, self._values):
            canvas.show(widget, value)

    def _work_out(self, fonts: list) -> list:
        """The other chain is shown at the place that `right` leads to."""
        turn, alphabet = self.game.turn, self.game.deck.alphabet
        assert isinstance(turn, Chains)
        chosen, card, values = PLACES[turn.marker][0], turn.rows[IN_HAND], []
        for chain, room in enumerate(_lay_out(fonts, alphabet, turn.rows[:IN_HAND], chosen)):
            place = turn.marker if chain == chosen else turn.first_open(chain)
            way = STAND if place is None or not card else PLACES[place][1]
            look = _look(fonts, alphabet, room, turn.rows[chain], way, chain == chosen)
            worth = None if place is None else (look, turn.worth(place))
            values += [look, (look, card) if look.has_card else None, worth]
        return values

    def hint(self) -> str:
        return "hint.chain-card" if self.game.turn.rows[IN_HAND] else "hint.mode-3"

    def describe(self) -> dict:
        """Each chain has its open places, by their way."""
        turn, alphabet = self.game.turn, self.game.deck.alphabet
        assert isinstance(turn, Chains)
        chains: list = [{"cards": describe_cards(alphabet, row)} for row in turn.rows[:IN_HAND]]
        for place in turn.places():
            chain, way = PLACES[place]
            worth, marked = turn.worth(place), place == turn.marker
            chains[chain][way] = {"tap": f"{way} {chain + 1}", "worth": worth, "marked": marked}
        return {
            "chains": chains,
            "in_hand": describe_cards(alphabet, turn.rows[IN_HAND]),
            "beginning": describe_cards(alphabet, turn.beginning()),
        }

    def describe_deal(self) -> list:
        return [describe_button(DEAL, "next-card")] if len(self.game.deck) else []

    def taps(self) -> dict:
        game = self.game
        return {
            f"{PLACES[at][1]} {PLACES[at][0] + 1}": lambda at=at: game.move_marker(at)
            for at in game.turn.places()
        }
