"""The steps of `undo`. Nothing else knows how they are packed."""

from .deck import MARK_LENGTH
from .turn import STATE_LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEPTH = 70  # the promised 50, and room for the presses of a turn that is started again

# A step is one flat tuple, which takes the least heap, and begins with what was done. A change by
# hand has only a snapshot of the race after that. A press has the deck, the phase, the deck's mark
# and the turn's state. A move adds what it alone changes.
_CHANGE_LENGTH = 2
_DECK = 1
_MARK = _DECK + 2
_TURN = _MARK + MARK_LENGTH
_MOVE = _TURN + STATE_LENGTH


class History:
    def __init__(self) -> None:
        self._steps: list[tuple] = []

    def step_back_to(self, game: "Any", action: str, is_move: bool) -> tuple:
        """A step that would bring the game back to this moment, in all but the time."""
        deck, turn = game.deck, game.turn
        step = (action, deck, game.phase) + deck.mark() + turn.state()
        return step + (game.snapshot(), game.last_turn, turn) if is_move else step

    def add(self, step: tuple) -> None:
        self._steps.append(step)
        self.keep(DEPTH)

    def keep(self, count: int) -> None:
        """Forget all but so many of the latest steps."""
        while len(self._steps) > count:
            oldest = self._steps.pop(0)
            if len(oldest) > _CHANGE_LENGTH:
                oldest[_DECK].forget(oldest[_MARK:_TURN])

    def add_change(self, action: str, snapshot: tuple, turn_steps: int) -> None:
        """A change by hand goes under the steps of the turn, so that taking back a point does not
        take back a team's joining."""
        self._steps.insert(max(0, len(self._steps) - turn_steps), (action, snapshot))
        self.keep(DEPTH)

    def remove_change(self, snapshot: tuple) -> None:
        self._steps = [step for step in self._steps if step[-1] is not snapshot]

    def latest_action(self) -> "str | None":
        return self._steps[-1][0] if self._steps else None

    def go_back(self, game: "Any") -> None:
        step = self._steps.pop()
        if len(step) == _CHANGE_LENGTH:
            game.restore(step[-1])
            return
        if len(step) > _MOVE:
            snapshot, game.last_turn, game.turn = step[_MOVE:]
            game.restore(snapshot)
        game.deck, game.phase = step[_DECK:_MARK]
        game.deck.rewind(step[_MARK:_TURN])
        game.turn.restore(step[_TURN:_MOVE])

    def drop(self, count: int) -> None:
        """Forget the latest steps."""
        del self._steps[max(0, len(self._steps) - count) :]
