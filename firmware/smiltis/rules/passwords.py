"""Mode 1: words from five letters and the joker."""

from .deck import Deck
from .events import Refusal
from .turn import PASSWORDS, Turn


class Passwords(Turn):
    mode = PASSWORDS
    opening = 5

    def begin(self, deck: Deck) -> None:
        self.rows = (deck.draw(self.opening),)

    def deal(self, deck: Deck) -> None:
        if not self.points:
            raise Refusal("no.payment")
        if not len(deck):
            raise Refusal("no.deck")
        cards, at = self.rows[0], self.marker
        self.points -= 1
        self.rows = (cards[:at] + deck.draw() + cards[at + 1 :],)
        deck.put_under(cards[at : at + 1])

    def step_marker(self, step: int) -> None:
        self.marker = (self.marker + step) % self.opening
