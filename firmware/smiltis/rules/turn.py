"""What every turn has: points, mistakes, the bonus and the move."""

from collections import namedtuple

from .cards import PICTURES, pictures
from .deck import Deck
from .events import Refusal

SANDGLASS, PASSWORDS, ALL_THREE, CHAINS = 0, 1, 2, 3
MOST = 999  # points or mistakes: what the screens have room for
STATE_LENGTH = 10
REVIEWED = 30  # the last guessed words, which the review has pages for
_KEPT = REVIEWED + 70  # so that `undo` can bring back earlier ones

# `cards` are those that it had to fit. The `last` word of a turn came after the time was up.
Word = namedtuple("Word", ("cards", "points", "last"))


class Turn:
    """A turn without cards, as the plain sandglass plays it. The other modes add theirs.

    A method that raises `Refusal` does so before it changes anything.
    """

    mode = SANDGLASS
    opening = 0  # cards turned up at the start
    has_explainer = True

    def __init__(self) -> None:
        self.points = 0
        self.errors = 0
        self.bonus = 0  # the pictures on show at the last guess, while its bonus is open
        self.marker = 0
        self.counted = 0  # mode 3: a bit for each chain whose starting letter has scored
        self.rows: tuple[bytes, ...] = ()  # every face-up card
        self.steps = 0  # presses of this turn that `undo` could take back
        self.guessed = 0  # words, as far as they are remembered: a save holds none
        self.words: dict[int, Word] = {}  # by number, from 0
        self.bonuses = 0  # a bit for each word that got its bonus
        self.struck = 0  # and for each that was struck out

    @property
    def move(self) -> int:
        return 0 if self.mode == SANDGLASS else move_of(self.points, self.errors)

    def worth(self) -> int:
        """The points that a guess would bring now."""
        return 1

    def pictures_in_play(self) -> int:
        """Those whose bonus a guess would open now."""
        found = 0
        for row in self.rows:
            found |= pictures(row)
        return found

    def begin(self, deck: Deck) -> None:
        """Turn up the first cards."""

    def prepare(self, deck: Deck) -> None:
        """Find the next cards in a quiet moment. Fair dealing can take 20 ms over them."""

    def guess(self, deck: Deck, last: bool) -> None:
        """A word was guessed. The `last` one of a turn brings no new card."""
        self.add_points(self.worth())
        self.bonus = self.pictures_in_play()
        self.words[self.guessed] = Word(self.cards_at(self.marker), self.worth(), last)
        self.words.pop(self.guessed - _KEPT, None)
        self.guessed += 1

    def deal(self, deck: Deck) -> None:
        raise Refusal("no.cards")

    def step_marker(self, step: int) -> None:
        raise Refusal("no.marker")

    def move_marker(self, place: int) -> None:
        self.marker = place

    def places(self) -> "list[int]":
        """The marker's places that ask for different words, its own first."""
        return [self.marker]

    def cards_at(self, place: int) -> bytes:
        """The cards that a word must fit with the marker there."""
        return self.rows[0] if self.rows else b""

    def reviewed(self) -> range:
        """The numbers of the words that can be looked at and struck out."""
        first = max(0, self.guessed - REVIEWED)
        while first < self.guessed and first not in self.words:
            first += 1
        return range(first, self.guessed)

    def last_word(self) -> "Word | None":
        return self.words.get(self.guessed - 1)

    def unguessed_cards(self) -> bytes:
        """Those on the table, unless they have had a word."""
        cards, word = self.cards_at(self.marker), self.last_word()
        return b"" if word and word.cards == cards else cards

    def scored(self, number: int) -> int:
        """That word's points, with its bonus."""
        return self.words[number].points + (self.bonuses >> number & 1)

    def strike(self, number: int) -> None:
        if self.struck >> number & 1:
            raise Refusal("no.struck")
        self.add_errors(1)
        self.points = max(0, self.points - self.scored(number))
        self.struck |= 1 << number

    def add_points(self, count: int) -> None:
        self.points = _tally(self.points + count, "no.points")

    def add_errors(self, count: int) -> None:
        self.errors = _tally(self.errors + count, "no.errors")
        if count > 0:
            self.bonus = 0

    def take_bonus(self) -> None:
        if not self.bonus:
            raise Refusal("no.bonus")
        self.add_points(1)
        self.bonus = 0
        self.bonuses |= 1 << self.guessed >> 1

    def is_possible(self) -> bool:
        """Whether play could have come to this. It is asked of a turn from a save."""
        return (
            max(self.points, self.errors) <= MOST
            and not self.bonus & ~PICTURES
            and self._is_possible_table()
        )

    def _is_possible_table(self) -> bool:
        sizes = [self.opening] if self.opening else []
        return [len(row) for row in self.rows] == sizes and self.marker < max(1, self.opening)

    def state(self) -> tuple:
        score = (self.points, self.errors, self.bonus, self.marker, self.counted, self.steps)
        return score + (self.rows, self.guessed, self.bonuses, self.struck)

    def restore(self, state: tuple) -> None:
        self.points, self.errors, self.bonus, self.marker, self.counted, self.steps = state[:6]
        self.rows, self.guessed, self.bonuses, self.struck = state[6:]


def move_of(points: int, errors: int) -> int:
    return (points + 1) // 2 - errors


def _tally(total: int, too_few: str) -> int:
    if total < 0:
        raise Refusal(too_few)
    if total > MOST:
        raise Refusal("no.more")
    return total
