"""Fair dealing keeps its promises, by counts that share no code with the pack's tables."""

import functools
import random
from collections import Counter, defaultdict
from itertools import combinations_with_replacement

import pytest

from smiltis.rules import dealing
from smiltis.rules.cards import HAND, HORSE, letters, spell
from smiltis.rules.deck import Deck
from smiltis.rules.passwords import Passwords
from smiltis_tools.deals.chain_player import ChainPlayer
from smiltis_tools.deals.report import compare
from smiltis_tools.deals.sampling import familiar_words, opening_deals
from smiltis_tools.packs.counting import WordCounter
from support import PACKS, Rig

every_language = pytest.mark.parametrize("code", PACKS)


@functools.cache
def words(code):
    return familiar_words(PACKS[code])


@functools.cache
def counter(code):
    return WordCounter(words(code))


def is_password(word, five):
    return (
        len(word) <= 6
        and sum(min(word.count(c), five.count(c)) for c in set(word)) >= len(word) - 1
    )


def has_all(word, three):
    return all(word.count(letter) >= three.count(letter) for letter in three)


def fair_deck(code, seed=1, level="any"):
    pack = PACKS[code]
    deck = Deck(code, pack.alphabet, pack.cards, seed)
    deck.words, deck.level = pack.words, level
    return deck


@every_language
def test_the_quick_count_agrees_with_counting_word_by_word(code):
    pack = PACKS[code]
    for cards in opening_deals(pack, 1, 12, 3, fair=False):
        five = spell(pack.lower_case, cards)
        assert counter(code).passwords(five) == sum(is_password(w, five) for w in words(code))
        three = five[:2] + five[0 if cards[0] % 2 else 2]
        assert counter(code).all_three(three) == sum(has_all(w, three) for w in words(code))


@every_language
@pytest.mark.parametrize(("mode", "fewest"), [(1, 10), (2, 5), (3, 10)])
def test_deals_allow_enough_words_and_keep_their_spice(code, mode, fewest, monkeypatch):
    monkeypatch.setattr(ChainPlayer, "play", lambda *_: 0)  # slow, and only the levels promise it
    result = compare(PACKS[code], mode, 1500 if mode == 3 else 6000, 7, words(code), "any")
    assert result.fair.counts[0] >= fewest > result.blind.counts[0]
    assert min(result.letter_rates().values()) >= 0.4
    assert [result.picture_rate(p) for p in (HORSE, HAND)] == pytest.approx([1, 1], abs=0.07)
    if mode == 3:
        assert result.fair.cards_per_fit <= 2 < result.blind.cards_per_fit


@pytest.mark.parametrize("mode", [1, 2])
def test_a_table_that_knows_only_seven_words_in_ten_is_seldom_stuck(mode):
    known = random.Random(1).sample(words("lv"), len(words("lv")) * 7 // 10)
    result = compare(PACKS["lv"], mode, 5000, 7, known, "any")
    assert result.fair.bands()[0] <= 0.005 < result.blind.bands()[0]


@every_language
def test_a_bought_letter_is_another_one_and_leaves_five_words(code):
    deck, luck, pack = fair_deck(code), random.Random(2), PACKS[code]
    same = 0
    for _ in range(150):
        turn = Passwords()
        turn.begin(deck)
        for _ in range(10):
            turn.points, turn.marker, before = 1, luck.randrange(5), letters(turn.rows[0])
            turn.deal(deck)
            same += letters(turn.rows[0]) == before
            assert counter(code).passwords(spell(pack.lower_case, turn.rows[0])) >= 5
        deck.put_under(turn.rows[0])
    assert same < 15


@every_language
def test_wherever_some_card_leaves_five_words_the_table_knows_of_one(code):
    """The table takes the rarest letters for blanks, so it can underrate a hand. Check every
    purchase from a hand that it passes, where no other copy of the old letter is left."""
    pack, missed = PACKS[code], []
    copies = Counter(letters(pack.cards))
    for four in map(bytes, combinations_with_replacement(sorted(copies), 4)):
        spare = [letter for letter, count in copies.items() if count > four.count(letter)]
        passing = (letter for letter in spare if pack.words.grade(four + bytes([letter])))
        old = next(passing, None)
        is_last = old is not None and copies[old] == four.count(old) + 1
        if is_last and next(passing, None) is None and not Counter(four) - copies:
            hands = [spell(pack.lower_case, four + bytes([new])) for new in spare if new != old]
            missed += [hand for hand in hands if counter(code).passwords(hand) >= 5]
    assert missed == []


def test_the_one_card_that_suits_is_found_even_among_the_used():
    deck = Deck("lv", "ABC", bytes(100), 1)
    deck.put_under(b"\0\2\1")
    assert deck.draw_if(lambda letter: letter == 2) == b"\2"
    assert deck.draw_if(lambda letter: letter == 2) == b""
    assert sorted(deck.stock + deck.used) == [0] * 101 + [1]


def test_look_ups_are_bounded_even_if_no_deal_is_fair():
    class Hopeless:
        asked = 0
        starters = b""

        def grade(self, hand):
            self.asked += 1
            return 0

        has_enough = rarest = grade

    for deal, size, most in [
        (dealing.five, 5, 121),
        (dealing.three, 3, 121),
        (dealing.starters, 2, 0),
        (lambda deck: dealing.bought(deck, bytes(4), b"\1"), 1, 33),
    ]:
        deck = fair_deck("lv")
        deck.words = Hopeless()
        assert (len(deal(deck)), len(deck)) == (size, 199 - size)
        assert deck.words.asked <= most


@every_language
def test_the_tree_gives_the_letters_that_follow_a_beginning(code):
    pack, following = PACKS[code], defaultdict(set)
    for word in words(code):
        for end, letter in enumerate(word):
            following[word[:end]].add(letter)
    for word in words(code)[::150]:
        for end in range(len(word) + 1):
            beginning = bytes(map(pack.lower_case.index, word[:end]))
            assert (
                set(spell(pack.lower_case, pack.words.followers(beginning)))
                == following[word[:end]]
            )
    assert pack.words.followers(bytes([5] * 4)) == b""


def test_fair_is_the_default_and_blind_is_the_plain_deck():
    differs = 0
    for seed in range(12):
        fair, blind = (
            Rig(f"set seed {seed}; {s}; start; press ok; wait 3") for s in ("", "set dealing blind")
        )
        assert fair["cards"].replace(" ", "") == spell(
            PACKS["lv"].alphabet, dealing.five(fair_deck("lv", seed, "normal"))
        )
        assert blind["cards"].replace(" ", "") == spell(
            PACKS["lv"].alphabet, fair_deck("lv", seed).draw(5)
        )
        differs += fair["cards"] != blind["cards"]
    assert differs


def test_a_scenario_s_deck_is_dealt_blind():
    rig = Rig("set dealing fair; deck Ģ Č Ž Ķ Ņ A S T E; start; press ok; wait 3")
    assert rig["cards"] == "Ģ Č Ž Ķ Ņ"
