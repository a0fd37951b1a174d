"""What every turn has: points, mistakes, the bonus and the move."""

from .cards import PICTURES, pictures
from .deck import Deck
from .events import Refusal

SANDGLASS, PASSWORDS, ALL_THREE, CHAINS = 0, 1, 2, 3
MOST = 999  # points or mistakes: what the screens have room for
STATE_LENGTH = 7


class Turn:
    """A turn without cards, as the plain sandglass plays it. The other modes add theirs.

    A method that raises `Refusal` does so before it changes anything.
    """

    mode = SANDGLASS
    opening = 0  # cards turned up at the start
    has_explainer = True
    worths: "tuple[int, ...]" = (1,)  # what a guess can bring

    def __init__(self) -> None:
        self.points = 0
        self.errors = 0
        self.bonus = 0  # the pictures on show at the last guess, while its bonus is open
        self.marker = 0
        self.counted = 0  # mode 3: a bit for each chain whose starting letter has scored
        self.rows: tuple[bytes, ...] = ()  # every face-up card
        self.steps = 0  # presses of this turn that `undo` could take back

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

    def deal(self, deck: Deck) -> None:
        raise Refusal("no.cards")

    def step_marker(self, step: int) -> None:
        raise Refusal("no.marker")

    def clues(self) -> "tuple[bytes, ...]":
        """The rows of cards that words are looked for by, each on its own. Any after the second
        would have brought no point."""
        return self.rows

    def marked_clue(self) -> bytes:
        """The cards that the next word must fit."""
        return self.rows[0]

    def has_had_word(self, clue: bytes) -> bool:
        """Whether the clue is a chain as it lies, whose last word may be its only one."""
        return False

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
        return (
            self.points,
            self.errors,
            self.bonus,
            self.marker,
            self.counted,
            self.steps,
            self.rows,
        )

    def restore(self, state: tuple) -> None:
        self.points, self.errors, self.bonus, self.marker, self.counted, self.steps, self.rows = (
            state
        )


def move_of(points: int, errors: int) -> int:
    return (points + 1) // 2 - errors


def _tally(total: int, too_few: str) -> int:
    if total < 0:
        raise Refusal(too_few)
    if total > MOST:
        raise Refusal("no.more")
    return total
