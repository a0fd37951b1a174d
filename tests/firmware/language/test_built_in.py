"""The built-in languages' texts and words. The deals and screens of Latvian and English have
tests of their own, and those of the other languages are here."""

import fnmatch
import functools
import itertools
import os
import re
from pathlib import Path

import pytest

import gallery
import sheets
from firmware.ui import test_screens as screens
from firmware.ui.test_screens import clipped  # noqa: F401  (it watches every test here)
from smiltis.rules.cards import letters, spell
from smiltis_sim.board.gadget import ALL_PACKS
from smiltis_tools.deals.chain_player import GOAL, ChainPlayer
from smiltis_tools.deals.report import Sample
from smiltis_tools.deals.sampling import familiar_words, opening_deals, turns
from smiltis_tools.packs.counting import WordCounter
from smiltis_tools.packs.language import DECK_SIZE, FAMILIAR, built_in, listed
from smiltis_tools.packs.writer import MOST_BYTES, with_texts
from smiltis_tools.site.languages import texts as page_texts
from support import EVERY_PACK, PACKS, Rig

CODES = sorted(set(EVERY_PACK) - set(PACKS))
every_language = pytest.mark.parametrize("code", CODES)
THOROUGH = bool(os.environ.get("SMILTIS_EVERY_SCREEN"))
# Those that are quick to reach, and have texts that no hint or menu has.
WORDY_SCREENS = """
    welcome welcome-alone ready-task ready-crowded ready-last-round ready-printed passwords
    chains-add paused paused-easy paused-word
    time-up last-word last-word-horse summary-start review-count review-struck
    review-all-three won-record won-by-hand question-sit-out menu-own-words
    results-crowded question-restart
    question-end question-change question-end-turn self-test
""".split()


@pytest.fixture(autouse=True)
def every_pack(monkeypatch):
    monkeypatch.setattr(screens, "PACKS", EVERY_PACK)
    monkeypatch.setattr(screens, "Rig", functools.partial(Rig, packs=ALL_PACKS))


@functools.cache
def words(code):
    return familiar_words(EVERY_PACK[code])


def test_each_has_a_sheet_and_the_page_s_texts():
    assert {*CODES} == {*sheets.CARDS} == {*page_texts("page")} - {*PACKS} >= {"lt", "ru"}


@pytest.mark.parametrize("code", EVERY_PACK)
def test_the_committed_pack_has_every_text_of_its_file(code):
    def blanks(language):
        return {(name, text.count("{}")) for name, text in language.texts.items()}

    committed, language = Path(ALL_PACKS[f"{code}.pack"]).read_bytes(), built_in(code)
    assert blanks(language) - blanks(built_in("en")) == set()
    assert with_texts(committed, language) == committed, "run `make texts`"
    assert len(committed) <= MOST_BYTES
    assert (EVERY_PACK[code].cards, len(language.cards())) == (language.cards(), DECK_SIZE)


@every_language
def test_no_text_is_left_to_fall_back_to_english(code):
    if lacking := sorted(built_in("en").texts.keys() - built_in(code).texts.keys()):
        pytest.xfail(f"{code} shows these in English: {', '.join(lacking)}")


@pytest.mark.parametrize("code", EVERY_PACK)
def test_a_pack_has_every_added_and_vivid_word_and_no_blocked_one(code):
    blocked = re.compile("|".join(map(fnmatch.translate, listed(f"{code}.block"))))
    assert len(set(words(code))) == len(words(code)) >= (9000 if code == "lv" else FAMILIAR)
    assert {*listed(f"{code}.add"), *listed(f"{code}.vivid")} - set(words(code)) == set()
    assert list(filter(blocked.match, words(code))) == []


@every_language
def test_the_examples_are_words_of_the_pack_that_fit_their_cards(code):
    def example(mode):
        cards, word = EVERY_PACK[code].texts[f"example.{mode}"].lower().split(" → ")
        assert word in words(code)
        return cards.replace(",", "").split(), word

    (five, password), (three, holder), (chains, begun) = map(example, (1, 2, 3))
    assert WordCounter([password]).passwords(five) == WordCounter([holder]).all_three(three) == 1
    assert all(map(begun.startswith, chains))


@every_language
@pytest.mark.parametrize(("mode", "fewest"), [(1, 10), (2, 5)])
def test_deals_allow_enough_words_and_the_levels_differ(code, mode, fewest):
    pack, counter = EVERY_PACK[code], WordCounter(words(code))
    allows = counter.passwords if mode == 1 else counter.all_three

    def sample(level):
        deals = opening_deals(pack, mode, 150, 7, True, level)
        return Sample(sorted(allows(spell(pack.lower_case, cards)) for cards in deals), b"", None)

    easy, normal, hard, unlevelled = map(sample, ("easy", "normal", "hard", "any"))
    assert min(normal.counts[0], hard.counts[0], unlevelled.counts[0]) >= fewest
    assert easy.median() >= 1.5 * normal.median() >= 2 * hard.median()
    assert mode == 2 or normal.uneven() <= 0.05


@every_language
def test_chains_start_with_enough_words_and_keep_growing(code):
    pack = EVERY_PACK[code]
    starters = letters(b"".join(opening_deals(pack, 3, 200, 7, True)))
    initials = "".join(word[0] for word in words(code))
    assert min(map(initials.count, set(spell(pack.lower_case, starters)))) >= 10
    player = ChainPlayer(words(code), pack.lower_case, 1)
    played = [player.play(*each) for each in turns(pack, 3, 40, 7, True, "normal")]
    assert played.count(GOAL) >= 0.6 * len(played)


def test_german_words_are_shown_in_capitals():
    rig = Rig(
        "set language de; deck R A S T E; start; press ok; wait 65; press ok", packs=ALL_PACKS
    )
    found = rig.do("press menu ok").app.ui.screen.search.words
    assert found and all(word.isupper() for word in found)


@every_language
def test_the_screens_fit(code):
    for name in gallery.SCREENS if THOROUGH else WORDY_SCREENS:
        assert gallery.reach(name, code, packs=ALL_PACKS).player.finish() == []


@every_language
def test_every_hint_lesson_and_menu_line_fits(code):
    screens.test_every_hint_and_notice_fits(code)
    screens.test_every_lesson_fits_one_line_and_no_how_to_is_long(code)
    screens.test_every_menu_line_value_and_page_fits(code)
    screens.test_every_explainer_fits_with_and_without_a_handicap(code)


@pytest.mark.skipif(not THOROUGH, reason="it is slow, so `make test-languages` runs it")
@every_language
def test_every_number_and_card_fits(code):
    for teams, board in itertools.product(range(1, 7), ("screen", "printed")):
        screens.test_every_team_mode_and_space_fits(code, teams, board)
    for mode in range(4):
        screens.test_every_size_of_number_fits(code, mode)
    for picture in ("", ":horse", ":hand"):
        screens.test_every_card_fits_and_differs_from_the_others(code, picture)
