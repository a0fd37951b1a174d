"""Own words as people type them, and the commands that take them."""

import json

import pytest

import real_runtime
from smiltis import paths
from smiltis_sim import own_words
from smiltis_sim.board.gadget import ALL_PACKS
from smiltis_tools.commands.own_words import for_gadget
from smiltis_tools.install import backups
from support import EVERY_PACK, TESTS, smiltis

CLASS = TESTS / "words/own/class.txt"
CLEAN = [
    "suns\nkaķis\nūdrs",
    "Suns, KAĶIS, Ūdrs.",
    "suns; kaķis;\r\n\r\n  ūdrs  \r\nsuns",
    "1. suns\n2) kaķis\n10 ūdrs",
    '- suns\n• «kaķis»\n"ūdrs",',
    "suns, kaķis\nūdrs",
]
FAULTY = [
    ("suns – dog", "not-one-word", ""),
    ("suns-dog", "not-one-word", ""),
    ("suns\tdog", "not-one-word", ""),
    ("melns kaķis", "not-one-word", ""),
    ("suns (dog)", "not-one-word", ""),
    ("window", "letter", "w"),
    ("suns2", "letter", "2"),
    ("<b>suns", "letter", "<"),
    ("es", "too-short", ""),
    ("a" * 25, "too-long", ""),
]


def read(text, code="lv"):
    return own_words.read(text, EVERY_PACK[code])


@pytest.mark.parametrize("text", CLEAN)
def test_a_list_as_people_type_it_reads_like_a_clean_one(text):
    assert vars(read(text)) == {"words": ["suns", "kaķis", "ūdrs"], "faults": []}


@pytest.mark.parametrize(("typed", "why", "odd"), FAULTY)
def test_what_cannot_be_used_is_named_with_its_reason(typed, why, odd):
    assert vars(read(f"zirgs\n{typed}")) == {"words": ["zirgs"], "faults": [(2, typed, why, odd)]}


def test_micropython_reads_the_same(tmp_path):
    texts = CLEAN + [typed for typed, _, _ in FAULTY]
    (tmp_path / "texts.json").write_text(json.dumps(texts, ensure_ascii=False), "utf-8")
    ours = [
        [each.words, each.faults, own_words.encode(each.words, EVERY_PACK["lv"]).hex()]
        for each in map(read, texts)
    ]
    found = real_runtime.each("own_words.py", ALL_PACKS["lv.pack"], tmp_path / "texts.json")
    assert found == json.loads(json.dumps(ours))


def test_two_columns_are_not_guessed_at():
    reading = read("suns,dog\nkaķis,cat\nzirgs,horse")
    assert (reading.words, {why for _, _, why, _ in reading.faults}) == ([], {"columns"})


def test_letters_that_a_language_s_cards_spell_otherwise():
    assert read("Straße, BÄR", "de").words + read("Ёжик", "ru").words == ["strasse", "bär", "ежик"]


def test_the_limits():
    words = [a + b + c for a in "abcdefgh" for b in "abcdefgh" for c in "abcdefgh"]
    reading = read("\n".join(words))
    assert (reading.words, [fault[1] for fault in reading.faults]) == (words[:500], words[500:])
    assert read("suns\n" * 7000).faults == [(1, "", "too-much", "")]


def test_deal_leads_to_them_and_shows_them_first():
    code, output = smiltis("deal", "--mode", 2, "--own-words", CLASS, "--suggest", "--count", 5)
    firsts = [line.split("  ")[2].split(", ")[0] for line in output.splitlines()]
    assert code == 0 and len(firsts) == 5 and set(firsts) <= set(CLASS.read_text("utf-8").split())


@pytest.mark.parametrize("command", ["deal", "play"])
def test_a_faulty_list_stops_the_command_with_each_line_and_cause(command, tmp_path):
    (path := tmp_path / "words.txt").write_text("suns\nkaķis – cat\nwolf\n", "utf-8")
    code, output = smiltis(command, "--own-words", path)
    assert code == 2
    assert "line 2: 'kaķis – cat' is not one word" in output
    assert "line 3: 'wolf' has 'w', which is on no card of Latviešu" in output


def test_a_recorded_game_holds_them(tmp_path):
    game = tmp_path / "game.txt"
    assert smiltis("play", "--own-words", CLASS, "--record", game, "--seed", 1)[0] == 0
    assert f"file {paths.OWN_WORDS} " in game.read_text("utf-8")
    assert smiltis("replay", game)[0] == 0


def test_for_a_gadget_they_are_in_the_language_named_or_else_in_its_own(tmp_path):
    (path := tmp_path / "words.txt").write_text("dog, cat, horse", "utf-8")
    for languages, code in ((None, "de"), (["en", "lv"], "en")):
        stored = own_words.encode(["dog", "cat", "horse"], EVERY_PACK[code])
        assert for_gadget(path, languages, None, "de") == (code, stored)


def test_a_backup_keeps_them(tmp_path):
    files = {paths.OWN_WORDS: (TESTS / "saves/own-words-1.sav").read_bytes()}
    (tmp_path / "backup.zip").write_bytes(backups.archive(files))
    assert backups.read_archive(tmp_path / "backup.zip") == files
