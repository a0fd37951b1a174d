"""The cards that are not face up."""

from . import chance
from .cards import LETTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..language.words import Words

_PICKS = 12


class Deck:
    """A stock to draw from, and under it the used cards.

    Each draw takes a card from a random place. That deals exactly as a shuffled pile would,
    and no press has to wait for a whole shuffle. The piles are immutable, so the steps of
    `undo` can share them.
    """

    def __init__(
        self, language: str, alphabet: str, cards: bytes, seed: int, stacked: bool = False
    ) -> None:
        self.language = language
        self.alphabet = alphabet
        self.stacked = stacked  # laid out by a scenario
        self.in_order = stacked  # until it first runs out
        self.stock = cards
        self.used = b""
        self.luck = chance.seeded(seed)
        self.words: Words | None = None  # given for fair dealing

    def __len__(self) -> int:
        return len(self.stock) + len(self.used)

    def roll(self, limit: int) -> int:
        self.luck = chance.advance(self.luck)
        return chance.below(self.luck, limit)

    def draw(self, count: int = 1) -> bytes:
        """Turn up `count` cards, or as many as there are."""
        drawn = b""
        for _ in range(min(count, len(self))):
            drawn += self._take(self._pick())
        return drawn

    def draw_if(self, suits: "Callable[[int], bool]") -> bytes:
        """Turn up a card whose letter suits, if there is one. The others stay where they are."""
        for _ in range(min(_PICKS, len(self))):
            place = self._pick()
            if suits(self.stock[place] & LETTER):
                return self._take(place)
        places = [at for at, card in enumerate(self.stock + self.used) if suits(card & LETTER)]
        if not places:
            return b""
        if places[0] >= len(self.stock):
            self.stock, self.used = self.stock + self.used, b""  # the deck has got down to them
        places = [at for at in places if at < len(self.stock)]
        return self._take(places[self.roll(len(places))])

    def _pick(self) -> int:
        if not self.stock:
            self.stock, self.used, self.in_order = self.used, b"", False
        return 0 if self.in_order else self.roll(len(self.stock))

    def _take(self, place: int) -> bytes:
        stock = self.stock
        self.stock = stock[:place] + memoryview(stock)[place + 1 :]
        return stock[place : place + 1]

    def put_under(self, cards: bytes) -> None:
        self.used += cards

    def state(self) -> tuple:
        return self.stock, self.used, self.in_order, self.luck

    def restore(self, state: tuple) -> None:
        self.stock, self.used, self.in_order, self.luck = state
