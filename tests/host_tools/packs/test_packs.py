"""The built-in packs, damaged packs, and a user's own."""

import shutil
import struct
from pathlib import Path

import pytest
from PIL import Image

import gallery
from promises import RELEASES, gadget_files
from smiltis.language.font import MEDIUM
from smiltis.language.pack import Pack
from smiltis_sim.board.gadget import ALL_PACKS, BUILT_IN_PACKS
from smiltis_sim.replay import read_pack
from smiltis_sim.text_file import InputError
from smiltis_tools.deals.sampling import familiar_words
from smiltis_tools.packs import language, retext
from smiltis_tools.packs.language import built_in, capital, lowered
from smiltis_tools.packs.writer import built_in_bytes, with_texts
from support import PACKS, TESTS, Rig, smiltis

RUSSIAN = TESTS / "words/ru.csv"


def with_lv_pack(tmp_path, change):
    data = bytearray(Path(BUILT_IN_PACKS["lv.pack"]).read_bytes())
    (tmp_path / "lv.pack").write_bytes(change(data))
    return BUILT_IN_PACKS | {"lv.pack": str(tmp_path / "lv.pack")}


def flip_in(tag):
    def flip(data):
        offset, length = struct.unpack_from("<II", data, data.index(tag) + 4)
        data[offset + length // 2] ^= 4
        return data

    return flip


@pytest.mark.parametrize(
    "change",
    [*map(flip_in, [b"rank", b"idx5", b"idx3", b"open", b"list", b"tree"]), lambda d: d[:-1]],
)
def test_with_damaged_words_it_deals_blind_and_says_so(tmp_path, change):
    rig = Rig("set seed 3; start; expect notice warn.words", packs=with_lv_pack(tmp_path, change))
    game = "press ok; wait 3; press ok deal"
    blind, fair = (
        Rig(f"set seed 3; set dealing {way}; start; {game}") for way in ("blind", "fair")
    )
    assert rig.do(game)["cards"] == blind["cards"] != fair["cards"]
    assert rig.player.finish() == []


@pytest.mark.parametrize(
    "change",
    [
        *map(flip_in, [b"info", b"deck", b"text", b"fnt4"]),
        lambda data: b"",
        lambda data: data[:100],
        lambda data: data[:4] + b"\x09" + data[5:],
        lambda data: data[:14] + b"\xff" * 4 + data[18:],
        None,
    ],
)
def test_with_its_pack_damaged_or_missing_a_game_goes_on_in_another_language(tmp_path, change):
    rig = Rig("start; press ok; wait 3; press ok ok")
    cards = rig["cards"]
    rig.do("power off")
    rig.wires.packs = (
        with_lv_pack(tmp_path, change) if change else {"en.pack": BUILT_IN_PACKS["en.pack"]}
    )
    rig.do(f"power on; press menu; expect cards {cards}; wait 62; press deal; wait 1; press ok")
    assert (rig["notice"], rig["positions"], rig.app.table.pack.code) == (
        "warn.language",
        "1 0",
        "en",
    )
    assert rig.do("wait 1; press ok; wait 3").game.deck.language == "en"
    assert (rig.app.table.settings.language, rig.player.finish()) == ("lv", [])


def test_letter_case_is_settled_letter_for_letter():
    assert [lowered("IRMAKİ", code) for code in ("tr", "de")] == ["ırmaki", "irmaki"]
    assert [capital(letter, "de") for letter in "ßiıģ"] == list("ßIıĢ")
    assert [capital(letter, "tr") for letter in "iı"] == ["İ", "I"]


@pytest.fixture(scope="module")
def russian(tmp_path_factory):
    path = tmp_path_factory.mktemp("pack") / "ru.pack"
    shutil.copy(BUILT_IN_PACKS["en.pack"], path)  # an earlier pack is replaced
    texts = RUSSIAN.with_suffix(".toml")
    code, output = smiltis(
        "pack", "build", RUSSIAN, "--texts", texts, "--name", "Русский", "-o", path
    )
    assert code == 0
    assert all(
        part in output for part in ("Grading", "О18", "4000 of 4000 words", "Skipped 1 as a")
    )
    return path


def test_a_cyrillic_list_becomes_a_language_that_plays_with_no_change_to_the_code(
    russian, tmp_path
):
    pack = read_pack(russian)
    assert (pack.alphabet[:8], len(pack.cards)) == ("АБВГДЕЁЖ", 199)
    assert (pack.texts["mode.1"], pack.texts["mode.2"]) == ("Пароли", "Use all 3")

    recorded = Image.open(gallery.FOLDER / "cyrillic.png").convert("RGB")
    assert gallery.cyrillic(russian).convert("RGB").tobytes() == recorded.tobytes()

    code, output = smiltis(
        "play", "--pack", russian, "--seed", 5, "--record", tmp_path / "game.txt"
    )
    assert code == 0
    assert set(output.partition("cards ")[2][:9].split()) <= set(pack.alphabet)
    replay = ("replay", tmp_path / "game.txt", "--runtime", "micropython")
    assert smiltis(*replay, "--pack", russian)[0] == 0

    for mode, fewest in ((1, 10), (2, 5), (3, 10)):
        report = smiltis("deal", "--pack", russian, "--mode", mode, "--count", 500, "--report")[1]
        assert int(report.partition("fewest")[2].split()[0]) >= fewest


def test_the_menu_offers_a_user_s_pack(russian):
    rig = Rig(
        "power on; press menu; choose menu.language; press left ok menu ok ok",
        packs=BUILT_IN_PACKS | {"ru.pack": str(russian)},
    )
    assert rig.game.deck.language == "ru"


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        ("kaķis\nsuns\n".encode(), [], "too few words for fair deals"),
        (b"", [], "too few words"),
        (
            "".join(RUSSIAN.read_text("utf-8").splitlines(True)[:400]).encode(),
            [],
            "of deals in mode 1",
        ),
        ("猫猫猫\n犬犬犬\n".encode(), [], "Skipped 2 with a letter that the fonts lack"),
        (
            "кот\nпёс\n".encode("cp1251"),
            [],
            "words.txt:1: this is not UTF-8 text; name its encoding",
        ),
        (
            b"cat",
            ["--encoding", "klingon"],
            "unknown encoding 'klingon'; name its encoding with --enc",
        ),
        (b"cat", ["--encoding", "base64"], "unknown encoding"),
        (b"PK\x03\x04...", [], "save it as text"),
        (b"cat", ["--frequency-column", "2", "--rank-column", "2"], "only one of"),
        (b"cat", ["--order", "file", "--rank-column", "2"], "only one of"),
        (b"cat", ["--code", "../x"], "--code must be"),
        (b"cat", ["--name", "猫"], "--name: the fonts have no"),
    ],
)
def test_a_list_that_cannot_be_used_is_refused_and_the_old_pack_kept(
    tmp_path, words, options, cause
):
    (tmp_path / "words.txt").write_bytes(words)
    (tmp_path / "xx.pack").write_text("SmPk, an old one")
    code, output = smiltis(
        "pack", "build", tmp_path / "words.txt", "-o", tmp_path / "xx.pack", *options
    )
    assert (code, (tmp_path / "xx.pack").read_text()) == (2, "SmPk, an old one")
    assert cause in output


def test_a_pack_takes_the_place_of_no_other_kind_of_file(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    code, output = smiltis("pack", "build", RUSSIAN, "-o", tmp_path / "notes.txt")
    assert (code, "not a language pack" in output) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_pack_is_replaced_only_if_it_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(RUSSIAN, "звери.csv")
    Path("own.pack").write_text("SmPk, an old one")
    code, output = smiltis("pack", "build", "звери.csv")
    assert (code, Path("own.pack").read_text()) == (2, "SmPk, an old one")
    assert "Choose another --code, or replace it with -o own.pack" in output


def test_a_list_over_20_mb_is_refused(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(20_000_001)
    code, output = smiltis("pack", "build", tmp_path / "huge.txt")
    assert code == 2
    assert "over 20 MB" in output


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('\n"paussed" = "x"', "texts.toml:2: there is no text 'paussed'; did you mean 'paused'?"),
        ('team = "Команда"', "must have {} 1 times"),
        ('team = "{} {0.__class__}"', "no other braces"),
        ("mode.1 = 5", "mode.1 must be a quoted text"),
        ('won = "a\\nb"', "the fonts have no '\\n'"),
        ("won = Ура", "not TOML"),
    ],
)
def test_a_bad_text_is_named(tmp_path, toml, cause):
    (tmp_path / "texts.toml").write_text(toml, "utf-8")
    code, output = smiltis(
        "pack", "build", RUSSIAN, "--texts", tmp_path / "texts.toml", "-o", tmp_path / "a"
    )
    assert code == 2
    assert cause in output


@pytest.mark.parametrize("dealing", ["fair", "blind"])
@pytest.mark.parametrize(("mode", "choose"), [(1, ""), (2, "right"), (3, "right right")])
def test_deal_prints_what_the_gadget_deals(mode, choose, dealing):
    code, output = smiltis("deal", "--mode", mode, "--count", 5, "--seed", 9, "--dealing", dealing)
    rig = Rig(f"set seed 9; set dealing {dealing}; set board printed; start")
    rig.do(f"press {choose} ok; wait 3")
    dealt = []
    for _ in range(5):
        dealt.append(rig["chains" if mode == 3 else "cards"])
        rig.do("press menu left right ok; wait 2; press ok; wait 3")  # the turn starts again
    assert (code, output.splitlines()) == (0, dealt)


def test_deal_reports_by_another_list_and_draws_a_chart(tmp_path):
    (tmp_path / "few.txt").write_text("kaķis\nsuns\nzirgs\n", "utf-8")
    options = ("--words", tmp_path / "few.txt", "--chart", tmp_path / "c.png", "--count", 50)
    code, output = smiltis("deal", *options)
    assert (code, output.splitlines()[2].split()) == (0, ["0-4", "100.00%", "100.00%"])
    assert Image.open(tmp_path / "c.png").size == (840, 440)


@pytest.mark.parametrize("code", ["lv", "en"])
def test_a_frugal_pack_gives_the_same_texts_and_holds_only_those_asked_for(code):
    with open(BUILT_IN_PACKS[f"{code}.pack"], "rb") as file:
        whole = Pack(file).texts
        file.seek(0)
        texts = Pack(file, frugal=True).texts
        assert texts["mode.1"] == whole["mode.1"]
        assert list(texts._known) == ["mode.1"]
        assert {name: texts[name] for name in whole} == whole == dict(texts.items())
        with pytest.raises(KeyError):
            texts["mode"]


@pytest.fixture
def languages(tmp_path, monkeypatch):
    """A copy of the built-in languages, with their packs beside them."""
    folder = shutil.copytree(language.FOLDER, tmp_path / "languages")
    for module in (language, retext):
        monkeypatch.setattr(module, "FOLDER", folder)
    for path in ALL_PACKS.values():
        shutil.copy(path, folder)
    return folder


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.mark.parametrize("code", PACKS)
def test_the_committed_pack_is_what_its_words_build_and_a_new_text_needs_no_more(code, languages):
    language, committed = built_in(code), Path(BUILT_IN_PACKS[f"{code}.pack"]).read_bytes()
    edit(languages / f"{code}.toml", f'"{language.texts["paused"]}"', '"Pärtraukums"')
    whole = built_in_bytes(code, familiar_words(PACKS[code]))
    assert with_texts(whole, language) == committed, "run `make texts`, or else `make packs`"
    retext.main(languages)
    assert (languages / f"{code}.pack").read_bytes() == whole
    assert read_pack(languages / f"{code}.pack").fonts[MEDIUM].has("ä")


@pytest.mark.parametrize(
    ("old", "new", "cause"), [("A18 Ā5", "A17 Ā6", "make packs"), ("Pauze", "猫", "have no '猫'")]
)
def test_what_new_texts_alone_cannot_do_is_refused(languages, old, new, cause):
    edit(languages / "lv.toml", old, new)
    with pytest.raises(SystemExit, match=cause):
        retext.main(languages)
    assert not (languages / "fallback.bin").exists()


def test_a_built_in_language_that_is_no_toml_is_named_with_its_line(languages):
    edit(languages / "lv.toml", '"Pauze"', '"Pauze')
    with pytest.raises(InputError, match=r"lv\.toml: .*at line \d+"):
        retext.main(languages)


def test_an_own_pack_of_the_first_release_takes_new_texts_and_keeps_its_own(tmp_path):
    path = tmp_path / "ru.pack"
    path.write_bytes(gadget_files(RELEASES[0])["/smiltis/packs/ru.pack"])
    (tmp_path / "more.toml").write_text('"warn.flat" = "Замените батарейки!"', "utf-8")
    old = read_pack(path)
    assert smiltis("pack", "retext", path, "--texts", tmp_path / "more.toml")[0] == 0
    new = read_pack(path)
    assert (new.texts["warn.flat"], new.texts["mode.1"]) == ("Замените батарейки!", "Пароли")
    assert (new.name, new.cards, familiar_words(new)) == (old.name, old.cards, familiar_words(old))
