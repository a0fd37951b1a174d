"""Which cards come. A deck that knows its language's words deals fairly, and any other blind.

Fair dealing only chooses among the deck's own cards, with the deck's own random numbers.
At the level `any` it only avoids hopeless deals. docs/dealing.md has the reasons and the figures.
"""

from . import own_dealing
from .cards import letters
from .deck import Deck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LEVELS = ("easy", "normal", "hard", "any")
POOR, ENOUGH, PLENTY = 0, 1, 2  # five letters and the joker: under 5 words, 5 or more, 10 or more
_TRIES_WITH_RAREST = 24
_TRIES = 120  # a pack in which under a tenth of deals pass is refused, so this fails 4 in 100,000
_BLIND_IN_16 = 7  # mode 3: so many cards come as they lie, which keeps the hard letters in play
_EASY, _HARD, _ANY = 0, 2, 3  # places in LEVELS
_LISTED_TRIES = 8  # a listed hand may need a card that is face up
_STARTER_ROOTS = 150  # for one chain at normal, and both at easy
# Mode 3, by level: the cards in 16 that need not fit, and the roots that the others should leave.
_CHAINS = ((3, 24), (6, 16), (9, 3))


def five(deck: Deck) -> bytes:
    words = deck.words
    if not words:
        return deck.draw(5)
    return (
        own_dealing.five(deck)
        or _listed(deck, 5)
        or _hand(deck, 5, lambda hand: words.grade(hand) == PLENTY)
    )


def three(deck: Deck, old: bytes = b"") -> bytes:
    """Fair dealing gives three different letters. A level has only hundreds of hands, so it
    takes care not to deal the `old` one again."""
    if not deck.words:
        return deck.draw(3)
    return (
        own_dealing.three(deck, old)
        or _listed(deck, 3, old)
        or _hand(deck, 3, deck.words.has_enough)
    )


def bought(deck: Deck, kept: bytes, old: bytes) -> bytes:
    """A card to join four kept ones. The point buys another letter than `old`, if one will do.
    A level also asks for a vowel in the hand and, but for hard, for as many words as a deal."""
    words = deck.words
    if not words:
        return deck.draw()
    four, same = letters(kept), letters(old)[0]
    grades: dict[int, int] = {}

    def draw(grade: int, unwanted: int, among: bytes = b"") -> bytes:
        def will_do(letter: int) -> bool:
            if letter == unwanted or (among and letter not in among):
                return False
            if letter not in grades:
                grades[letter] = words.grade(four + bytes((letter,)))
            return grades[letter] >= grade

        return deck.draw_if(will_do)

    level, card = _level(deck), b""
    if level != _ANY:
        needed = b"" if any([letter in words.vowels for letter in four]) else words.vowels
        card = (level != _HARD and draw(PLENTY, same, needed)) or draw(ENOUGH, same, needed)
    return card or draw(ENOUGH, same) or draw(ENOUGH, -1) or deck.draw()


def starters(deck: Deck) -> bytes:
    """Two different letters that each begin many words."""
    words = deck.words
    if not words:
        return deck.draw(2)
    if cards := own_dealing.starters(deck):
        return cards
    level = _level(deck)
    rich = words.starters if level >= _HARD else _richest(deck, (b"",), _STARTER_ROOTS)[0]
    first = deck.draw_if(lambda letter: letter in rich) or deck.draw()
    taken = letters(first)[0]
    others = rich if level == _EASY and len(rich) > 1 else words.starters
    second = deck.draw_if(lambda letter: letter != taken and letter in others)
    return first + (second or deck.draw())


def link(deck: Deck, upper: bytes, lower: bytes, may_add: bool, old: bytes = b"") -> bytes:
    """A card for the hand: mostly one that lengthens a chain or, where none can, mends its end.
    A level does not offer the letter of the `old` card again, which the team has set aside."""
    words, level = deck.words, _level(deck)
    if may_add and deck.own and (card := own_dealing.link(deck, (upper, lower), old)):
        return card
    if may_add and level != _ANY:
        return _growing(deck, (letters(upper), letters(lower)), letters(old), level)
    if not words or deck.roll(16) < _BLIND_IN_16:
        return deck.draw()
    upper, lower = letters(upper), letters(lower)
    fitting = words.followers(upper) + words.followers(lower) if may_add else words.starters
    if not fitting:
        fitting = _covers(deck, upper) + _covers(deck, lower)
    return deck.draw_if(lambda letter: letter in fitting) or deck.draw()


def _growing(deck: Deck, chains: "tuple[bytes, bytes]", old: bytes, level: int) -> bytes:
    """A card after which the chains can go on growing, or at times one that fits neither."""
    words = deck.words
    assert words
    blind, roots = _CHAINS[level]
    followers = [words.followers(chain) for chain in chains]
    good = _richest(deck, chains, roots, old)
    if not any(good):  # a chain that no longer forks leads only to the word just used
        good = [each if len(each) > 1 else b"" for each in followers]
    dead_ends = old + bytes([n for at in (0, 1) for n in followers[at] if n not in good[at]])
    if deck.roll(16) < blind:
        return deck.draw_if(lambda letter: letter not in dead_ends) or deck.draw()
    if not any(good):
        good = _richest(deck, (chains[0][:-1], chains[1][:-1]), roots, old)  # to cover with
    either = list(good[0] + good[1])
    best = [letter for letter in either if letter not in dead_ends] or either
    return deck.draw_if(lambda letter: letter in best) or deck.draw()


def _level(deck: Deck) -> int:
    level = LEVELS.index(deck.level)
    return level if level != _ANY and deck.words and deck.words.has_levels else _ANY


def _listed(deck: Deck, size: int, old: bytes = b"") -> bytes:
    """The cards of a hand that the pack lists for the deck's level. Nothing at `any`."""
    level = _level(deck)
    for _ in range(0 if level == _ANY else _LISTED_TRIES):
        assert deck.words
        hand = deck.words.hand(size, level, deck.roll)
        if size == 3 and len(set(hand)) < 3:  # the packs of earlier releases list such hands
            continue
        cards = b"".join([deck.draw_of([letter]) for letter in hand])
        if len(cards) == size and bytes(hand) != letters(old):
            return cards
        deck.put_under(cards)
    return b""


def _richest(
    deck: Deck, chains: "tuple[bytes, ...]", roots: int, old: bytes = b""
) -> "list[bytes]":
    """For each chain, the next letters that leave so many roots, or about as many as any does."""
    assert deck.words
    branches = []
    for chain in chains:
        followers, counts = deck.words.growth(chain)
        at = followers.find(old) if old else -1
        branches.append((followers, counts if at < 0 else counts[:at] + b"\0" + counts[at + 1 :]))
    most = max(b"\2" + b"".join([counts for _, counts in branches]))
    roots = min(roots, most * 2 // 3)
    return [bytes([n for n, count in zip(*branch) if count >= roots]) for branch in branches]


def _covers(deck: Deck, chain: bytes) -> bytes:
    """The other last letters that would leave the chain a word's beginning."""
    assert deck.words
    return bytes([letter for letter in deck.words.followers(chain[:-1]) if letter != chain[-1]])


def _hand(deck: Deck, size: int, is_fair: "Callable[[bytes], bool]") -> bytes:
    """Poor deals go under the deck unseen. The first one's rarest card stays, or the hard letters
    would all but vanish; it goes with the rest only if nothing seems to suit it."""
    assert deck.words
    cards = _others(deck, size, b"")
    for attempt in range(_TRIES):
        hand = letters(cards)
        if is_fair(hand):
            break
        if attempt == 0:
            at = deck.words.rarest(hand)
        kept = cards[at : at + 1] if attempt < _TRIES_WITH_RAREST else b""
        deck.put_under(cards[:at] + cards[at + len(kept) :])
        others = _others(deck, size, kept)
        cards = others[:at] + kept + others[at:]
    return cards


def _others(deck: Deck, size: int, kept: bytes) -> bytes:
    """The cards that make the `kept` ones a hand. In a hand of three, no letter comes twice."""
    if size != 3:
        return deck.draw(size - len(kept))
    cards = kept
    for _ in range(size - len(kept)):
        cards += _unlike(deck, letters(cards))
    return cards[len(kept) :]


def _unlike(deck: Deck, taken: bytes) -> bytes:
    return deck.draw_if(lambda letter: letter not in taken) or deck.draw()
