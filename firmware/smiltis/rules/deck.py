"""The cards that are not face up."""

from . import chance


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

    def __len__(self) -> int:
        return len(self.stock) + len(self.used)

    def roll(self, limit: int) -> int:
        self.luck = chance.advance(self.luck)
        return chance.below(self.luck, limit)

    def draw(self, count: int = 1) -> bytes:
        """Turn up `count` cards, or as many as there are."""
        drawn = b""
        for _ in range(min(count, len(self))):
            if not self.stock:
                self.stock, self.used, self.in_order = self.used, b"", False
            drawn += self.take(0 if self.in_order else self.roll(len(self.stock)))
        return drawn

    def take(self, place: int) -> bytes:
        stock = self.stock
        self.stock = stock[:place] + stock[place + 1 :]
        return stock[place : place + 1]

    def put_under(self, cards: bytes) -> None:
        self.used += cards

    def state(self) -> tuple:
        return self.stock, self.used, self.in_order, self.luck

    def restore(self, state: tuple) -> None:
        self.stock, self.used, self.in_order, self.luck = state
