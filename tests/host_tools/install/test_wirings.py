"""`flash`, `image` and `doctor` with other wirings and other boards."""

import pytest

from fake_pico import PICO, PICO_2, STOCK, FakePico, pretend, uf2
from smiltis.device import wiring as stored
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_tools import wirings
from smiltis_tools.install import image
from smiltis_tools.install.bundle import LINKED, bundle, unfinished_main
from support import smiltis

FILES = bundle(BUILT_IN_PACKS)
MACROPAD = wirings.built_in("macropad")
PICO_W = "Raspberry Pi Pico W with RP2040"


@pytest.fixture
def own(tmp_path):
    text = (
        (wirings.FOLDER / "zero.toml").read_text("utf-8").replace("rotation = 0", "rotation = 180")
    )
    (tmp_path / "mine.toml").write_text(text.replace("[14, 15]", "[14]\nactive_low = true"))
    return tmp_path / "mine.toml"


def make_image(folder, stock, *options):
    (folder / "stock.uf2").write_bytes(stock)
    return smiltis("image", "--micropython", folder / "stock.uf2", "-o", folder / "o.uf2", *options)


def made(folder):
    return image.read_uf2((folder / "o.uf2").read_bytes())


def test_flash_remembers_a_maker_s_own_wiring_after_the_file_is_gone(tmp_path, own):
    wiring = wirings.read_wiring(own)
    pico = FakePico(tmp_path, FILES | MACROPAD.files() | {"/main.py": b"# smiltis"}, wiring)
    assert pico.run("flash", "--wiring", own)[0] == 0
    own.unlink()
    pico.put({LINKED: FILES[LINKED] + b"old"})
    code, output = pico.run("flash")
    assert (code, "Wiring: mine.toml" in output) == (0, True)
    assert pico.files() == wiring.files() | FILES


def test_a_first_flash_that_is_cut_off_says_so_on_its_own_panel_and_is_mended_plainly(tmp_path):
    pico = FakePico(tmp_path, {}, MACROPAD)
    assert (
        pico.run("flash", "--wiring", "macropad", "--language", "en", unplug_after=20_000)[0] == 2
    )
    assert "half copied" in pico.run("doctor")[1]
    assert 400 < pico.facts["lit"] < 1200
    assert pico.run("flash", "--language", "en")[0] == 0
    assert pico.started(played="ok")["screen"] != "off"
    assert pico.files()[stored.PATH] == MACROPAD.encoded


def test_the_stand_in_for_main_py_follows_the_wiring(tmp_path, own):
    def shown(wiring):
        return FakePico(
            tmp_path, wiring.files() | {"/main.py": unfinished_main()}, wiring
        ).started()

    plain, turned = shown(wirings.built_in("handheld")), shown(wirings.read_wiring(own))
    assert plain["glass"] == turned["glass"] == shown(wirings.built_in("handheld-spi"))["glass"]
    assert plain["lit"] > 400
    assert ([25, 1] in plain["outputs"], [14, 0] in plain["outputs"]) == (True, True)
    assert [14, 1] in turned["outputs"]


def test_a_damaged_wiring_is_never_guessed(tmp_path):
    files = FILES | {stored.PATH: MACROPAD.encoded[:-1]}
    pico = FakePico(tmp_path, files, MACROPAD)
    code, output = pico.run("flash")
    assert (code, "--wiring" in output, pico.files()) == (2, True, files)
    output = pico.run("doctor")[1]
    assert ("FAULT  wiring: damaged" in output, "buttons" in output) == (True, False)
    assert pico.run("flash", "--wiring", "macropad")[0] == 0
    assert pico.files() == FILES | MACROPAD.files()


def test_the_doctor_goes_by_the_board_s_wiring(tmp_path):
    pico = FakePico(tmp_path, FILES | MACROPAD.files(), MACROPAD)
    code, output = pico.run("doctor")
    assert code == 0
    assert all(part in output for part in ("macropad, with SH1106 on SPI", "DC GP24", "no gauge"))
    assert "stuck: ok (GP12)" in pico.run("doctor", faults="wires.closed.add(12)")[1]


def test_a_pico_w_gets_its_own_wiring_and_never_the_radio_s_pins(tmp_path, monkeypatch):
    pretend(monkeypatch, "pico-w")
    pico = FakePico(tmp_path, FILES)
    code, output = pico.run("flash", "--wiring", "handheld")
    assert (code, "GP29 serves the radio" in output, pico.files()) == (2, True, FILES)
    assert "Wiring: pico-w" in pico.run("flash")[1]
    assert pico.files()[LINKED] == bundle({}, tight=True)[LINKED] != FILES[LINKED]


@pytest.mark.parametrize(
    ("name", "family", "files_at", "kilobytes", "wiring"),
    [
        (PICO_W, PICO, 0x12C000, 848, "pico-w"),
        ("Raspberry Pi Pico 2 W with RP2350", PICO_2, 0x180000, 2560, "pico-w"),
        ("Waveshare RP2040-Zero with RP2040", PICO, 0xA0000, 1408, "zero"),
        ("Adafruit Feather RP2040 with RP2040", PICO, 0x100000, 7168, "macropad"),
    ],
)
def test_an_image_for_each_board(tmp_path, name, family, files_at, kilobytes, wiring):
    stock = uf2(f"MicroPython v1.28.0\0; {name}", family)
    code, output = make_image(tmp_path, stock, "--wiring", "handheld")
    assert (code, "handheld.toml:" in output, f"--wiring {wiring}" in output) == (2, True, True)
    code, output = make_image(tmp_path, stock)
    assert (code, "little memory" in output) == (0, name == PICO_W)
    flash = made(tmp_path).flash
    assert (len(flash) - files_at, flash[files_at + 8 :][:8]) == (kilobytes * 1024, b"littlefs")
    code = bundle(BUILT_IN_PACKS, tight=name == PICO_W)
    assert image.read_files(made(tmp_path)) == code | wirings.built_in(wiring).files()


def test_panel_changes_the_controller_that_a_wiring_names(tmp_path):
    output = make_image(tmp_path, STOCK, "--wiring", "handheld-spi", "--panel", "sh1106")[1]
    assert "Wiring: handheld-spi, with SH1106 on SPI" in output
    assert stored.decode(image.read_files(made(tmp_path))[stored.PATH]).controller == "SH1106"
