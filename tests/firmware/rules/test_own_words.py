"""A table's own words: the deals that lead to them, and where they are shown."""

import io
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smiltis import paths
from smiltis.language.own_words import OwnWords
from smiltis.rules.cards import letters, spell
from smiltis.rules.chains import ADD, PLACES
from smiltis.rules.modes import MODES
from smiltis_sim import own_words
from smiltis_sim.replay import replay
from smiltis_tools.deals.sampling import familiar_words, opening_deals, turns
from smiltis_tools.packs.counting import WordCounter
from support import PACKS, TESTS, Rig, parse

LV = PACKS["lv"]
CLASS = (TESTS / "words/own/class.txt").read_text("utf-8").split()
FILE = f"file {paths.OWN_WORDS} {own_words.encode(CLASS, LV).hex()}"


def own(words):
    return OwnWords(io.BytesIO(own_words.encode(words, LV)))


def fitting(mode, words, cards):
    spelled = {bytes(map(LV.lower_case.index, word)): word for word in words}
    return [spelled[each] for each in MODES[mode].fitting(list(spelled), letters(cards))]


@pytest.mark.parametrize("level", ["easy", "hard", "any"])
@pytest.mark.parametrize("mode", [1, 2])
def test_every_deal_allows_an_own_word_and_five_familiar_ones(mode, level):
    counter = WordCounter(familiar_words(LV))
    allows = counter.passwords if mode == 1 else counter.all_three
    deals = list(opening_deals(LV, mode, 120, 3, True, level, own(CLASS)))
    assert all(fitting(mode, CLASS, cards) for cards in deals)
    assert mode == 1 or all(len(set(letters(cards))) == 3 for cards in deals)
    assert sum(allows(spell(LV.lower_case, cards)) < 5 for cards in deals) <= 6


WORDS = st.lists(
    st.text(LV.lower_case, min_size=3, max_size=9), min_size=1, max_size=30, unique=True
)


@settings(max_examples=25)
@given(WORDS, st.integers(1, 3))
def test_with_any_list_no_card_is_lost_and_mode_2_allows_a_word_if_it_can(words, mode):
    usable = [word for word in words if len(set(word)) >= 3]
    for turn, deck in turns(LV, mode, 8, 1, True, "normal", own(words)):
        assert mode != 2 or not usable or fitting(2, words, turn.rows[0])
        turn.guess(deck, False)
        assert sorted(deck.stock + deck.used + b"".join(turn.rows)) == sorted(LV.cards)


def test_with_under_ten_short_words_mode_1_deals_as_usual():
    few = CLASS[:9] + ["sikspārnis"]
    deals = [list(opening_deals(LV, 1, 9, 3, True, "normal", each)) for each in (own(few), None)]
    assert deals[0] == deals[1] != list(opening_deals(LV, 1, 9, 3, True, "normal", own(CLASS[:10])))


@pytest.mark.parametrize("count", [1, 7, 40, 251, 500])
def test_each_word_comes_once_in_a_round_and_the_rounds_differ(count):
    words = own([a + b + c for a in "abcdefgh" for b in "abcdefgh" for c in "abcdefgh"][:count])
    rounds = [[words.word(n * count + at, count) for at in range(count)] for n in range(2)]
    assert len(set(rounds[0])) == len(set(rounds[1])) == count
    assert count < 8 or rounds[0] != rounds[1]


def test_the_words_come_round_evenly_in_play_and_across_cuts_of_power():
    words = ["abc", "def", "ijk", "lmn", "opr", "stu"]
    rig = Rig(
        f"file {paths.OWN_WORDS} {own_words.encode(words, LV).hex()}; set board printed; start"
    )
    rig.do("press right ok; wait 3")
    seen = Counter(["".join(sorted(rig["cards"].split())).lower()])
    for press in range(17):
        rig.do("power off; power on; press menu" if press % 5 == 0 else "press deal undo")
        seen["".join(sorted(rig.do("press deal")["cards"].split())).lower()] += 1
    assert seen == dict.fromkeys(words, 3)


def test_chains_start_with_two_words_and_most_cards_spell_them_on():
    beginnings = {word[:end] for word in CLASS for end in range(1, len(word) + 1)}
    spelled = cards = 0
    for turn, deck in turns(LV, 3, 40, 1, True, "normal", own(CLASS)):
        assert {spell(LV.lower_case, row) for row in turn.rows[:2]} <= beginnings
        turn.guess(deck, False)
        for _ in range(4):
            places = [at for at, (_, way) in enumerate(PLACES) if way == ADD]
            good = [at for at in places if spell(LV.lower_case, turn.beginning(at)) in beginnings]
            cards, spelled = cards + 1, spelled + bool(good)
            if good:
                turn.marker = good[0]
                turn.guess(deck, False)
            else:
                turn.deal(deck)
    assert 0.7 * cards < spelled < cards


@pytest.mark.parametrize("choice", ["", "right", "right right"])
def test_the_hint_and_the_review_show_them_first(choice):
    rig = Rig(f"{FILE}; set levels easy; set board printed; start; press {choice} ok; wait 3")
    assert rig.do("press menu bonus").app.ui.screen.search.word.lower() in CLASS
    given = [rig.do("press bonus").app.ui.screen.search.word.lower() for _ in range(14)]
    assert len(set(given)) == 14 and given[-1] not in CLASS
    rig.do("press menu; wait 62; press deal; wait 1; press menu ok")
    words = rig.app.ui.screen._words()
    assert words[0] in CLASS and words[-1] not in CLASS


def test_the_menu_has_a_line_only_with_a_list_in_its_language_and_off_is_as_without():
    def cards(rig):
        return rig.do("press menu right ok; wait 3")["cards"]

    plain, rig = (Rig(f"{each}; set board printed; start; press menu") for each in ("", FILE))
    counts = [len(each.app.ui.screen._current_lines()) for each in (plain, rig)]
    assert counts[1] == counts[0] + 1
    while "Savi vārdi: 40 jā" not in rig.said():
        rig.do("press right")
    assert "Savi vārdi: 40 nē" in rig.do("press ok").said()
    assert cards(rig) == cards(plain) and rig.app.table.own_list._open is None
    assert "Own" not in str(Rig(f"{FILE}; set language en; power on; press bonus").shown())


def test_they_can_be_switched_off_in_mid_turn():
    rig = Rig(f"{FILE}; set board printed; start; press right ok; wait 3; press menu")
    rig.gadget.change_setting("own_words", False)
    assert rig.do("press menu deal deal ok").player.finish() == []
    assert rig.game.deck.own is None


@pytest.mark.parametrize("damage", [lambda d: d[:-1], lambda d: b"", lambda d: b"x" + d[1:]])
def test_a_damaged_list_is_named_and_left_alone(damage):
    data = damage(own_words.encode(CLASS, LV))
    rig = Rig(f"file {paths.OWN_WORDS} {data.hex()}; start; expect notice warn.own-words")
    assert rig.do("press ok; wait 3; press ok").disk.files[paths.OWN_WORDS] == data


def test_a_list_of_version_1_opens_whole():
    words = OwnWords(io.BytesIO((TESTS / "saves/own-words-1.sav").read_bytes()))
    assert {spell(LV.lower_case, words.word(n, 40)) for n in range(40)} == set(CLASS)
    assert (words.language, words.short) == ("lv", sum(len(word) <= 6 for word in CLASS))


def test_micropython_deals_and_shows_the_same():
    turn = "press {} ok; wait 3; press ok deal ok; wait 60; press ok; wait 1;"
    turn += "press menu ok; shot {}.png;"
    played = "press menu ok; wait 1;".join(turn.format("right " * n, n) for n in range(3))
    scenario = parse(f"{FILE}; set board printed; start; {played}")
    ours = replay(scenario)
    assert (len(set(ours.shots.values())), ours.faults) == (3, [])
    assert replay(scenario, "micropython") == ours


@pytest.mark.parametrize(("mode", "word"), [(1, "džungļ"), (1, "žņaug"), (2, "džungļi")])
def test_a_word_of_rare_letters_still_gets_the_cards_that_allow_the_most(mode, word):
    counter = WordCounter(familiar_words(LV))
    allows = counter.passwords if mode == 1 else counter.all_three
    words = own([word] * 10)
    deals = [
        spell(LV.lower_case, each) for each in opening_deals(LV, mode, 30, 1, True, "any", words)
    ]
    assert all(fitting(mode, [word], bytes(map(LV.lower_case.index, deal))) for deal in deals)
    assert word == "džungļ" or min(map(allows, deals)) >= 5
