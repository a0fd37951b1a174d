"""Which of the built-in languages a board or a simulated gadget gets."""

import dataclasses
from pathlib import Path

import pytest

from fake_pico import STOCK, FakePico
from smiltis_sim.board.gadget import ALL_PACKS, BUILT_IN_PACKS
from smiltis_tools.install import image
from smiltis_tools.install.bundle import bundle
from smiltis_tools.packs import origin, writer
from smiltis_tools.packs.language import built_in
from smiltis_tools.upkeep import room
from smiltis_tools.upkeep.board import codes_among
from support import Rig, smiltis

MORE = ("aa", "bb", "cc", "dd", "ee", "ff")
AA = "/smiltis/packs/aa.pack"


@pytest.fixture(scope="module")
def more_packs(tmp_path_factory):
    folder, english = tmp_path_factory.mktemp("packs"), Path(ALL_PACKS["en.pack"]).read_bytes()
    for code in MORE:
        language = dataclasses.replace(built_in("en"), code=code)
        (folder / f"{code}.pack").write_bytes(writer.with_texts(english, language))
    return {path.name: str(path) for path in sorted(folder.iterdir())}


@pytest.fixture(autouse=True)
def built_in_packs(more_packs):
    """Latvian, English and six of one size, whichever others there are."""
    real = dict(ALL_PACKS)
    ALL_PACKS.clear()
    ALL_PACKS.update(BUILT_IN_PACKS | more_packs)
    yield
    ALL_PACKS.clear()
    ALL_PACKS.update(real)


@pytest.fixture
def short_aa(tmp_path):
    """Only copied, never played, so its start will do and is sent sooner."""
    (tmp_path / "aa.pack").write_bytes(Path(ALL_PACKS["aa.pack"]).read_bytes()[:30_000])
    ALL_PACKS["aa.pack"] = str(tmp_path / "aa.pack")


def files_with(*codes):
    return bundle({f"{code}.pack": ALL_PACKS[f"{code}.pack"] for code in codes})


def make_image(folder, *codes):
    (folder / "stock.uf2").write_bytes(STOCK)
    options = [word for code in codes for word in ("--language", code)]
    return smiltis("image", "--micropython", folder / "stock.uf2", "-o", folder / "o.uf2", *options)


def test_an_image_has_latvian_and_english_and_is_right_about_what_else_fits(tmp_path):
    output = make_image(tmp_path)[1]
    made = image.read_files(image.read_uf2((tmp_path / "o.uf2").read_bytes()))
    assert sorted(codes_among(made)) == ["en", "lv"]
    count = int(output.partition("Languages: lv, en. There is room for any ")[2][0])
    assert make_image(tmp_path, "lv", "en", *MORE[:count])[0] == 0
    code, output = make_image(tmp_path, "lv", "en", *MORE[: count + 1])
    assert (code, f"room for lv, en, {', '.join(MORE[:count])}." in output) == (2, True)


def test_flash_keeps_and_updates_a_board_s_languages_even_after_a_pulled_cable(tmp_path, short_aa):
    new = files_with("lv", "en", "aa")
    pico = FakePico(tmp_path, new | {AA: new[AA] + b"old"})
    assert pico.run("flash", unplug_after=25_000)[0] == 2
    code, output = pico.run("flash")
    assert (code, "Languages: aa, en, lv." in output) == (0, True)
    assert new.items() <= pico.files().items()
    assert pico.run("flash", "--language", "lv")[0] == 0
    assert list(codes_among(pico.files())) == ["lv"]


def test_a_board_that_is_full_of_other_languages_can_still_be_updated(tmp_path, short_aa):
    new = files_with("aa", "bb")
    filler = bytes((image.MODELS["pico"].blocks - room.blocks_needed(new) - 1) * room.BLOCK)
    pico = FakePico(tmp_path, new | {AA: new[AA] + b"old", "/big": filler})
    code, output = pico.run("flash")
    assert (code, "leave one out" in output) == (0, True)
    assert new.items() <= pico.files().items()
    assert sorted(codes_among(pico.files())) == ["aa", "bb"]


def test_an_own_pack_wins_over_a_further_built_in_one(tmp_path):
    own = origin.as_own(files_with("aa")[AA])
    pico = FakePico(tmp_path, files_with("lv") | {AA: own})
    assert "stays in place" in pico.run("flash", "--language", "lv", "--language", "aa")[1]
    assert pico.files()[AA] == own


@pytest.mark.parametrize("lines", ["set language aa\nstart", "start\nlanguage aa"])
def test_a_scenario_gets_the_built_in_language_that_it_names(tmp_path, lines):
    (tmp_path / "game.txt").write_text(
        f"{lines}\nexpect notice -\npress ok\nexpect screen countdown\n"
    )
    assert smiltis("replay", tmp_path / "game.txt")[0] == 0


def test_a_simulated_gadget_has_latvian_and_english_unless_it_is_told_otherwise():
    rig = Rig("power on")
    assert rig.app.table.languages.codes == ["lv", "en"]
    rig.do("power off").player.packs(["en", "bb"])
    assert rig.do("power on").app.table.languages.codes == ["en", "bb"]
