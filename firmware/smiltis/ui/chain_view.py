"""The table in mode 3: both chains, and the beginning that is being explained."""

from ..language.font import LARGE, MEDIUM, SMALL, Font
from ..rules.cards import pictures, spell
from ..rules.chains import ADD, HAND, LOWER, PLACES, STAND, UPPER, Chains
from .canvas import END, Canvas, Widget
from .cards import CARD_HEIGHT, CARD_TOP, Card, marks
from .labels import Picture

_SLOT = 7  # the width of the place where an added card would go


def _tail(font: Font, text: str, width: int) -> str:
    """The text or, if that is too wide, as much of its end as there is room for."""
    if font.width(text) <= width:
        return text
    text = text[-width // 3 :]
    while font.width("…" + text) > width:
        text = text[1:]
    return "…" + text


class _Chains(Widget):
    """Shows (alphabet, upper, lower, marker). The marker lights a letter, or the gap after it."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        marked, way = PLACES[value[3]]
        for chain in (UPPER, LOWER):
            text = spell(value[0], value[1 + chain])
            self._paint_chain(canvas, text, self.y + 15 * chain, way if chain == marked else None)

    def _paint_chain(self, canvas: Canvas, text: str, y: int, way: "str | None") -> None:
        room = self.width - _SLOT - 3
        font = canvas.fonts[MEDIUM]
        if font.width(text) > room:
            font = canvas.fonts[SMALL]
            text = _tail(font, text, room)
        top = y + (15 - font.height) // 2
        end = self.x + 1 + font.width(text)
        if way is None or way == ADD:
            canvas.write(font, text, self.x + 1, top)
            if way:
                canvas.pen.fill_rect(end + 2, y + 2, _SLOT, 10, 1)
        else:
            last = end + 1 - font.width(text[-1])
            canvas.write(font, text[:-1], self.x + 1, top)
            canvas.pen.fill_rect(last - 1, y, end - last + 3, 16, 1)
            canvas.write(font, text[-1], last, top, True)


class _Stem(Widget):
    """Shows (alphabet, cards, alone): the letters before the card in hand, or one on its own."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        alphabet, cards, alone = value
        if alone:
            _ALONE.paint(canvas, (alphabet, cards[-1], True))
        elif cards:
            text = _tail(canvas.fonts[LARGE], spell(alphabet, cards), self.width - 1)
            canvas.fit(text, (self.x, self.y + 3, self.width - 1, 32), (LARGE,), END)


_CHAINS = _Chains(0, CARD_TOP, 50, 31)
_PICTURES = Picture((0, 47, 50, 8))
_STEM = _Stem(52, CARD_TOP, 56, CARD_HEIGHT)
_ALONE = Card(66)
_IN_HAND = Card(108)


def show_chains(canvas: Canvas, turn: Chains, alphabet: str) -> None:
    rows = turn.rows
    canvas.show(_CHAINS, (alphabet, rows[UPPER], rows[LOWER], turn.marker))
    canvas.show(_PICTURES, marks(pictures(rows[UPPER] + rows[LOWER])))
    alone = PLACES[turn.marker][1] == STAND
    laid = bool(rows[HAND]) and not alone
    beginning = turn.beginning()
    canvas.show(_STEM, (alphabet, beginning[:-1] if laid else beginning, alone))
    canvas.show(_IN_HAND, (alphabet, rows[HAND][0], laid) if rows[HAND] else None)
