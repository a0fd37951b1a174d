"""The steps of `undo`. Nothing else knows how they are packed."""

from .deck import MARK_LENGTH
from .turn import STATE_LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEPTH = 70  # the promised 50, and room for the presses of a false start

# A step is one flat tuple, which takes the least heap, and begins with what was done. A change by
# hand has only the race's standing after that. A press has the deck, the phase, the deck's mark
# and the turn's state: 14 items, which just fill four blocks. A move adds what it alone changes.
_CHANGE_LENGTH = 2
_DECK = 1
_MARK = _DECK + 2
_TURN = _MARK + MARK_LENGTH
_MOVE = _TURN + STATE_LENGTH


class History:
    def __init__(self) -> None:
        self._steps: list[tuple] = []

    def __len__(self) -> int:
        return len(self._steps)

    def snapshot(self, game: "Any", deed: str, standing: "tuple | None") -> tuple:
        """A step that would bring the game back to this moment, in all but the time.
        Only a move has a `standing`."""
        deck, turn = game.deck, game.turn
        step = (deed, deck, game.phase) + deck.mark() + turn.state()
        return step + (standing, game.summed, turn) if standing else step

    def add(self, step: tuple) -> None:
        self._steps.append(step)
        if len(self._steps) > DEPTH:
            self.keep(DEPTH)

    def keep(self, count: int) -> None:
        """Forget all but so many of the latest steps."""
        while len(self._steps) > count:
            oldest = self._steps.pop(0)
            if len(oldest) > _CHANGE_LENGTH:
                oldest[_DECK].forget(oldest[_MARK:_TURN])

    def add_change(self, game: "Any", deed: str) -> None:
        """A change of the race goes under the steps of the turn, whose `undo` leaves it alone."""
        at = max(0, len(self._steps) - game.turn.steps)
        later = self._steps[at:]
        self.drop(len(later))
        for step in [(deed, game.standing())] + later:
            self.add(step)

    def latest_deed(self) -> str:
        return self._steps[-1][0]

    def go_back(self, game: "Any") -> None:
        step = self._steps.pop()
        if len(step) == _CHANGE_LENGTH:
            game.restore(step[-1])
            return
        if len(step) > _MOVE:
            standing, game.summed, game.turn = step[_MOVE:]
            game.restore(standing)
        game.deck, game.phase = step[_DECK:_MARK]
        game.deck.rewind(step[_MARK:_TURN])
        game.turn.restore(step[_TURN:_MOVE])

    def drop(self, count: int) -> None:
        """Forget the latest steps."""
        del self._steps[max(0, len(self._steps) - count) :]
