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

    def describe(self) -> list:
        """Phrases, as `Screen.describe` gives."""
        return []
