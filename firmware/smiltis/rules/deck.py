"""The cards that are not face up."""

from collections import namedtuple

from .cards import LETTER, places_of
from .chance import advance, below, seeded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..language.own_words import OwnWords
    from ..language.words import Words

_PICKS = 12
_JOINED = 255  # in the log; no card has this place
MARK_LENGTH = 5

_Deal = namedtuple("_Deal", ("before", "cards", "after", "log"))


class Deck:
    """A stock to draw from, and under it the used cards.

    Each draw takes a card from a random place. That deals exactly as a shuffled pile would,
    and no press has to wait for a whole shuffle. It logs each card taken, so that a step of
    `undo` is a few bytes and not a copy of the piles.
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
        self.random_state = seeded(seed)
        self.words: Words | None = None  # given for fair dealing
        self.level = "any"  # one of `dealing.LEVELS`, given with the words
        self.own: OwnWords | None = None  # and so are these, if they are switched on
        self.own_turns: tuple[int, ...] = (0, 0)  # how far they have come round
        self._log = bytearray()  # pairs: a place and its card, or _JOINED and the stock's size
        self._forgotten = 0  # bytes that have left the log's start
        self._ready: dict[tuple, _Deal] = {}  # deals worked out ahead, by their arguments

    def __len__(self) -> int:
        return len(self.stock) + len(self.used)

    def roll(self, limit: int) -> int:
        self.random_state = advance(self.random_state)
        return below(self.random_state, limit)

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
        return self.draw_of([letter for letter in range(len(self.alphabet)) if suits(letter)])

    def draw_of(self, letters: "list[int]") -> bytes:
        """Turn up a card with one of these letters, if there is one."""
        places = places_of(letters, self.stock)
        if not places:
            places = [len(self.stock) + at for at in places_of(letters, self.used)]
            if not places:
                return b""
            self._join()  # the deck has got down to them
        return self._take(places[self.roll(len(places))])

    def draw_hand(self, letters: "bytes | list[int]") -> bytes:
        """Turn up a card of each of these letters, or none if one is lacking."""
        cards = b"".join([self.draw_of([letter]) for letter in letters])
        if len(cards) == len(letters):
            return cards
        self.put_under(cards)
        return b""

    def prepare(self, way: "Callable[..., bytes]", choices: "list[tuple]") -> None:
        """Work out what `deal` would give for each choice of arguments, and change nothing."""
        state, logged = self.state(), len(self._log)
        before = (state, way, self.words, self.level, self.own)
        earlier, self._ready = self._ready, {}
        for arguments in choices:
            ready = earlier.get(arguments)
            if not ready or ready.before != before:
                ready = _Deal(before, way(self, *arguments), self.state(), self._log[logged:])
                self.restore(state)
                self._log = self._log[:logged]
            self._ready[arguments] = ready

    def deal(self, way: "Callable[..., bytes]", arguments: tuple = ()) -> bytes:
        """Turn up cards in one of the ways of `dealing`. It is quick if it was prepared."""
        ready = self._ready.get(arguments)
        if not ready or ready.before != (self.state(), way, self.words, self.level, self.own):
            return way(self, *arguments)
        self.restore(ready.after)
        self._log.extend(ready.log)
        return ready.cards

    def _pick(self) -> int:
        if not self.stock:
            self._join()
            self.in_order = False
        return 0 if self.in_order else self.roll(len(self.stock))

    def _take(self, place: int) -> bytes:
        stock = self.stock
        self._log.append(place)
        self._log.append(stock[place])
        self.stock = stock[:place] + memoryview(stock)[place + 1 :]
        return stock[place : place + 1]

    def _join(self) -> None:
        self._log.extend(bytes((_JOINED, len(self.stock))))
        self.stock, self.used = self.stock + self.used, b""

    def put_under(self, cards: bytes) -> None:
        self.used += cards

    def mark(self) -> tuple:
        """A moment to `rewind` to."""
        return (self._forgotten + len(self._log), len(self.used)) + self.state()[2:]

    def rewind(self, mark: tuple) -> None:
        logged, used, self.in_order, self.random_state, self.own_turns = mark
        log, keep = self._log, logged - self._forgotten
        for at in range(len(log) - 2, keep - 2, -2):
            place, value, stock = log[at], log[at + 1], self.stock
            if place == _JOINED:
                self.stock, self.used = stock[:value], stock[value:]
            else:
                self.stock = stock[:place] + bytes((value,)) + stock[place:]
        self.used = self.used[:used]
        self._log = log[:keep]

    def forget(self, mark: tuple) -> None:
        """Nothing before this mark will be rewound."""
        logged = mark[0]
        if logged > self._forgotten:
            self._log, self._forgotten = self._log[logged - self._forgotten :], logged

    def state(self) -> tuple:
        return self.stock, self.used, self.in_order, self.random_state, self.own_turns

    def restore(self, state: tuple) -> None:
        self.stock, self.used, self.in_order, self.random_state, self.own_turns = state
