"""The levels keep their promises, and so do the packs of earlier releases."""

import functools
import io
import random
import zlib

import pytest

import real_runtime
from on_micropython.deals import played
from promises import RELEASES, gadget_files
from smiltis.language.pack import Pack
from smiltis.rules import dealing
from smiltis.rules.all_three import AllThree
from smiltis.rules.cards import letters, spell
from smiltis.rules.chains import Chains
from smiltis.rules.deck import Deck
from smiltis.rules.modes import MODES
from smiltis.rules.passwords import Passwords
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_tools.deals.chain_player import GOAL, ChainPlayer
from smiltis_tools.deals.report import Comparison, Sample
from smiltis_tools.deals.sampling import familiar_words, opening_deals, play_chains, some_of, turns
from smiltis_tools.packs.counting import WordCounter
from support import EVERY_PACK, PACKS

both_languages = pytest.mark.parametrize("code", ["lv", "en"])
VOWELS = set("aāeēiīouū")


@functools.cache
def known(code):
    """Seven words in ten: the tables were not built from this list."""
    return some_of(familiar_words(PACKS[code]), 70, 1)


@functools.cache
def counter(code):
    return WordCounter(known(code))


def deck_at(level, pack=PACKS["lv"], seed=1):
    deck = Deck(pack.code, pack.alphabet, pack.cards, seed)
    deck.words, deck.level = pack.words, level
    return deck


def first_release_s(code):
    return Pack(io.BytesIO(gadget_files(RELEASES[0])[f"/smiltis/packs/{code}.pack"]))


def cards_of_play(deck, turns=90, modes=(1, 2, 3)):
    seen = b""
    for number in range(turns):
        turn = MODES[modes[number % len(modes)]].turn()
        turn.begin(deck)
        for press in range(9):
            turn.deal(deck) if press % 3 == 2 else turn.guess(deck, False)
            seen += b"".join(turn.rows)
        deck.put_under(b"".join(turn.rows))
    return seen


@pytest.mark.parametrize(("code", "checksum"), [("lv", 1502952912), ("ru", 121172753)])
def test_a_seed_keeps_its_cards_at_any_in_modes_1_and_3(code, checksum):
    deck = deck_at("any", first_release_s(code), 3)
    assert zlib.crc32(cards_of_play(deck, modes=(1, 3))) == checksum


def test_a_pack_of_the_first_release_deals_as_any_at_every_level():
    pack = first_release_s("ru")
    assert not pack.words.has_levels
    assert len({cards_of_play(deck_at(level, pack), 6) for level in dealing.LEVELS}) == 1
    assert len({cards_of_play(deck_at(level), 6) for level in dealing.LEVELS}) == 4


@both_languages
@pytest.mark.parametrize("mode", [1, 2])
def test_the_levels_differ_and_normal_keeps_the_hard_letters(code, mode):
    pack = PACKS[code]
    allows = counter(code).passwords if mode == 1 else counter(code).all_three

    def sample(level, count):
        deals = list(opening_deals(pack, mode, count, 7, True, level))
        hands = [spell(pack.lower_case, cards) for cards in deals]
        assert mode == 2 or level == "any" or all(VOWELS & set(hand) for hand in hands)
        return Sample(sorted(map(allows, hands)), b"".join(deals), None)

    easy, normal, hard = sample("easy", 200), sample("normal", 4000), sample("hard", 200)
    assert easy.median() >= 1.5 * normal.median() >= 2 * hard.median()
    assert (
        min(Comparison(pack, mode, 0, 0, normal, normal, "normal").letter_rates().values()) >= 0.4
    )
    if mode == 1:
        assert normal.uneven() <= 0.05 < sample("any", 200).uneven()


@both_languages
def test_chains_keep_growing_at_normal_and_hard_letters_still_come(code):
    pack = PACKS[code]
    player = ChainPlayer(known(code), pack.lower_case, 1)

    def kept_going(level):
        played = [player.play(*each) for each in turns(pack, 3, 200, 7, True, level)]
        return played.count(GOAL) / len(played)

    assert kept_going("normal") >= 0.6 > kept_going("hard") > kept_going("any")
    shown = Sample([], play_chains(pack, 600, 7, True, known(code), "normal")[0], None)
    assert min(Comparison(pack, 3, 0, 0, shown, shown, "normal").letter_rates().values()) >= 0.3


def test_no_card_steers_back_to_a_chain_s_only_word():
    def after_ait(level):
        deck, pack = deck_at(level), PACKS["lv"]
        upper, lower = (bytes(map(pack.alphabet.index, chain)) for chain in ("AIT", "ŽIRAF"))
        seen = ""
        for _ in range(60):
            card = dealing.link(deck, upper, lower, True)
            seen += spell(pack.alphabet, card)
            deck.put_under(card)
        return seen

    assert {"A", "E"} & set(after_ait("any"))
    assert not any({"A", "E"} & set(after_ait(level)) for level in ("easy", "normal", "hard"))


def test_a_letter_that_the_team_sets_aside_does_not_come_straight_back():
    deck, turn = deck_at("easy"), Chains()
    turn.counted = 3
    turn.rows = tuple(bytes(map(deck.alphabet.index, row)) for row in ("AI", "ŽIRAF", "Z"))
    hands = []
    for _ in range(40):
        turn.deal(deck)
        hands.append(spell(deck.alphabet, turn.rows[2]))
    assert hands.count("Z") > 10 and "ZZ" not in "".join(hands)


@pytest.mark.parametrize("level", dealing.LEVELS[:3])
def test_cards_come_from_the_deck_and_a_rewind_brings_the_same_again(level):
    deck = deck_at(level)
    cards_of_play(deck, 4)
    mark, state = deck.mark(), deck.state()
    first = cards_of_play(deck, 30)
    assert sorted(deck.stock + deck.used) == sorted(PACKS["lv"].cards)
    deck.rewind(mark)
    assert deck.state() == state
    assert cards_of_play(deck, 30) == first


def test_micropython_deals_and_suggests_the_same():
    arguments = (BUILT_IN_PACKS["lv.pack"], *dealing.LEVELS)
    assert real_runtime.run("deals.py", *arguments) == played(arguments[0], arguments[1:])


def test_a_prepared_deal_is_dropped_when_the_level_changes():
    prepared, plain = deck_at("easy"), deck_at("hard")
    prepared.prepare(dealing.three, [()])
    prepared.level = "hard"
    assert prepared.deal(dealing.three) == plain.deal(dealing.three)


def test_mode_2_never_deals_the_same_three_twice_running():
    deck, turn = deck_at("easy"), AllThree()
    turn.begin(deck)
    for _ in range(1500):
        old = letters(turn.rows[0])
        turn.deal(deck)
        assert letters(turn.rows[0]) != old


def repeats_a_letter(cards):
    return len(set(letters(cards))) < 3


@pytest.mark.parametrize("code", EVERY_PACK)
def test_a_built_in_pack_offers_no_three_that_repeat_a_letter(code):
    words, size = EVERY_PACK[code].words, len(EVERY_PACK[code].alphabet)
    hands = [
        words.hand(3, level, lambda count, at=at: at % count)
        for level in range(3)
        for at in range(500)
    ]
    assert not any(map(repeats_a_letter, map(bytes, hands)))
    assert not any(words.has_enough(bytes([a, a, b])) for a in range(size) for b in range(size))


def test_an_old_pack_deals_three_different_letters_and_blind_dealing_need_not():
    pack = first_release_s("lv")
    assert pack.words.has_enough(bytes(3))  # A A A
    fair, blind = (list(opening_deals(pack, 2, 300, 1, fair)) for fair in (True, False))
    assert not any(map(repeats_a_letter, fair)) and any(map(repeats_a_letter, blind))
    assert all(pack.words.has_enough(letters(cards)) for cards in fair)


@pytest.mark.parametrize("listed", [[[0, 0, 0]], [[0, 2, 0], [0, 2, 5]]])
def test_a_listed_hand_that_repeats_a_letter_is_passed_over(listed, monkeypatch):
    deck = deck_at("normal")
    monkeypatch.setattr(deck.words, "hand", lambda size, level, roll: listed[roll(len(listed))])
    for _ in range(50):
        cards = dealing.three(deck)
        assert (len(cards), len(deck), repeats_a_letter(cards)) == (3, 196, False)
        deck.put_under(cards)


def test_a_deck_that_has_none_of_the_listed_hands_still_deals():
    deck = deck_at("normal")
    deck.stock = bytes(20)
    assert (dealing.five(deck), len(deck)) == (bytes(5), 15)


def test_a_bought_letter_leaves_a_vowel_and_enough_words():
    deck, luck, pack = deck_at("normal"), random.Random(2), PACKS["lv"]
    whole = WordCounter(familiar_words(pack))
    for _ in range(200):
        turn = Passwords()
        turn.begin(deck)
        turn.points, turn.marker = 1, luck.randrange(5)
        turn.deal(deck)
        hand = spell(pack.lower_case, turn.rows[0])
        assert VOWELS & set(hand) and whole.passwords(hand) >= 5
        deck.put_under(turn.rows[0])
