"""What every mode's view has."""

from ...rules.game import Game
from ..draw.canvas import Canvas


class View:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._hint = "hint.mode-" + str(game.turn.mode)

    def draw(self, canvas: Canvas) -> None:
        """The rows between the score bar and the hint."""
        raise NotImplementedError

    def hint(self) -> str:
        """The name of a text."""
        return self._hint

    def describe(self) -> dict:
        """Its part of `Screen.describe`."""
        return {}

    def describe_deal(self) -> list:
        """The button `deal`, if it would do anything."""
        return []

    def taps(self) -> dict:
        """See `Screen.taps`."""
        return {}
