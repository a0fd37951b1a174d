"""The words that the firmware shows after its deals."""

from collections import deque
from collections.abc import Iterator
from types import SimpleNamespace
from typing import cast

from smiltis.language.pack import Pack
from smiltis.rules.chains import Chains
from smiltis.rules.game import Game
from smiltis.table.word_search import Suggestions

from .chain_player import ChainPlayer
from .sampling import familiar_words, turns

REMEMBERED = 60  # shown words, as on the gadget
_MOST_CHAIN_WORDS = 6


def summaries(
    pack: Pack,
    mode: int,
    count: int,
    seed: int,
    fair: bool,
    level: str,
    remembered: int = REMEMBERED,
) -> Iterator[Suggestions]:
    """A finished search for each turn. In mode 3 the turns end after one to six words, in turn."""
    lately: deque[str] = deque(maxlen=remembered)
    player = ChainPlayer(familiar_words(pack) if mode == 3 else (), pack.lower_case, seed)
    for number, (turn, deck) in enumerate(turns(pack, mode, count, seed, fair, level)):
        if isinstance(turn, Chains):
            player.play(turn, deck, number % _MOST_CHAIN_WORDS + 1)
        search = Suggestions(pack, cast(Game, SimpleNamespace(turn=turn, deck=deck)), lately)
        while not search.done:
            search.step()
        lately.extend(search.found())
        yield search
