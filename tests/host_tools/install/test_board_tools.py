"""`flash`, `doctor` and `image`, with the real mpremote."""

import errno
import os
import pty
import re
from types import SimpleNamespace

import pytest
import serial

from chip_pico import needs_image
from fake_pico import PICO_2, STOCK, FakePico, filled, uf2
from smiltis.version import VERSION
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_tools import wirings
from smiltis_tools.chip.emulated import stock_image
from smiltis_tools.commands import board as commands
from smiltis_tools.install import bundle as bundling
from smiltis_tools.install import image, link, stock_facts, wording
from smiltis_tools.install.bundle import LINKED, bundle, unfinished_main
from smiltis_tools.upkeep.update import OLD_MAIN
from support import ROOT, Rig, smiltis

FILES = wirings.built_in("handheld").files() | bundle(BUILT_IN_PACKS)
SAVES = Rig("set teams 3; set sound off; start; press ok; wait 3; press ok ok").disk.files


def started(pico):
    facts = pico.started()
    return facts["settings"]["panel"], facts["packs"], facts.get("points")


def test_a_blank_board_gets_a_firmware_that_starts_and_a_second_run_copies_nothing(tmp_path):
    pico = FakePico(tmp_path, {"/main.py": b"print('my own program')"})
    assert pico.run("flash", "--panel", "sh1106")[0] == 0
    assert FILES.items() <= pico.files().items()
    assert pico.files()[OLD_MAIN] == b"print('my own program')"
    assert started(pico) == ("SH1106", ["lv", "en"], None)
    code, output = pico.run("flash")
    assert (code, "up to date" in output, pico.sent < 5000) == (0, True, True)


def test_an_update_copies_what_changed_and_keeps_saves_settings_and_own_packs(tmp_path):
    retired = ("/smiltis/code.bin", "/smiltis_archive.mpy", "/smiltis_heap.mpy")
    own = {"/smiltis/packs/uk.pack": b"own", "/notes.txt": b"mine"}
    pico = FakePico(
        tmp_path, FILES | SAVES | own | {LINKED: b"old", **dict.fromkeys(retired, b"x")}
    )
    code, output = pico.run("flash", "--language", "lv")
    expected = {path: data for path, data in FILES.items() if not path.endswith("en.pack")}
    assert (code, pico.files()) == (0, expected | SAVES | own)
    assert pico.sent < 4 * len(FILES[LINKED])
    assert pico.run("flash", "--language", "lv", "--panel", "ssd1309")[0] == 0
    assert started(pico) == ("SSD1309", ["lv", "uk"], "2")


def test_unplugged_at_any_point_it_is_whole_or_says_so_and_a_second_run_mends_it(tmp_path):
    old = FILES | SAVES | {LINKED: FILES[LINKED] + b"old"}
    pico, outcomes = FakePico(tmp_path, old), []
    assert pico.run("flash")[0] == 0
    whole = pico.sent
    for cut in (100, 1500, 3000, 4500, 6000, whole // 2, *range(whole - 1800, whole - 150, 300)):
        pico = FakePico(tmp_path, old)
        code, output = pico.run("flash", unplug_after=cut)
        files = pico.files()
        files.pop("/flashing.tmp", None)
        outcomes.append("old" if files == old else "new" if files == FILES | SAVES else "says so")
        if outcomes[-1] == "says so":
            assert (code, files["/main.py"]) == (2, unfinished_main())
            assert "run this again" in output
            last_broken = files
    assert {"old", "says so"} <= set(outcomes)
    pico = FakePico(tmp_path, last_broken | {"/flashing.tmp": b"half"})
    assert "half copied" in pico.run("doctor")[1]
    assert pico.run("flash")[0] == 0
    assert pico.files() == FILES | SAVES


def test_a_half_copied_firmware_says_so_on_the_panel_and_on_usb(tmp_path):
    pico = FakePico(tmp_path, {"/main.py": unfinished_main()})
    with pico.plugged_in() as port, open(port, "rb", buffering=0) as line:
        assert b"smiltis flash" in line.readline()
    assert 400 < pico.facts["lit"] < 1200


def test_too_little_room_is_found_before_anything_is_copied(tmp_path):
    files = {"/photo.jpg": bytes(1_100_000)}
    pico = FakePico(tmp_path, files)
    code, output = pico.run("flash")
    assert (code, "KB free, and this needs" in output, pico.files()) == (2, True, files)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [("OLDEST_MICROPYTHON", (9, 0), "too old"), ("mpy_version", lambda: 7, "reads .mpy version 6")],
)
def test_the_wrong_interpreter_is_found_before_anything_is_copied(
    tmp_path, monkeypatch, name, value, cause
):
    monkeypatch.setattr(bundling, name, value)
    pico = FakePico(tmp_path)
    code, output = pico.run("flash")
    assert (code, cause in output, pico.files()) == (2, True, {})


@pytest.mark.parametrize(
    ("ports", "boot_loader", "cause"),
    [
        ([], False, "Found no Pico"),
        (["A", "B"], False, "Found A and B"),
        ([], True, "has no MicroPython"),
    ],
)
def test_no_board_or_two_boards(tmp_path, monkeypatch, ports, boot_loader, cause):
    found = [SimpleNamespace(device=port, vid=0x2E8A) for port in ports]
    monkeypatch.setattr(
        link.list_ports, "comports", lambda: [*found, SimpleNamespace(device="C", vid=1)]
    )
    monkeypatch.setattr(link, "_USB_DEVICES", tmp_path)
    if boot_loader:
        (tmp_path / "1-1").mkdir()
        (tmp_path / "1-1/idVendor").write_text("2e8a\n")
        (tmp_path / "1-1/idProduct").write_text("0003\n")
    code, output = smiltis("flash")
    assert (code, cause in output) == (2, True)


@pytest.mark.parametrize(("vendors", "port"), [([1, 0x239A], "1"), ([0x239A, 1, 0x2E8A], "2")])
def test_a_macropad_is_found_by_its_own_vendor_unless_there_is_a_pico(monkeypatch, vendors, port):
    found = [SimpleNamespace(device=str(n), vid=vendor) for n, vendor in enumerate(vendors)]
    monkeypatch.setattr(link.list_ports, "comports", lambda: found)
    assert link._find_port() == port


def test_a_port_that_is_busy_silent_forbidden_or_absent(tmp_path, monkeypatch):
    near, far = pty.openpty()
    port = os.ttyname(far)
    monkeypatch.setattr(link, "_ANSWER_S", 0.3)
    with serial.Serial(port, exclusive=True):
        assert "is busy. Close Thonny" in smiltis("doctor", "--port", port)[1]
    assert "No MicroPython answers" in smiltis("doctor", "--port", port)[1]
    assert "No such file" in smiltis("doctor", "--port", tmp_path / "absent")[1]

    def forbid(*_, **__):  # file permissions would not stop a test that runs as root
        raise serial.SerialException(errno.EACCES, "denied")

    monkeypatch.setattr(serial.Serial, "open", forbid)
    assert "dialout" in smiltis("doctor", "--port", port)[1]


def test_the_doctor_finds_a_sound_gadget_sound_and_changes_nothing(tmp_path):
    pico = FakePico(tmp_path, FILES | SAVES)
    code, output = pico.run("doctor", faults="wires.i2c.oled.address = 0x3D")
    assert (code, "FAULT" in output, pico.files()) == (0, False, FILES | SAVES)
    assert all(part in output for part in ("1.2", ".mpy 6", "at 0x3D", "4.8 V", " KB"))
    assert f"smiltis: {VERSION} on this computer" in output
    assert f"firmware: {VERSION}, whole" in output


@pytest.mark.parametrize(
    ("files", "faults", "findings"),
    [
        ({}, "wires.i2c.oled = None", ["firmware: none", "none answers", "A loose wire"]),
        (FILES, "wires.i2c.swapped = True", ["SDA and SCL swapped", "SDA (GP4), SCL (GP5)"]),
        (FILES, "wires.bridged = {8, 9}", ["joined: left (GP8), right (GP9)"]),
        (FILES, "wires.gauge_floats = True", ["No divider feeds GP29"]),
        (FILES, "wires.closed.update([4, 13])", ["SDA held low", "stuck: ok (GP13)"]),
        (FILES | {LINKED: b"x"}, "wires.vsys_mv = 90", ["1 files differ", "--wiring pico-w"]),
        (FILES | {"/data/crash.log": b"1\nKeyError: \x1b[2J"}, "", ["KeyError: ?[2J", "report it"]),
        (
            filled(FILES, 24),
            "wires.usb, wires.vsys_mv = 0, 2700",
            ["flat", "fill the", "GP24 is low with the cable in"],
        ),
    ],
)
def test_the_doctor_names_each_fault_with_a_cause(tmp_path, files, faults, findings):
    code, output = FakePico(tmp_path, files).run("doctor", faults=faults)
    assert (code, [part for part in findings if part not in output]) == (1, [])


def test_with_the_maker_it_finds_buttons_on_each_other_s_pins_and_a_dead_one(tmp_path, monkeypatch):
    monkeypatch.setattr(commands, "_PATIENCE_MS", 250)
    monkeypatch.setattr(commands, "confirm", lambda *_, **__: False)
    pico = FakePico(tmp_path, FILES)
    code, output = pico.run(
        "doctor", "--buttons", faults="press_when_asked(6, 7, 9, 8, 10, 11, 12)"
    )
    faults = [line[7:] for line in output.splitlines() if line.startswith("FAULT")]
    assert (code, output.count(" works")) == (1, 5)
    assert faults == [
        "button: left (GP8) came in as right (GP9)",
        "button: right (GP9) came in as left (GP8)",
        "button: ok (GP13) does nothing",
        "buzzer: not heard",
    ]


def test_every_finding_and_refusal_has_the_command_s_words():
    source = "".join(p.read_text("utf-8") for p in ROOT.glob("host_tools/*/upkeep/*.py"))
    subjects = {name.partition(".")[0] for name in [*wording.FINDINGS, *wording.REFUSALS]}
    named = set(re.findall(rf'"((?:{"|".join(subjects)})\.[a-z.]*[a-z])"', source))
    named |= set(re.findall(r'Refusal\(\s*"([a-z-]+)"', source)) - {"words"}  # the page's alone
    assert named | {"firmware.none", "firmware.half"} == {*wording.FINDINGS, *wording.REFUSALS}


NEWER = "MicroPython v1.31.0\0; Raspberry Pi Pico with RP2040"
STOCK_2 = uf2("", 0xE48BFF57, 1) + uf2(
    "MicroPython v1.29.0\0; Raspberry Pi Pico2 with RP2350", PICO_2
)


@pytest.mark.parametrize(
    ("stock", "files_at", "size"),
    [
        (STOCK, 0xA0000, 2),
        (STOCK_2, 0x100000, 4),
        (uf2(NEWER, mpy=6, files=(0xC0000, 0x240000)), 0xC0000, 3),
    ],
    ids=["pico", "pico2", "by its binary info"],
)
def test_an_image_has_the_interpreter_and_a_file_system_that_mounts(
    tmp_path, stock, files_at, size
):
    (tmp_path / "stock.uf2").write_bytes(stock)
    options = (
        "--micropython",
        tmp_path / "stock.uf2",
        "-o",
        tmp_path / "out.uf2",
        "--panel",
        "sh1106",
    )
    assert smiltis("image", *options)[0] == 0
    made, plain = image.read_uf2((tmp_path / "out.uf2").read_bytes()), image.read_uf2(stock)
    assert (made.flash.startswith(plain.flash), made.preamble) == (True, plain.preamble)
    assert (len(made.flash), made.flash[files_at + 8 : files_at + 16]) == (size << 20, b"littlefs")
    assert FILES.items() <= image.read_files(made).items()
    if stock is STOCK:
        pico = FakePico(tmp_path)
        (tmp_path / "flash.bin").write_bytes(made.flash[files_at:])
        assert started(pico) == ("SH1106", ["lv", "en"], None)
    assert "has files in it already" in smiltis("image", "--micropython", tmp_path / "out.uf2")[1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<html>Not found</html>", "not a whole UF2"),
        (bytes(1024), "not a UF2"),
        (STOCK[:-512], "cut short"),
        (uf2("Adafruit CircuitPython 9"), "not MicroPython"),
        (uf2("MicroPython v1.22.2\0Raspberry Pi Pico with RP2040"), "too old"),
        (
            uf2("MicroPython v1.28.0\0Raspberry Pi Pico W with RP2040"),
            "for the pico-w, not the pico",
        ),
        (
            uf2("MicroPython v1.28.0\0Adafruit QT Py RP2040 with RP2040"),
            "another board (Adafruit QT Py",
        ),
        (uf2("MicroPython v1.28.0", 0x1C5F21B0), "another chip"),
        (STOCK_2, "for the pico2, not the pico"),
        (uf2(NEWER, mpy=7), "reads .mpy version 7, and Smiltis has version 6"),
        (uf2(NEWER), "too new to tell"),
        (uf2("Board MSC\0" + NEWER, mpy=6), "is not littlefs"),
        (uf2(NEWER, mpy=6, files=(0xA0100, 0x160000)), "whole blocks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_stock_image_for_the_board_is_refused(tmp_path, data, cause):
    (tmp_path / "in.uf2").write_bytes(data)
    options = ("--micropython", tmp_path / "in.uf2", "--board", "pico", "-o", tmp_path / "out.uf2")
    code, output = smiltis("image", *options)
    assert (code, cause in output, (tmp_path / "out.uf2").exists()) == (2, True, False)


@pytest.mark.chip
@needs_image
def test_micropython_s_own_image_says_what_it_reads_and_where_its_files_go():
    stock = stock_image()
    model = image.MODELS[stock.board]
    assert stock_facts.file_system(stock.flash) == (model.files_at, model.blocks * 4096)
    assert stock_facts.mpy_version(stock.flash, model.name) == 6


def test_without_a_stock_image_the_chip_says_where_to_get_one(tmp_path, monkeypatch):
    monkeypatch.delenv("MICROPYTHON_UF2", raising=False)
    code, output = smiltis("replay", "--runtime", "pico", tmp_path / "any.txt")
    assert (code, "micropython.org/download" in output) == (2, True)


def test_a_ctrl_c_that_came_in_a_save_is_sent_again(tmp_path, monkeypatch):
    monkeypatch.setattr(link, "_ANSWER_S", 1.5)
    assert FakePico(tmp_path, FILES | SAVES).run("doctor", unheard=1)[0] == 0


def test_a_board_that_is_busy_collecting_is_stopped_all_the_same(tmp_path):
    busy = "import gc; wires.nap = lambda us: [wires.spend(us)] + [gc.collect() for _ in range(9)]"
    assert FakePico(tmp_path, FILES | SAVES).run("flash", faults=busy)[0] == 0


@pytest.mark.parametrize(
    ("cause", "advice"),
    [
        ("PermissionError(13, 'Zugriff verweigert', None, 5)", "COM7 is busy. Close Thonny"),
        ("FileNotFoundError(2, 'Das System kann die Datei nicht finden.', None, 2)", "No such"),
    ],
)
def test_windows_reasons_for_a_closed_port_in_any_language(monkeypatch, cause, advice):
    def refuse(_):  # in the words of pyserial's serialwin32.py
        raise serial.SerialException(f"could not open port 'COM7': {cause}")

    monkeypatch.setattr(serial.Serial, "open", refuse)
    code, output = smiltis("doctor", "--port", "COM7")
    assert (code, advice in output) == (2, True)


@pytest.mark.parametrize(
    "name", ["stock.uf2", "own.pack", "other.uf2"], ids=["its input", "a pack", "another image"]
)
def test_an_image_replaces_only_an_earlier_one(tmp_path, name):
    files = {"stock.uf2": STOCK, "own.pack": FILES["/smiltis/packs/en.pack"], "other.uf2": STOCK}
    for each, data in files.items():
        (tmp_path / each).write_bytes(data)
    options = ("image", "--micropython", tmp_path / "stock.uf2", "--pack", tmp_path / "own.pack")
    code, output = smiltis(*options, "-o", tmp_path / name)
    assert (code, "would overwrite" in output) == (2, True)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files
    assert [smiltis(*options, "-o", tmp_path / "new.uf2")[0] for _ in range(2)] == [0, 0]
