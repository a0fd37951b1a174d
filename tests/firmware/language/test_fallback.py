"""A pack that is older than the firmware, and a gadget with no pack at all."""

import dataclasses
from pathlib import Path

import pytest

import gallery
from promises import RELEASES, gadget_files
from smiltis.language.font import SMALL, TINY
from smiltis.language.pack import Pack
from smiltis_sim.board.gadget import ALL_PACKS, BUILT_IN_PACKS, FALLBACK
from smiltis_sim.replay import replay
from smiltis_tools.packs import retext, writer
from smiltis_tools.packs.language import built_in
from support import EVERY_PACK, Rig, parse

MID_TURN = "start; press ok; wait 3; press ok ok; power off"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """The first release's Latvian pack, alone."""
    path = tmp_path_factory.mktemp("released") / "lv.pack"
    path.write_bytes(gadget_files(RELEASES[0])["/smiltis/packs/lv.pack"])
    return {"lv.pack": str(path)}


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """A pack with no text at all, whose fonts have little but its alphabet."""
    english, path = built_in("en"), tmp_path_factory.mktemp("bare") / "en.pack"
    pack = Path(BUILT_IN_PACKS["en.pack"]).read_bytes()
    with pytest.MonkeyPatch.context() as patch:
        for name in ("_SYMBOLS", "_SIGNS"):
            patch.setattr(writer, name, "")
        path.write_bytes(writer.with_texts(pack, dataclasses.replace(english, texts={})))
    return {"en.pack": str(path)}


def test_the_committed_fallback_is_what_the_english_texts_build():
    assert retext.fallback() == Path(FALLBACK).read_bytes(), "run `make texts`"


@pytest.mark.parametrize("name", gallery.SCREENS)
def test_a_pack_that_lacks_every_text_and_symbol_shows_each_screen_in_english(name, bare):
    assert gallery.reach(name, "en", packs=bare).glass == gallery.reach(name, "en").glass


def test_the_bare_pack_does_lack_them(bare):
    rig = Rig(packs=bare)
    rig.wires.fallback = "/no/such/file"
    pack = rig.do("power on; press ok ok; wait 3; press ok; expect points 1").app.table.pack
    assert (pack.texts["hint.turn-1"], rig.player.finish()) == ("hint.turn-1", [])
    assert [pack.fonts[size].has("✓") for size in (TINY, SMALL)] == [False, False]


def test_a_released_pack_shows_a_newer_text_where_english_is_not_installed(released):
    scenario = parse(f"{MID_TURN}; battery 2; power on; expect notice warn.flat; expect points 2")
    outcome, english = replay(scenario, packs=released), Rig("set language en; battery 2; start")
    assert (outcome.failed, outcome.faults) == (None, [])
    assert outcome.checks[-1].glass[-128:] == english.glass[-128:]
    assert replay(scenario, "micropython", packs=released) == outcome


def test_micropython_borrows_the_same_glyphs(bare):
    scenario = parse(
        "set language en; start; press ok; wait 3; press ok error menu right; shot menu.png"
    )
    assert replay(scenario, "micropython", packs=bare) == replay(scenario)


@pytest.mark.parametrize("content", [None, b"", b"SmPk\x01\x00"])
def test_with_no_readable_pack_the_panel_says_so_and_the_game_is_kept(content, tmp_path, capsys):
    rig = Rig(MID_TURN)
    (tmp_path / "lv.pack").write_bytes(content or b"")
    rig.wires.packs = {} if content is None else {"lv.pack": str(tmp_path / "lv.pack")}
    files = dict(rig.disk.files)
    glass = rig.do("power on; press ok menu; wait 20").glass
    assert gallery.is_as_recorded(glass, "no-pack.png")
    assert capsys.readouterr().out.count("Run `smiltis flash`") == 1
    assert (rig.disk.files, rig.player.finish()) == (files, [])
    rig.wires.packs = BUILT_IN_PACKS
    rig.do("power off; power on; expect screen paused; expect points 2; expect notice -")


def test_that_message_does_not_burn_in():
    rig = Rig("power on; wait 301", packs={})
    assert not any(rig.glass)
    assert any(rig.do("press left").glass)


def test_a_pack_whose_checksums_hold_but_whose_content_is_nonsense_is_passed_over(tmp_path):
    (tmp_path / "lv.pack").write_bytes(writer._bind({b"info": b'{"code": "lv"}'}))
    rig = Rig(MID_TURN)
    rig.wires.packs = BUILT_IN_PACKS | {"lv.pack": str(tmp_path / "lv.pack")}
    rig.do(
        "power on; expect points 2; press menu; wait 60;"
        "press ok; wait 1; press ok; expect notice warn.language"
    )


@pytest.mark.parametrize("code", EVERY_PACK)
def test_each_text_is_found_on_its_own_and_no_other_name_is(code):
    whole = EVERY_PACK[code].texts
    with open(ALL_PACKS[code + ".pack"], "rb") as file:
        texts = Pack(file, frugal=True).texts
        texts.fallback = lambda _: None
        assert {name: texts[name] for name in whole} == whole
        assert [texts[name] for name in ("", "a", "menu.", "zzz")] == [None] * 4


def test_with_no_heap_for_the_fallback_s_glyphs_a_language_is_shown_by_its_code(monkeypatch):
    def no_heap(_):
        raise MemoryError

    monkeypatch.setattr("smiltis.table.pack_files.fallback_font", no_heap)
    rig = Rig("packs lv en ru; power on; press menu; choose menu.language; press left")
    assert rig.said() == "Izvēlne|Valoda/Lang. RU"
