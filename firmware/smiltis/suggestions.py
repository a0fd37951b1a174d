"""Finds words that could have been said, a little at a time."""

from .language.pack import Pack
from .rules.cards import spell
from .rules.game import Game
from .rules.modes import MODES

_WANTED = 6
_FOREIGN = 0xFE  # a letter that no word has


class Suggestions:
    """`step` reads a dozen words or so and returns, so a press never has to wait for long."""

    def __init__(self, pack: Pack, game: Game) -> None:
        assert pack.words
        turn = game.turn
        self._words = pack.words
        self._lower_case = pack.lower_case
        self._fitting = MODES[turn.mode].fitting
        self.rows = turn.rows
        self._offset = 0
        self.done = False
        # Each clue, and the words found for it.
        self._searches: list[tuple[bytes, list[bytes]]] = []
        for row in turn.clues():
            # A scenario's deck, or one from before a change of language, has its own alphabet.
            places = [pack.alphabet.find(letter) for letter in spell(game.deck.alphabet, row)]
            self._searches.append((bytes([_FOREIGN if at < 0 else at for at in places]), []))

    def step(self) -> None:
        some, self._offset = self._words.some(self._offset)
        for cards, found in self._searches:
            found += self._fitting(some, cards)
            del found[_WANTED:]
        self.done = not some or all([len(found) == _WANTED for _, found in self._searches])

    def found(self) -> "list[str]":
        """The commonest first, taking the clues in turn."""
        words: list[bytes] = []
        for place in range(_WANTED):
            for _, found in self._searches:
                words += [word for word in found[place : place + 1] if word not in words]
        return [spell(self._lower_case, word) for word in words]
