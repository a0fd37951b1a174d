"""The words that the firmware shows after its deals."""

from collections import deque
from collections.abc import Iterator

from smiltis.language.own_words import OwnWords
from smiltis.language.pack import Pack
from smiltis.rules.chains import Chains
from smiltis.table.word_search import LATELY, WordSearch

from .chain_player import ChainPlayer
from .sampling import familiar_words, turns

_MOST_CHAIN_WORDS = 6


def summaries(
    pack: Pack,
    mode: int,
    count: int,
    seed: int,
    fair: bool,
    level: str,
    remembered: int = LATELY,
    own: OwnWords | None = None,
) -> Iterator[tuple[bytes, WordSearch]]:
    """Each turn's last cards, and a finished search. In mode 3 a turn has one to six words."""
    lately: deque[str] = deque(maxlen=remembered)
    player = ChainPlayer(familiar_words(pack) if mode == 3 else (), pack.lower_case, seed)
    for number, (turn, deck) in enumerate(turns(pack, mode, count, seed, fair, level, own)):
        if isinstance(turn, Chains):
            player.play(turn, deck, number % _MOST_CHAIN_WORDS + 1)
        cards = turn.cards_at(turn.marker)
        search = WordSearch(pack, deck, mode, cards, lately, counts=True, own=own)
        while not search.done:
            search.step()
        yield cards, search
