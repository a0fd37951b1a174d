"""Mode 1: words from five letters and the joker."""

from . import dealing
from .deck import Deck
from .events import Refusal
from .turn import PASSWORDS, Turn


class Passwords(Turn):
    mode = PASSWORDS
    opening = 5

    def begin(self, deck: Deck) -> None:
        self.rows = (dealing.five(deck),)

    def deal(self, deck: Deck) -> None:
        if not self.points:
            raise Refusal("no.payment")
        if not len(deck):
            raise Refusal("no.deck")
        cards, at = self.rows[0], self.marker
        self.points -= 1
        before, old, after = cards[:at], cards[at : at + 1], cards[at + 1 :]
        self.rows = (before + dealing.bought(deck, before + after, old) + after,)
        deck.put_under(old)

    def step_marker(self, step: int) -> None:
        self.marker = (self.marker + step) % self.opening
