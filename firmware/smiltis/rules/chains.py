"""Mode 3: words that begin with one of two growing chains."""

from . import dealing, own_dealing
from .cards import letters, pictures
from .deck import Deck
from .events import Refusal
from .turn import CHAINS, Turn

UPPER, LOWER, IN_HAND = 0, 1, 2  # the rows
STAND, COVER, ADD = "stand", "cover", "add"

# The marker's places, as saves number them.
PLACES = (
    (UPPER, STAND),
    (UPPER, COVER),
    (UPPER, ADD),
    (LOWER, ADD),
    (LOWER, COVER),
    (LOWER, STAND),
)
# Each chain's places, in the order in which `left` goes round them.
_ROUND = [[PLACES.index((chain, way)) for way in (ADD, COVER, STAND)] for chain in (UPPER, LOWER)]
_LONGEST_WORD = 30
_HELPED_LEVELS = dealing.LEVELS[:2]


class Chains(Turn):
    mode = CHAINS
    opening = 2

    def begin(self, deck: Deck) -> None:
        cards = dealing.starters(deck)
        self.rows = (cards[:1], cards[1:], b"")

    def is_open(self, place: int) -> bool:
        chain, way = PLACES[place]
        if way == STAND:
            return not self.counted & 1 << chain
        return bool(self.rows[IN_HAND]) and (way == COVER or self.counted > 0)

    def beginning(self, place: "int | None" = None) -> bytes:
        """The cards that a word must start with at this place; by default, the marker's."""
        chain, way = PLACES[self.marker if place is None else place]
        cards, hand = self.rows[chain], self.rows[IN_HAND]
        if way == STAND or not hand:
            return cards
        return (cards if way == ADD else cards[:-1]) + hand

    def worth(self, place: "int | None" = None) -> int:
        place = self.marker if place is None else place
        chain, way = PLACES[place]
        return (not self.counted & 1 << chain) + (way == ADD) if self.is_open(place) else 0

    def pictures_in_play(self) -> int:
        return pictures(self.beginning() + self.rows[1 - self._chain()])

    def first_open(self, chain: int) -> "int | None":
        for place in _ROUND[chain]:
            if self.is_open(place):
                return place
        return None

    def prepare(self, deck: Deck) -> None:
        upper, lower, hand = self.rows
        grown = self.beginning()
        guessed = (grown, lower, True) if self._chain() == UPPER else (upper, grown, True)
        deck.prepare(dealing.link, [(upper, lower, self.counted > 0, hand), guessed])

    def guess(self, deck: Deck, last: bool) -> None:
        if not self.is_open(self.marker):
            raise Refusal("no.deck")
        chain, way = PLACES[self.marker]
        super().guess(deck, last)
        self.counted |= 1 << chain
        rows = list(self.rows)
        covered = rows[chain][-1:] if way == COVER else b""
        if way != STAND:
            rows[chain], rows[IN_HAND] = self.beginning(), b""
        turns_up = not last and not rows[IN_HAND]
        if turns_up:
            rows[IN_HAND] = deck.deal(dealing.link, (rows[UPPER], rows[LOWER], True))
        deck.put_under(covered)
        self._lay(rows[UPPER], rows[LOWER], rows[IN_HAND])
        if turns_up:
            self._leave_dead_end(deck)

    def deal(self, deck: Deck) -> None:
        if not len(deck):
            raise Refusal("no.deck")
        upper, lower, old = self.rows
        place, (_, way) = self.marker, PLACES[self.marker]
        self._lay(upper, lower, deck.deal(dealing.link, (upper, lower, self.counted > 0, old)))
        deck.put_under(old)
        if way != STAND:
            self.marker = place
        self._leave_dead_end(deck)

    def step_marker(self, step: int) -> None:
        chain = self._chain()
        if step > 0:
            ahead = _ROUND[1 - chain]
        else:
            at = _ROUND[chain].index(self.marker)
            ahead = _ROUND[chain][at + 1 :] + _ROUND[chain][:at]
        for place in ahead:
            if self.is_open(place):
                self.marker = place
                return
        raise Refusal("no.further")

    def places(self) -> "list[int]":
        """The open ones: the marker's first, and then those that score the most."""
        found = [place for place in range(len(PLACES)) if self.is_open(place)]
        return sorted(found, key=lambda place: (place != self.marker, -self.worth(place), place))

    def cards_at(self, place: int) -> bytes:
        return self.beginning(place)[:_LONGEST_WORD]

    def _leave_dead_end(self, deck: Deck) -> None:
        """If the new card begins no word at the marker's add but does at the other, go there."""
        chain, way = PLACES[self.marker]
        words, card = deck.words, letters(self.rows[IN_HAND])
        is_helped = words and words.has_levels and deck.level in _HELPED_LEVELS
        if not (words and is_helped and way == ADD and card):
            return

        def fits(row: bytes) -> bool:
            return card in words.followers(letters(row)) + own_dealing.followers(deck, row)

        if not fits(self.rows[chain]) and fits(self.rows[1 - chain]):
            self.marker = PLACES.index((1 - chain, ADD))

    def _chain(self) -> int:
        chain, _ = PLACES[self.marker]
        return chain

    def _is_possible_table(self) -> bool:
        upper, lower, hand = self.rows
        return bool(upper and lower) and len(hand) <= 1 and self.marker < len(PLACES)

    def _lay(self, upper: bytes, lower: bytes, hand: bytes) -> None:
        self.rows = (upper, lower, hand)
        self.marker = PLACES.index((self._chain(), ADD if self.counted else COVER))


def fitting(words: "list[bytes]", chain: bytes) -> "list[bytes]":
    return [word for word in words if word.startswith(chain)]
