"""The page under install/, and the UF2 files that it makes."""

import base64
import os
import random
import struct
from pathlib import Path

import pytest
from littlefs import LittleFS, UserContext
from playwright.sync_api import expect

from chip_pico import ChipPico, needs_image
from fake_pico import STOCK, FakePico, uf2
from games import CODES, NAMES
from maker import BANNER, Maker, stock_for
from phone import FULL, PACKAGES, SIZES
from smiltis_sim.board.gadget import ALL_PACKS
from smiltis_sim.text_file import InputError
from smiltis_tools import wirings
from smiltis_tools.install import image
from smiltis_tools.install.fresh import fresh_files
from smiltis_tools.install.image import MODELS

LAST = CODES[-1]
A_WORD_GUESSED = "ok ok 3 ok menu"
_E10 = struct.pack(
    "<8I476sI",
    *(0x0A324655, 0x9E5D5157, 0xA000, 0x10FFFF00, 256, 0, 2, 0xE48BFF57, b"\xef" * 256, 0x0AB16F30),
)
_LAY_OUT = """async ([address, encoded, blocks]) => {
  const files = Object.entries(encoded).map(([path, text]) => [path, Uint8Array.fromBase64(text)]);
  return (await import(address)).fileSystem(Object.fromEntries(files), blocks).toBase64() }"""


@pytest.fixture
def maker(new_phone):
    return Maker(new_phone(SIZES["desktop"], locale="en"))


def files_for(codes, wiring, board):
    packs = {f"{code}.pack": ALL_PACKS[f"{code}.pack"] for code in codes}
    return fresh_files(packs, wirings.built_in(wiring), {"language": codes[0]}, board)


def fit(board, codes):
    try:
        files = files_for(codes, MODELS[board].wiring, board)
        image.check_room(image.read_uf2(stock_for(board)), files)
    except InputError:
        return False
    return True


def test_each_board_and_wiring_gets_the_files_that_the_command_would_write(maker):
    tried = set()
    for board in MODELS:
        suited = [name for name in wirings.NAMES if board in wirings.built_in(name).boards]
        assert maker.choose(board).values("#wiring input:visible") == suited
        stock = _E10 * ("2350" in MODELS[board].name) + stock_for(board)
        assert maker.give(stock, f"{board}.uf2") == "This file will do: MicroPython v1.28.0."
        for wiring in [name for name in suited if name not in tried] or suited[:1]:
            tried.add(wiring)
            name, made = maker.choose(wiring=wiring, languages=["en", "lv"]).save()
            found, given = image.read_uf2(made), image.read_uf2(stock)
            assert (name, found.board) == (f"smiltis-{board}-{wiring}.uf2", board)
            assert image.read_files(found) == files_for(["en", "lv"], wiring, board)
            given.flash = given.flash.ljust(MODELS[board].files_at, b"\xff")
            given.flash += found.flash[MODELS[board].files_at :]
            assert len(given.flash) == MODELS[board].files_at + MODELS[board].blocks * 4096
            assert made == given.uf2()
    assert tried == set(wirings.NAMES)


def test_micropython_mounts_it_and_plays_and_doctor_finds_no_fault(maker, tmp_path):
    maker.choose(languages=["lv", "en"]).give(STOCK)
    pico = FakePico(tmp_path)
    pico.drag(maker.save()[1])
    pico.started(A_WORD_GUESSED)
    facts = pico.started()
    assert (facts["screen"], facts["points"]) == ("paused", "1")
    code, output = pico.run("doctor")
    assert (code, "whole, and the same" in output) == (0, True)


@pytest.mark.chip
@needs_image
def test_the_emulated_chip_boots_it_and_saves_a_game(new_phone):
    maker = Maker(new_phone(SIZES["desktop"], locale=LAST))
    maker.give(Path(os.environ["MICROPYTHON_UF2"]).read_bytes())
    pico = ChipPico()
    pico.drag(maker.save()[1])
    with pico.plugged_in(played=A_WORD_GUESSED):
        assert pico.facts["settings"]["language"] == LAST
        assert set(pico.facts["packs"]) == {LAST, "en"}
    with pico.plugged_in():
        assert (pico.facts["screen"], pico.facts["points"]) == ("paused", "1")


def test_littlefs_reads_what_the_page_lays_out_and_goes_on_writing_there(new_phone, host):
    chance, blocks = random.Random(1), 400
    edges = [4096, 4096 + 4092, 4096 + 4092 + 4088]  # the ends of a file's first blocks
    sizes = [0, 1, 300_000, *(edge + more for edge in edges for more in (-1, 0, 1))]
    names = [
        "/a",
        "/ab",
        "/a.b",
        "/b/c",
        "/b.c",
        "/b/d/e",
        "/b/d.e",
        "/bb/c",
        "/c",
        "/z",
        "/A",
        "/b/a",
    ]
    files = {name: chance.randbytes(size) for name, size in zip(names, sizes, strict=True)}
    encoded = {name: base64.b64encode(data).decode() for name, data in files.items()}
    page = new_phone().blank().page
    flash = page.evaluate(_LAY_OUT, [host.asset("install/littlefs.js"), encoded, blocks])

    def mounted(flash, new=False):
        context = UserContext(len(flash))
        context.buffer = bytearray(flash)
        system = LittleFS(context, False, block_size=4096, block_count=blocks, prog_size=256)
        if new:
            system.format()
        system.mount()
        return system

    def write(system, files):
        for name, data in files.items():
            system.makedirs(name.rpartition("/")[0] or "/", exist_ok=True)
            with system.open(name, "wb") as file:
                file.write(data)

    ours, theirs = mounted(base64.b64decode(flash)), mounted(b"\xff" * blocks * 4096, new=True)
    write(theirs, files)
    assert list(ours.walk("/")) == list(theirs.walk("/"))
    # Enough to split each folder, and to go round all the free blocks twice.
    more = {f"{start}{n}": chance.randbytes(200) for start in ("/a", "/b/d") for n in range(40)}
    write(ours, more)
    for _ in range(6):
        write(ours, {"/large": chance.randbytes(450_000)})
    again = mounted(ours.context.buffer)
    for name, data in (files | more).items():
        with again.open(name, "rb") as file:
            assert file.read() == data, name


def test_a_wrong_file_is_refused_with_the_reason_as_the_command_refuses_it(maker, tmp_path):
    pico = MODELS["pico"].name
    cases = [
        (b"", "not a UF2 file"),
        (b"<!doctype html>".ljust(512), "not a UF2 file"),
        (STOCK[:-100], "cut short"),
        (STOCK[:-512], "cut short"),
        (STOCK + STOCK, "cut short or damaged"),
        (STOCK[:1024] + bytes(512) + STOCK[1536:], "cut short or damaged"),
        (uf2(BANNER + "Feather with SAMD51", 0x55114460), "another chip"),
        (uf2("Adafruit CircuitPython 9.2.1; " + pico), "not MicroPython"),
        (STOCK.replace(b"\x00\x10\x00\x01", b"\x00\x20\x00\x01"), "not MicroPython"),
        (uf2("MicroPython v1.9.4; " + pico), "too old. The oldest that will do is 1.28."),
        (uf2(BANNER + "Tiny2040 with RP2040"), "not listed here: Tiny2040 with RP2040."),
        (stock_for("pico-w"), "another board: Raspberry Pi Pico W."),
        (stock_for("pico2"), "another board: Raspberry Pi Pico 2."),
        (image.gadget_image(image.read_uf2(STOCK), {}).uf2(), "more in it than MicroPython"),
        (uf2(BANNER + pico, mpy=7), "Download version 1.29."),
        (uf2("MicroPython v2.0.0; " + pico), "Download version 1.29."),
        (uf2("Board MSC\0" + BANNER + pico), "Smiltis cannot write"),
        (uf2(BANNER + pico, files=(0xA0100, 0x160000)), "Smiltis cannot write"),
    ]
    assert maker.give(STOCK).startswith("This file will do")
    for number, (data, reason) in enumerate(cases):
        assert reason in maker.give(data, f"<b>{number}.uf2")
        assert maker.page.is_disabled("#make")
        (tmp_path / "wrong.uf2").write_bytes(data)
        with pytest.raises(InputError):
            image.read_stock(tmp_path / "wrong.uf2", "pico")


def test_a_newer_image_says_itself_what_it_reads_and_where_its_files_go(maker):
    stock = uf2("MicroPython v2.0.0; " + MODELS["pico"].name, files=(0x130000, 0xD0000), mpy=6)
    assert maker.give(stock).endswith("MicroPython v2.0.0.")
    made = image.read_uf2(maker.choose(languages=["en", "lv"]).save()[1])
    assert (made.files_at, len(made.flash)) == (0x130000, 0x200000)
    assert image.read_files(made) == files_for(["en", "lv"], "handheld", "pico")
    assert maker.page.is_visible("#full")


def test_a_dropped_file_is_judged_again_when_the_board_changes(maker):
    drop = """(text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.fromBase64(text)], "w.uf2"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true })) }"""
    maker.page.evaluate(drop, base64.b64encode(stock_for("pico-w")).decode())
    expect(maker.page.locator("#verdict")).to_contain_text("Choose that board above")
    assert maker.choose("pico-w").page.is_enabled("#make")
    assert maker.ticked("wiring") == ["pico-w"]
    assert maker.page.get_attribute("#source", "href").endswith("org/download/RPI_PICO_W/")


def test_it_offers_as_many_languages_as_the_command_finds_room_for(maker):
    maker.choose("pico-w", languages=[]).give(stock_for("pico-w"))
    assert maker.page.inner_text("#progress") == "Choose at least one language."
    assert maker.page.is_disabled("#make")
    chosen = []
    for code in CODES:
        box = maker.page.locator(f"#languages [value={code}]")
        assert box.is_enabled() == fit("pico-w", [*chosen, code])
        if box.is_enabled():
            box.check()
            chosen.append(code)
    assert maker.page.is_visible("#full") == (chosen != CODES)
    maker.choose("pico2", languages=CODES).choose("pico-w")
    assert maker.page.is_enabled("#make") == (chosen == CODES)


def test_it_says_how_many_languages_must_go(maker):
    def fewest_to_go(codes):
        return next(n for n in range(len(codes)) if fit("pico-w", codes[n:]))

    codes = sorted(CODES, key=lambda code: -os.path.getsize(ALL_PACKS[f"{code}.pack"]))
    must_go = fewest_to_go(codes)
    assert must_go > 1
    maker.choose("pico2", languages=CODES).choose("pico-w").give(stock_for("pico-w"))
    for gone, code in enumerate(codes[:must_go]):
        for line in ("#first", "#progress"):
            assert maker.page.inner_text(line).endswith(f"at least {must_go - gone}.")
        maker.page.uncheck(f"#languages [value={code}]")
    assert maker.page.is_enabled("#make")


@pytest.mark.parametrize("way", ["go_back", "reload"])
def test_the_choices_outlast_leaving_the_page_and_are_the_ones_that_are_used(maker, way):
    maker.page.select_option("#reader", "lv")
    maker.choose("pico-w", "pico-w-spi", [LAST])
    if way == "go_back":
        maker.page.click("nav a")
        maker.page.wait_for_selector("body[data-screen]")
    getattr(maker.page, way)()
    assert maker.page.inner_text("#make").endswith("smiltis-pico-w-pico-w-spi.uf2")
    maker.give(stock_for("pico-w"))
    shown = [maker.ticked(name) for name in ("board", "wiring", "languages")]
    assert shown == [["pico-w"], ["pico-w-spi"], [LAST]]
    assert maker.page.input_value("#reader") == maker.page.get_attribute("html", "lang") == "lv"
    assert image.read_files(image.read_uf2(maker.save()[1])) == files_for(
        [LAST], "pico-w-spi", "pico-w"
    )


def test_a_wiring_that_does_not_suit_the_next_board_gives_way_under_a_note(maker):
    assert not maker.choose("pico-w").choose("pico", "handheld-spi").page.is_visible("#unsuited")
    assert maker.choose("pico-w").ticked("wiring") == ["pico-w"]
    assert "“handheld-spi” does not suit this board" in maker.page.inner_text("#unsuited")
    assert maker.choose("pico").ticked("wiring") == ["handheld-spi"]
    assert not maker.page.is_visible("#unsuited")


@pytest.mark.parametrize("way", ["address", "link"])
def test_it_opens_in_the_language_of_the_game(new_phone, way):
    """The link must do even where the game could not be saved."""
    phone = new_phone(SIZES["desktop"], locale="en").open(script=FULL if way == "link" else None)
    phone.choose(LAST)
    if way == "link":
        phone.page.click("#help")
    link = phone.page.get_attribute("#guide a[href^=install]", "href")
    maker = Maker(phone, link if way == "link" else "install/")
    assert maker.page.get_attribute("html", "lang") == LAST
    assert NAMES[LAST] in maker.page.inner_text("#first")


def test_a_pack_that_does_not_arrive_whole_makes_no_file(new_phone, host):
    phone = new_phone(SIZES["desktop"], locale="en")
    maker, saved = Maker(phone), []
    maker.page.on("download", lambda download: saved.append(download))
    maker.give(STOCK)
    path = next(host.folder.glob("packs/en-*"))
    path.write_bytes(path.read_bytes()[:-1])
    maker.page.click("#make")
    expect(maker.page.locator("#progress")).to_contain_text("could not be made")
    assert (saved, maker.page.is_enabled("#make")) == ([], True)
    phone.errors.clear()


def test_it_warns_of_the_saves_fits_a_small_phone_in_each_language_and_passes_axe(new_phone):
    maker = Maker(new_phone(SIZES["small"], locale="en", real_time=True))
    page = maker.page
    assert "erases the saved game" in page.inner_text("#blank section .warning")
    page.click("#blank summary")
    maker.give(b"", "a-very-long-name-" * 5)
    page.evaluate((PACKAGES / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert page.evaluate("axe.run().then((r) => r.violations.map((v) => v.nodes[0].html))") == []
    for code in CODES:
        page.select_option("#reader", code)
        assert NAMES[code] in page.inner_text("#first")
        assert set(maker.ticked("languages")) == {code, "en"}
        assert page.evaluate("document.documentElement.scrollWidth") == 320
