"""Deals from the firmware's own rules."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

from smiltis.language.own_words import OwnWords
from smiltis.language.pack import Pack
from smiltis.language.words import END
from smiltis.rules.cards import spell
from smiltis.rules.chains import ADD, COVER, IN_HAND, LOWER, PLACES, UPPER, Chains
from smiltis.rules.deck import Deck
from smiltis.rules.game import TURNS
from smiltis.rules.turn import Turn

CHAIN_WORDS = 6  # guessed in a turn of mode 3
_PATIENCE = 60  # cards that a team turns up for one word before its time is gone


def familiar_words(pack: Pack) -> list[str]:
    """The pack's own, the commonest first."""
    assert pack.words
    listed = pack.words.read(0, pack.words.list_length)
    return [spell(pack.lower_case, word) for word in listed.split(END)[:-1]]


def shown_words(pack: Pack) -> list[str]:
    """Those that the gadget may show, as it spells them."""
    assert pack.words
    words, spelling = familiar_words(pack), str.maketrans(pack.lower_case, pack.spelling)
    return [word.translate(spelling) for word in compress(words, pack.words.marks(0, len(words)))]


def some_of(words: Sequence[str], percent: int, seed: int) -> list[str]:
    """What a table knows, if it knows a random part of the words."""
    luck = random.Random(seed)
    return sorted(words, key=lambda _: luck.random())[: max(1, len(words) * percent // 100)]


def opening_deals(
    pack: Pack,
    mode: int,
    count: int,
    seed: int,
    fair: bool,
    level: str = "any",
    own: OwnWords | None = None,
) -> Iterator[bytes]:
    for turn, _ in turns(pack, mode, count, seed, fair, level, own):
        yield b"".join(turn.rows)


def play_chains(
    pack: Pack, count: int, seed: int, fair: bool, words: Iterable[str], level: str = "any"
) -> tuple[bytes, int]:
    """Every card turned up in `count` turns of mode 3, and how many of those in hand fitted.

    The team knows just these words. It lengthens a chain if the card lets it, and settles for
    covering a last letter only where no card could lengthen either chain.
    """
    beginnings = {word[:end] for word in words for end in range(1, len(word) + 1)}
    extensible = {beginning[:-1] for beginning in beginnings}
    seen, fitted = bytearray(), 0
    for turn, deck in turns(pack, 3, count, seed, fair, level):
        assert isinstance(turn, Chains)
        seen += turn.rows[UPPER] + turn.rows[LOWER]
        turn.guess(deck, False)
        guessed = misses = 0
        while guessed < CHAIN_WORDS - 1 and misses < _PATIENCE:
            rows = [spell(pack.lower_case, row) for row in turn.rows]
            seen += turn.rows[IN_HAND]
            way = ADD if {rows[UPPER], rows[LOWER]} & extensible else COVER
            for chain in (UPPER, LOWER):
                laid = (rows[chain] if way == ADD else rows[chain][:-1]) + rows[IN_HAND]
                if laid in beginnings:
                    turn.marker = PLACES.index((chain, way))
                    turn.guess(deck, False)
                    guessed, misses = guessed + 1, 0
                    break
            else:
                turn.deal(deck)
                misses += 1
        fitted += guessed
    return bytes(seen), fitted


def turns(
    pack: Pack,
    mode: int,
    count: int,
    seed: int,
    fair: bool,
    level: str,
    own: OwnWords | None = None,
) -> Iterator[tuple[Turn, Deck]]:
    """Each just begun, one after another from one deck."""
    deck = Deck(pack.code, pack.alphabet, pack.cards, seed)
    deck.words, deck.level = pack.words if fair else None, level
    deck.own = own
    for _ in range(count):
        turn = TURNS[mode]()
        turn.begin(deck)
        yield turn, deck
        deck.put_under(b"".join(turn.rows))
