"""Mode 1: words from five letters and the joker."""

from . import dealing
from .cards import lacking
from .deck import Deck
from .events import Refusal
from .turn import PASSWORDS, Turn


class Passwords(Turn):
    mode = PASSWORDS
    opening = 5
    has_explainer = False  # whoever has a word begins

    def begin(self, deck: Deck) -> None:
        self.rows = (dealing.five(deck),)

    def prepare(self, deck: Deck) -> None:
        if self.points and len(deck):
            deck.prepare(dealing.bought, [self._swap()])

    def deal(self, deck: Deck) -> None:
        if not self.points:
            raise Refusal("no.payment")
        if not len(deck):
            raise Refusal("no.deck")
        self.points -= 1
        kept, old = swap = self._swap()
        self.rows = (kept[: self.marker] + deck.deal(dealing.bought, swap) + kept[self.marker :],)
        deck.put_under(old)

    def _swap(self) -> "tuple[bytes, bytes]":
        """The four cards that stay, and the one under the marker."""
        cards, at = self.rows[0], self.marker
        return cards[:at] + cards[at + 1 :], cards[at : at + 1]

    def step_marker(self, step: int) -> None:
        self.marker = (self.marker + step) % self.opening


def fitting(words: "list[bytes]", cards: bytes) -> "list[bytes]":
    """The joker makes up for one letter."""
    longest = len(cards) + 1
    # `strip` rules most words out much sooner than `lacking` would.
    likely = [word for word in words if len(word) <= longest and len(word.strip(cards)) <= 1]
    return [word for word in likely if lacking(cards, word) <= 1]
