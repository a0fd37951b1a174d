"""`smiltis deal` with levels, and the tables behind them."""

from itertools import combinations_with_replacement
from pathlib import Path

import pytest

from promises import RELEASES, gadget_files
from smiltis.language.sections import Sections
from smiltis.language.words import place_of
from smiltis.rules.dealing import LEVELS
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_sim.replay import read_pack
from smiltis_tools.commands.deal import Level
from smiltis_tools.deals.report import Sample
from smiltis_tools.deals.sampling import familiar_words
from smiltis_tools.packs.counting import WordCounter, tally
from smiltis_tools.packs.hands import vowels_of
from support import PACKS, smiltis


def test_each_level_prints_its_own_deals_and_the_default_is_the_gadget_s():
    printed = {level: smiltis("deal", "--level", level.upper()) for level in LEVELS}
    assert (tuple(Level), len(set(printed.values()))) == (LEVELS, 4)
    assert smiltis("deal") == printed["normal"]


@pytest.mark.parametrize(
    ("mode", "row"), [(1, "deals with a vowel"), (2, "differ twofold"), (3, "within 16 cards")]
)
def test_a_level_s_report_has_what_the_levels_promise(mode, row):
    code, output = smiltis("deal", "--mode", mode, "--count", 20, "--level", "easy", "--known", 10)
    judges = f"judged by {len(familiar_words(PACKS['lv'])) // 10} words"
    assert (code, row in output, judges in output) == (0, True, True)


def test_suggest_prints_the_cards_the_count_and_the_words():
    code, output = smiltis("deal", "--suggest", "--count", 1)
    cards, count, words = output.strip().split("  ")
    assert (code, cards + "\n") == (0, smiltis("deal", "--count", 1)[1])
    assert int(count.strip("()")) > len(words.split(", ")) >= 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--level easy --dealing blind", "no levels"), ("--suggest --report", "part of a report")],
)
def test_options_that_contradict_each_other_are_refused(options, cause):
    code, output = smiltis("deal", *options.split())
    assert (code, cause in output) == (2, True)


def test_a_pack_of_the_first_release_says_that_it_deals_as_any(tmp_path):
    path = tmp_path / "ru.pack"
    path.write_bytes(gadget_files(RELEASES[0])["/smiltis/packs/ru.pack"])
    warning, _, deals = smiltis("deal", "--pack", path, "--level", "easy")[1].partition("\n")
    assert ("has no levels" in warning, deals) == (True, smiltis("deal", "--pack", path)[1])


@pytest.mark.parametrize("tag", [b"lvls", b"hand", b"vowl", b"grow", b"mark"])
def test_damaged_levels_leave_the_words(tmp_path, tag):
    with open(BUILT_IN_PACKS["lv.pack"], "rb") as file:
        offset, _, _ = Sections(file)[tag]
    data = bytearray(Path(BUILT_IN_PACKS["lv.pack"]).read_bytes())
    data[offset] ^= 1
    (tmp_path / "lv.pack").write_bytes(data)
    assert read_pack(tmp_path / "lv.pack").words.has_levels is False


def test_uneven_pairs_are_counted_once_each():
    assert Sample([10, 19, 20, 40], b"", None).uneven() == 4 / 6
    assert Sample([0, 0], b"", None).uneven() == Sample([7], b"", None).uneven() == 0


def test_the_quick_ways_of_counting_agree_with_the_plain_ones():
    counter, letters = WordCounter(["aab", "abc", "abcd", "bbcca", "ddd", "aaaaab"]), "abcd"
    hands = sorted(combinations_with_replacement(range(4), 5), key=lambda h: place_of(list(h)))
    plain = [counter.passwords([letters[n] for n in hand]) for hand in hands]
    assert list(counter.every_five(letters)) == plain
    assert tally([0b011, 0b001, 0b101], 4) == [3, 1, 1, 0]


def test_vowels_are_known_in_three_scripts():
    alphabet = "aāäbyжёйыάβ"
    assert [alphabet[place] for place in vowels_of(alphabet)] == list("aāäёыά")
