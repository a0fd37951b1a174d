"""The steps of `undo`. Nothing else knows how they are packed."""

from .deck import MARK_LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEPTH = 70  # the promised 50, and room for the presses of a false start

# A step is one flat tuple, which takes the least heap: what the press did, the deck and its
# mark, then the game's own fields, then the turn's.
_MARK = 2
_GAME = _MARK + MARK_LENGTH
_TURN = _GAME + 5


class History:
    def __init__(self) -> None:
        self._steps: list[tuple] = []

    def __len__(self) -> int:
        return len(self._steps)

    def snapshot(self, game: "Any", deed: str) -> tuple:
        """A step that would bring the game back to this moment, in all but the time."""
        own = (game.phase, game.teams, game.team, game.summed, game.turn)
        return (deed, game.deck) + game.deck.mark() + own + game.turn.state()

    def add(self, step: tuple) -> None:
        self._steps.append(step)
        if len(self._steps) > DEPTH:
            oldest = self._steps.pop(0)
            _, deck = oldest[:_MARK]
            deck.forget(oldest[_MARK:_GAME])

    def latest_deed(self) -> str:
        deed, _ = self._steps[-1][:_MARK]
        return deed

    def go_back(self, game: "Any") -> None:
        step = self._steps.pop()
        _, game.deck = step[:_MARK]
        game.deck.rewind(step[_MARK:_GAME])
        game.phase, game.teams, game.team, game.summed, game.turn = step[_GAME:_TURN]
        game.turn.restore(step[_TURN:])

    def drop(self, count: int) -> None:
        """Forget the latest steps."""
        del self._steps[max(0, len(self._steps) - count) :]
