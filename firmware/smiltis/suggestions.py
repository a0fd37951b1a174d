"""Finds words that could have been said, a little at a time."""

from .language.pack import Pack
from .rules.cards import spell
from .rules.chains import LOWER, UPPER
from .rules.game import Game
from .rules.turn import ALL_THREE, PASSWORDS

_WANTED = 6
_LONGEST_PASSWORD = 6
_FOREIGN = 0xFE  # a letter that no word has


class Suggestions:
    """`step` reads a dozen words or so and returns, so a press never has to wait for long."""

    def __init__(self, pack: Pack, game: Game) -> None:
        assert pack.words
        turn = game.turn
        self._words = pack.words
        self._lower_case = pack.lower_case
        self._mode = turn.mode
        self.rows = turn.rows
        self._offset = 0
        self.done = False
        # What the words must fit, and those found for it: in mode 3, each chain gets its own.
        rows = (turn.rows[UPPER], turn.rows[LOWER]) if len(turn.rows) > 1 else turn.rows
        self._searches: list[tuple[bytes, list[bytes]]] = []
        for row in rows:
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
        """The commonest first, taking the chains in turn."""
        words: list[bytes] = []
        for place in range(_WANTED):
            for _, found in self._searches:
                words += [word for word in found[place : place + 1] if word not in words]
        return [spell(self._lower_case, word) for word in words]

    def _fitting(self, words: "list[bytes]", cards: bytes) -> "list[bytes]":
        if self._mode == PASSWORDS:
            return [w for w in words if len(w) <= _LONGEST_PASSWORD and _lacks(cards, w) <= 1]
        if self._mode == ALL_THREE:
            a, b, c = cards
            return [w for w in words if a in w and b in w and c in w and not _lacks(w, cards)]
        return [word for word in words if word.startswith(cards)]


def _lacks(have: bytes, need: bytes) -> int:
    """How many of the letters needed are not to be had, each only once. It stops counting at 2."""
    spare, lacking = list(have), 0
    for letter in need:
        if letter in spare:
            spare.remove(letter)
        elif lacking:
            return 2
        else:
            lacking = 1
    return lacking
