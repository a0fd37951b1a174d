"""The install page with a board on USB. Only `navigator.serial` is a stand-in."""

import json
import os
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chip_pico import ChipPico, needs_image
from fake_pico import FakePico, filled
from maker import Maker
from phone import PACKAGES, SIZES
from promises import RELEASES, gadget_files
from smiltis import paths
from smiltis_sim import stored
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_tools import wirings
from smiltis_tools.install import backups, image
from smiltis_tools.install.bundle import LINKED, bundle
from smiltis_tools.packs.origin import as_own
from support import ROOT, TESTS, Rig
from web_serial import UsbMaker

FILES = wirings.built_in("handheld").files() | bundle(BUILT_IN_PACKS)
SAVES = Rig("set teams 3; start; press ok; wait 3; press ok ok").disk.files
RU = "/smiltis/packs/ru.pack"
UPDATED = "Smiltis is up to date, and has started again."
MARKUP = "<img src=x onerror=console.error(1)>"


@pytest.fixture
def maker(new_phone):
    return UsbMaker(new_phone(SIZES["desktop"], locale="en", real_time=True))


def turn_of(facts):
    """All but the sand, of which a save may give some back."""
    return {key: value for key, value in facts.items() if key not in ("screen", "seconds", "move")}


def faulty(page):
    return page.eval_on_selector_all(".faulty", "(all) => all.map((g) => g.dataset.pin)")


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_gadget_of_a_release_in_mid_turn_is_updated_to_the_same_turn(maker, tmp_path, release):
    expected, old = (
        json.loads((release / "expected.json").read_text("utf-8")),
        gadget_files(release),
    )
    pico = FakePico(tmp_path, old)
    with maker.with_board(pico):
        assert not maker.page.is_visible("#blank")
        assert maker.ticked("wanted") == ["lv", "en"]
        maker.page.click("#update")
        maker.page.wait_for_function("bar.value > 0.2")
        assert maker.outcome() == UPDATED
        after = [pico.await_restart() for _ in ("look", "update")][-1]
    assert after.items() >= turn_of(expected["facts"]).items() and after["screen"] == "paused"
    assert after["settings"].items() >= expected["settings"].items()
    kept = {path: data for path, data in old.items() if path == RU or path.startswith("/data/")}
    assert pico.files() == FILES | kept
    assert "up to date" in pico.run("flash")[1]


def test_after_a_pulled_cable_the_same_update_is_finished(maker, tmp_path):
    pico = FakePico(tmp_path, FILES | SAVES | {LINKED: FILES[LINKED] + b"old"})
    with maker.with_board(pico, unplug_after=60_000):
        maker.page.uncheck("#wanted [value=en]")
        maker.page.check("#wanted [value=de]")
        assert maker.do("update").startswith("The board was unplugged, and nothing is lost.")
    with maker.with_board(pico):
        assert "cut short" in maker.page.inner_text("#holds")
        assert maker.do("update") == UPDATED
    facts = pico.started()
    assert (facts["screen"], facts["points"], facts["packs"]) == ("paused", "2", ["lv", "de"])


def test_it_adds_a_pack_words_and_a_wiring_as_the_command_does(maker, tmp_path):
    pico, page = FakePico(tmp_path, FILES | SAVES), maker.page
    russian, words = gadget_files(RELEASES[0])[RU], TESTS / "words/own/class.txt"
    with maker.with_board(pico):
        page.click("#more summary")
        assert "no language pack" in maker.hand("pack", russian[:-9], MARKUP)
        assert maker.hand("pack", russian, "mine.pack") == ""
        page.fill("#words", f"suns\nab\n{MARKUP}\nquiz")
        assert maker.do("update").splitlines()[1:] == [
            "ab has fewer than 3 letters.",
            f"{MARKUP} is not one word.",
            "quiz has a sign that is on no card: q",
        ]
        assert pico.files() == FILES | SAVES
        page.fill("#words", words.read_text("utf-8-sig"))
        page.select_option("#rewire", "zero")
        page.select_option("#panel-kind", "SH1106")
        assert maker.do("update") == UPDATED
        assert maker.values("#words-language option") == ["lv", "en", "ru"]
    ours, pico = pico.files(), FakePico(tmp_path, FILES | SAVES | {RU: as_own(russian)})
    assert pico.run("flash", "--wiring", "zero", "--panel", "sh1106", "--own-words", words)[0] == 0
    assert paths.OWN_WORDS in ours and ours == pico.files()


def test_languages_that_do_not_fit_change_nothing(maker, tmp_path):
    files = filled(FILES, 60)
    pico = FakePico(tmp_path, files)
    with maker.with_board(pico):
        maker.page.check("#wanted [value=de]")
        assert maker.do("update").endswith("nothing was changed. There is room for: en, lv.")
        for code in ("lv", "en", "de"):
            maker.page.uncheck(f"#wanted [value={code}]")
        assert maker.do("update") == "Choose at least one language."
    assert pico.files() == files


def test_the_check_finds_swapped_wires_marks_them_and_shows_the_board_s_text_as_text(
    maker, tmp_path
):
    files = FILES | SAVES | {paths.CRASH_LOG: f"1\n{MARKUP}".encode()}
    files[f"{paths.PACKS}/{MARKUP}.pack"] = b"junk"
    pico, page = FakePico(tmp_path, files), maker.page
    faults = "press_when_asked(6, 7, 9, 8, 10, 11, 12); wires.i2c.swapped = True"
    with maker.with_board(pico, faults=faults):
        page.click("#check")
        expect(page.locator("#symbol")).to_have_text("✓")
        assert page.get_attribute(".asked", "data-pin") == "GP13"
        page.evaluate((PACKAGES / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        violations = "axe.run().then((r) => r.violations.map((v) => v.nodes[0].html))"
        assert page.evaluate(violations) == []
        page.click("#silent")
        page.click("#again")
        assert maker.do("yes") == "Faults found: 6."
    said = page.locator("#faults span").all_inner_texts()
    assert said[0] == f"Your own pack is damaged or misnamed: {MARKUP}. Add it again."
    assert "SDA and SCL are swapped" in said[1]
    assert "◀ (GP8) → ▶ (GP9)" in said[3]
    assert page.inner_text("#faults pre") == MARKUP
    assert faulty(page) == ["GP4", "GP5", "GP8", "GP9", "GP13"]
    assert pico.files() == files

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.select_option("#reader", "lv")
    page.click("#copy")
    expect(page.locator("#copied")).to_have_text("Nokopēts.")
    report = page.evaluate("navigator.clipboard.readText()")
    assert "FAULT Ekrāna vadi SDA un SCL" in report and "panel.swapped" in report
    page.set_viewport_size(SIZES["small"]["viewport"])
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_macropad_is_offered_and_checked_and_the_check_can_be_ended(maker, tmp_path):
    macropad = wirings.built_in("macropad")
    pico = FakePico(tmp_path, FILES | macropad.files(), macropad)
    with maker.with_board(pico, vendor=0x239A):
        maker.page.click("#check")
        assert maker.do("stop") == "No fault was found before the check was ended."
        assert [pico.await_restart()["screen"] for _ in range(2)] == ["welcome"] * 2
    assert (faulty(maker.page), maker.page.locator("[data-name=DC]").count()) == ([], 1)


def test_backups_go_between_the_page_and_the_command(maker, tmp_path):
    saved = SAVES | {paths.OWN_WORDS: (TESTS / "saves/own-words-1.sav").read_bytes()}
    pico = FakePico(tmp_path, FILES | saved)
    with maker.with_board(pico):
        with maker.page.expect_download() as started:
            assert maker.do("back-up") == "The backup is among your downloads."
        assert backups.read_archive(started.value.path()) == saved
        data = started.value.path().read_bytes()
        assert "damaged" in maker.hand("backup", data[:200] + b"?" + data[201:], MARKUP)
        assert pico.files() == FILES | saved

        theirs = backups.read_archive(RELEASES[0] / "backup.zip")
        with zipfile.ZipFile(tmp_path / "again.zip", "w", zipfile.ZIP_DEFLATED) as zipped:
            zipped.writestr("kopija ā/smiltis-backup.txt", "1\r\n")
            for path, data in theirs.items():
                zipped.writestr("kopija ā" + path, data)
        outcome = maker.hand("backup", (tmp_path / "again.zip").read_bytes(), "again.zip")
        assert outcome.startswith("The backup is on the gadget.") and "lacks: ru" in outcome
    files = pico.files()
    assert (files[paths.GAME], files[paths.GAME + ".old"]) == (
        theirs[paths.GAME],
        SAVES[paths.GAME],
    )
    assert stored.settings_in(files).language == "ru"


def test_the_picture_of_a_pico_has_each_pin_where_the_pin_table_has_it(new_phone, host):
    page = Maker(new_phone(SIZES["desktop"])).page
    table = re.findall(r"(?m)^\| GP(\d+) \| (\d+) ", (ROOT / "hardware/pins.md").read_text("utf-8"))
    draw = """async ([address, wires]) => {
      (await import(address)).drawWiring(wires, true);
      return [...picture.querySelectorAll("g")].map((g) => g.dataset.pin) }"""
    pins = page.evaluate(
        draw, [host.asset("install/picture.js"), [["ok", int(g)] for g, _ in table]]
    )
    by_number = pins[:20] + pins[:19:-1]  # down the left side, and up the right
    assert {pin: n for n, pin in enumerate(by_number, 1) if pin} == {
        f"GP{gpio}": int(number) for gpio, number in table
    } | {"3V3": 36, "GND": 38}


def test_a_busy_port_and_a_board_that_misses_ctrl_c(maker, tmp_path):
    with maker.with_board(FakePico(tmp_path, FILES), connect=False, unheard=1):
        maker.is_busy = True
        maker.page.click("#connect")
        expect(maker.page.locator("#outcome")).to_contain_text("Close Thonny")
        maker.is_busy = False
        maker.page.click("#connect")
        expect(maker.page.locator("#update")).to_be_focused()


def test_a_browser_with_no_web_serial_is_told_which_have_it(new_phone):
    phone = new_phone(SIZES["desktop"], locale="en")
    phone.page.add_init_script("delete Navigator.prototype.serial")
    page = Maker(phone).page
    assert "Chrome, Edge or Opera" in page.inner_text("#usb")
    assert (page.is_visible("#connect"), page.is_visible("#pick")) == (False, True)


@pytest.mark.chip
@needs_image
def test_the_emulated_chip_is_updated_over_its_own_usb_and_plays_on(maker):
    stock = image.read_stock(Path(os.environ["MICROPYTHON_UF2"]))
    pico = ChipPico()
    # The emulator is slow, so there is one pack to compare and one file to copy.
    files = {path: data for path, data in (FILES | SAVES).items() if not path.endswith("en.pack")}
    pico.drag(image.gadget_image(stock, files | {"/smiltis_notice.py": b"# old"}).uf2())
    with maker.with_board(pico):
        assert maker.do("update") == UPDATED
        maker.page.click("#check")
        maker.page.wait_for_selector("#question", timeout=400_000)
        assert maker.do("stop") == "No fault was found before the check was ended."
    with pico.plugged_in():
        assert (pico.facts["screen"], pico.facts["points"]) == ("paused", "2")
