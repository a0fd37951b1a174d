"""Finds a word for an easy team that is stuck."""

from ..language.pack import Pack
from ..language.words import VIVID, WordList
from ..rules.game import Game
from .word_search import CONCRETE, EACH_LETTER, WordSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

_SHORT = 6  # letters


class _SearchForChild(WordSearch):
    """One word: the first that is short and concrete, or else the nearest to that."""

    _wanted = 1
    _in_capitals = True  # which a child learns first

    def _first_offset(self) -> int:
        return 0

    def _merit(self, word: bytes, number: int, mark: int) -> int:
        if mark & VIVID and len(word) <= _SHORT:
            return 0
        return (0 if mark & VIVID else -CONCRETE) - EACH_LETTER * len(word) - (number >> 8)

    def _read_on(self) -> bool:
        has_looked = super()._read_on()
        self._show(1, 0)
        return has_looked


class Help:
    """A word for an easy team. It tries each of the marker's places, first with the table's own
    words, and moves the marker to the word's place."""

    def __init__(
        self, pack: Pack, own: "WordList | None", game: Game, lately: "Any", given: "list[str]"
    ) -> None:
        """`given` are the words that the team has had for these cards."""
        self.word: str | None = None
        self.done = False
        self._pack, self._game = pack, game
        self._lately, self._given = lately, given
        places = game.turn.places()
        sources = (own, None) if own else (None,)
        self._untried = [(place, source) for source in sources for place in places]
        self._place, self._is_own = 0, False
        self._search: WordSearch | None = None
        game.note_level()

    def step(self) -> bool:
        """Returns whether there is news."""
        game, search = self._game, self._search
        if search and not search.done:
            search.step()
        elif search and search.words and not (self._is_own and search.words[0] in self._given):
            self.word, self.done = search.words[0], True
            self._given.append(self.word)
            if self._is_own:  # or the pack's words could bring it again
                self._lately.append(self.word)
            game.move_marker(self._place)
        elif self._untried:
            self._place, own = self._untried.pop(0)
            self._is_own, turn = bool(own), game.turn
            cards, lately = turn.cards_at(self._place), list(self._given) if own else self._lately
            self._search = _SearchForChild(
                self._pack, game.deck, turn.mode, cards, lately, among=own
            )
        else:
            self.word, self.done = self._given[-1] if self._given else None, True
        return self.done
