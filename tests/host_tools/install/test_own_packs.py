"""What `flash`, `image` and `doctor` do with a user's own packs, and with the language."""

import dataclasses
import functools

import pytest

from fake_pico import STOCK, FakePico, filled
from promises import RELEASES, gadget_files
from smiltis_sim import stored
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_tools import wirings
from smiltis_tools.install import image
from smiltis_tools.install.bundle import bundle
from smiltis_tools.packs import origin, writer
from smiltis_tools.packs.language import built_in
from support import smiltis

FILES = wirings.built_in("handheld").files() | bundle(BUILT_IN_PACKS)
LV, EN, RU = (f"/smiltis/packs/{code}.pack" for code in ("lv", "en", "ru"))
RELEASED = gadget_files(RELEASES[0])


@functools.cache
def own(code):
    """The English words under another code, as `pack build` lays them out."""
    language = dataclasses.replace(built_in("en"), code=code, name="Mine")
    return origin.as_own(writer.with_texts(FILES[EN], language))


def set_to(language):
    return stored.with_settings({}, {"language": language})


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.parametrize("options", [(), ("--language", "lv"), ("--language", "en")])
def test_an_own_pack_with_a_built_in_s_code_stays_and_so_does_the_language(tmp_path, options):
    pico = FakePico(tmp_path, FILES | {LV: own("lv")})
    code, output = pico.run("flash", *options)
    assert (code, pico.files()[LV] == own("lv")) == (0, True)
    assert ("stays in place of the built-in" in output) == ("en" not in options)
    assert stored.settings_in(pico.files()).language == "lv"


def test_a_pack_named_by_the_user_is_theirs_even_if_it_was_built_as_a_built_in(tmp_path):
    (tmp_path / "copy.pack").write_bytes(FILES[LV])
    pico = FakePico(tmp_path, FILES)
    assert pico.run("flash", "--pack", tmp_path / "copy.pack")[0] == 0
    assert pico.run("flash", "--language", "en")[0] == 0
    assert pico.started()["packs"] == ["lv", "en"]
    assert "own pack lv: Latviešu, whole" in pico.run("doctor")[1]


def test_damaged_built_in_packs_are_mended_and_a_file_that_is_no_pack_is_put_aside(tmp_path):
    pico = FakePico(tmp_path, FILES | {LV: flipped(RELEASED[LV], 50_000), EN: b"notes"})
    assert pico.run("flash")[0] == 0
    assert pico.files() == FILES | {EN + ".bad": b"notes"}


@pytest.mark.parametrize(
    ("before", "kept", "after"),
    [("en", "lv", "lv"), ("lv", "en", "en"), ("ru", "en", "ru"), ("en", "en", "en")],
)
def test_the_language_moves_only_off_a_pack_that_is_removed(tmp_path, before, kept, after):
    pico = FakePico(tmp_path, FILES | {RU: RELEASED[RU]} | set_to(before))
    assert pico.run("flash", "--language", kept)[0] == 0
    facts = pico.started()
    assert (facts["settings"]["language"], facts["packs"]) == (after, [kept, "ru"])
    assert "notice" not in facts


def test_an_image_starts_in_a_language_that_it_has(tmp_path):
    (tmp_path / "stock.uf2").write_bytes(STOCK)
    options = ("--micropython", tmp_path / "stock.uf2", "-o", tmp_path / "out.uf2")
    assert smiltis("image", *options, "--language", "en")[0] == 0
    files = image.read_files(image.read_uf2((tmp_path / "out.uf2").read_bytes()))
    assert stored.settings_in(files).language == "en"


@pytest.mark.parametrize(
    ("files", "finding"),
    [
        ({RU: flipped(RELEASED[RU], 300)}, "FAULT  own pack ru: cannot be read: damaged"),
        ({RU: flipped(RELEASED[RU], 100_000)}, "FAULT  own pack ru: its words are damaged"),
        ({RU: b""}, "FAULT  own pack ru: cannot be read: cut short"),
        ({LV: RELEASED[RU]}, "FAULT  own pack lv: it is the pack ru under another name"),
        (set_to("uk"), "FAULT  packs: en, lv; but the language is set to uk"),
        ({LV: own("lv")}, "ok     own pack lv: Mine, whole\n"),
        ({RU: RELEASED[RU]}, "ok     own pack ru: Русский, whole; texts that it lacks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_doctor_checks_own_packs(tmp_path, files, finding):
    code, output = FakePico(tmp_path, FILES | files).run("doctor")
    assert (finding in output, code, output.count("FAULT")) == (True, *[finding.count("FAULT")] * 2)


def test_too_many_packs_get_a_message_and_change_nothing(tmp_path):
    options = []
    for code in ("aa", "bb", "cc", "dd", "ee", "ff"):
        (tmp_path / f"{code}.pack").write_bytes(own(code))
        options += ["--pack", tmp_path / f"{code}.pack"]
    (tmp_path / "stock.uf2").write_bytes(STOCK)
    stock = ("--micropython", tmp_path / "stock.uf2", "-o", tmp_path / "out.uf2")
    code, output = smiltis("image", *stock, *options)
    assert (code, "too many packs" in output, (tmp_path / "out.uf2").exists()) == (2, True, False)
    pico = FakePico(tmp_path, FILES)
    code, output = pico.run("flash", *options)
    assert (code, "choose fewer packs" in output, pico.files()) == (2, True, FILES)


def test_a_pack_that_language_removes_makes_room_for_another(tmp_path):
    (tmp_path / "aa.pack").write_bytes(own("aa"))
    pico = FakePico(tmp_path, filled(FILES, 140))
    assert pico.run("flash", "--pack", tmp_path / "aa.pack")[0] == 2
    assert pico.run("flash", "--pack", tmp_path / "aa.pack", "--language", "en")[0] == 0


def test_two_packs_with_one_code_are_refused(tmp_path):
    for name in "ab":
        (tmp_path / name).write_bytes(own("aa"))
    code, output = smiltis("flash", "--pack", tmp_path / "a", "--pack", tmp_path / "b")
    assert (code, "both have the code aa" in output) == (2, True)
