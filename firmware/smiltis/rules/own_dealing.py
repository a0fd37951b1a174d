"""Cards that lead to a table's own words. Each function gives none if it cannot, and then
`dealing` deals as usual. The words take turns, so they come round evenly."""

from .cards import LETTER, letters
from .deck import Deck

_FEWEST_SHORT = 10  # with fewer, mode 1 would repeat itself
_ENOUGH = 1  # the grade of five familiar words
_TRIES = 24
_ROUNDS = 64  # after so many, the count of turns starts again
_SPELLING_IN_16 = 14
_SHORT, _ANY = 0, 1  # the two counts of turns


def five(deck: Deck) -> bytes:
    """With the joker they spell a word. It stands for the sixth letter, or for one that has too
    few cards or spoils the hand."""
    own, words = deck.own, deck.words
    if not (own and words and own.short >= _FEWEST_SHORT):
        return b""
    for _ in range(own.short):
        word = _next_word(deck, _SHORT)
        for attempt in range(2 * _TRIES):
            kept = _shuffled(deck, word)[len(word) > 5 or attempt % 2 :]
            pile = deck.stock + deck.used
            others = [pile[deck.roll(len(pile))] & LETTER for _ in range(5 - len(kept))]
            hand = _shuffled(deck, kept + bytes(others))
            if attempt >= _TRIES or words.grade(hand) >= _ENOUGH:
                if cards := deck.draw_hand(hand):
                    return cards
    return b""


def three(deck: Deck, old: bytes) -> bytes:
    """Three different letters of a word. If some three allow five familiar words, it is those."""
    own, words = deck.own, deck.words
    if not (own and words):
        return b""
    for _ in range(own.count):
        word = _next_word(deck, _ANY)
        some = _shuffled(deck, bytes([n for at, n in enumerate(word) if n not in word[:at]]))
        for is_choosy in (True, False):
            for c in range(2, len(some)):
                for b in range(1, c):
                    for a in range(b):
                        hand = bytes((some[a], some[b], some[c]))
                        if not is_choosy or (hand != letters(old) and words.has_enough(hand)):
                            if cards := deck.draw_hand(hand):
                                return cards
    return b""


def starters(deck: Deck) -> bytes:
    for _ in range(deck.own.count if deck.own else 0):
        if cards := deck.draw_hand(_next_word(deck, _ANY)[:1] + _next_word(deck, _ANY)[:1]):
            return cards
    return b""


def link(deck: Deck, chains: "tuple[bytes, bytes]", old: bytes) -> bytes:
    """Mostly, a card that spells on one of the two words that began the chains."""
    wanted = [n for chain in chains for n in followers(deck, chain) if n not in letters(old)]
    if not wanted or deck.roll(16) >= _SPELLING_IN_16:
        return b""
    return deck.draw_of([wanted[deck.roll(len(wanted))]])


def followers(deck: Deck, chain: bytes) -> bytes:
    """The next letters of those two words, if they begin with this chain."""
    own, turn, beginning = deck.own, deck.own_turns[_ANY], letters(chain)
    if not own:
        return b""
    two = [own.word((turn - back) % (_ROUNDS * own.count), own.count) for back in (1, 2)]
    return b"".join([word[len(chain) :][:1] for word in two if word.startswith(beginning)])


def _next_word(deck: Deck, which: int) -> bytes:
    assert deck.own
    among = deck.own.count if which == _ANY else deck.own.short
    turns = list(deck.own_turns)
    turn = turns[which] or among * deck.roll(_ROUNDS)  # an evening begins with any round
    turns[which] = turn % (_ROUNDS * among) + 1
    deck.own_turns = tuple(turns)
    return deck.own.word(turns[which] - 1, among)


def _shuffled(deck: Deck, some: bytes) -> bytes:
    left = list(some)
    return bytes([left.pop(deck.roll(len(left))) for _ in some])
