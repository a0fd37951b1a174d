"""Wiring files: the built-in ones, a maker's own, and the bytes that a board gets."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smiltis.device import wiring as stored
from smiltis_sim.text_file import InputError
from smiltis_tools import wirings
from smiltis_tools.install.boards import MODELS
from support import ROOT, smiltis

HANDHELD, SPI = ((wirings.FOLDER / f"{n}.toml").read_text("utf-8") for n in wirings.NAMES[:2])
# As the first version wrote it.
MACROPAD_ENCODED = bytes.fromhex(
    "010a0401030205060c020101001a1b16181710ff000effff0d6d6163726f706164446418b2"
)


def read(folder, text, board=None, encoding="utf-8"):
    (folder / "mine.toml").write_bytes(text.encode(encoding))
    return wirings.read_wiring(folder / "mine.toml", board)


def test_every_file_is_a_built_in_wiring_and_every_board_s_default_suits_it():
    assert sorted(path.stem for path in wirings.FOLDER.glob("*.toml")) == sorted(wirings.NAMES)
    for board, model in MODELS.items():
        assert board in wirings.built_in(model.wiring, board).boards


def test_the_handheld_is_the_released_pin_map_and_what_a_board_with_no_file_has():
    handheld = wirings.built_in("handheld").pins
    assert vars(handheld) == vars(stored.decode(None))
    assert handheld.buttons == tuple(zip(stored.BUTTONS, range(6, 14), strict=True))
    assert (handheld.bus, handheld.data, handheld.clock, handheld.reset, *handheld.buzzer) == (
        *(0, 4, 5, 3, 14, 15),
    )
    assert (handheld.usb_sense, handheld.led, handheld.gauge) == (24, 25, 29)


def test_a_stored_wiring_of_version_1_opens_whole():
    assert vars(stored.decode(MACROPAD_ENCODED)) == {
        "buttons": tuple(zip(stored.BUTTONS, (10, 4, 1, 3, 2, 5, 6, 12), strict=True)),
        **{"controller": "SH1106", "spi": 1, "bus": 1, "upside_down": 0},
        **{"clock": 26, "data": 27, "cs": 22, "dc": 24, "reset": 23},
        **{"buzzer": bytes([16]), "active_low": 0, "enable": 14},
        **{"gauge": stored.ABSENT, "usb_sense": stored.ABSENT, "led": 13},
    }
    assert wirings.Wiring(MACROPAD_ENCODED).name == "macropad"


def test_a_stored_wiring_with_any_byte_changed_or_cut_off_is_refused():
    for at, byte in enumerate(MACROPAD_ENCODED):
        changed = MACROPAD_ENCODED[:at] + bytes([byte ^ 2]) + MACROPAD_ENCODED[at + 1 :]
        for encoded in (changed, MACROPAD_ENCODED[:at]):
            with pytest.raises(ValueError, match="--wiring"):
                stored.decode(encoded)


@pytest.mark.parametrize(
    ("text", "old", "new", "cause"),
    [
        (
            HANDHELD,
            "ok = 13",
            "ok = 6",
            "GP6 is used twice: for buttons.ok here, and for buttons.e",
        ),
        (HANDHELD, "led = 25", "led = 14", "for board.led here, and for buzzer.pins on line 24"),
        (HANDHELD, "ok = 13", "ok = 36", "from 0 to 29, and not its place"),
        (HANDHELD, "ok = 13", "ok = true", "buttons.ok cannot be true"),
        (HANDHELD, "ok = 13", "ok = 13.5", "buttons.ok cannot be 13.5"),
        (HANDHELD, "ok = 13", "ok = GP13", "not TOML: invalid value. Words go in plain quotes"),
        (HANDHELD, "ok = 13", "okay = 13", "[buttons] has no 'okay'. Did you mean ok?"),
        (HANDHELD, "ok = 13", "deal = 13", "not TOML: cannot overwrite a value"),
        (HANDHELD, "[buzzer]", "[speaker]", "a wiring has no 'speaker'"),
        (HANDHELD, "sda = 4", "sda = 1", "GP1 cannot be SDA"),
        (HANDHELD, "scl = 5", "scl = 19", "SCL with SDA on GP4. That needs GP1, 5, 9, 13, 17, 21,"),
        (HANDHELD, "rotation = 0", "cs = 2", "a panel on I2C has no cs"),
        (HANDHELD, "rotation = 0", "rotation = 90", "cannot be 90. Give 0 or 180"),
        (HANDHELD, '"any"', '"st7735"', 'Give "any" or "ssd1306" or "sh1106" or "ssd1309"'),
        (HANDHELD, "[14, 15]", "[15, 16]", "one PWM slice: GP15 goes with GP14"),
        (HANDHELD, "[14, 15]", "[0, 16]", "GP0 goes with GP1 or 17"),
        (HANDHELD, "[14, 15]", "[14, 15, 16]", "one pin or two"),
        (HANDHELD, "pins =", "active_low = true\npins =", "for a module with one signal pin"),
        (HANDHELD, "gauge = 29", "gauge = 22", "cannot measure a voltage. The gauge needs GP26,"),
        (HANDHELD, "format = 1", "format = 2", "reads only format 1"),
        (HANDHELD, '"pico2"', '"esp32"', "some of: pico, pico2"),
        (SPI, "sck = 18", "sck = 16", "SCK. That needs GP2, 6, 10, 14, 18, 22 or 26"),
        (SPI, "mosi = 19", "mosi = 27", "MOSI with SCK on GP18. That needs GP3, 7, 19 or 23"),
        (SPI, "dc = 20", "dc = 17", "for panel.dc here, and for panel.cs"),
    ],
    ids=lambda value: value[:30] * ("[buttons]\n" not in value),
)
def test_a_fault_gets_its_file_line_and_cause(tmp_path, text, old, new, cause):
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(InputError, match=f"mine.toml:{line}: .*{re.escape(cause)}"):
        read(tmp_path, text.replace(old, new))


@pytest.mark.parametrize(
    ("gone", "table"), [("undo = 7", "[buttons]"), ("dc = 20", "[panel]"), ("bus =", "[panel]")]
)
def test_what_is_missing_gets_its_table_s_line(tmp_path, gone, table):
    line = SPI.split("\n").index(table) + 1
    with pytest.raises(InputError, match=f":{line}: .*{gone.split()[0]} is missing"):
        read(tmp_path, SPI.replace(gone, "#"))


def test_a_pin_that_the_board_needs_for_itself_is_refused(tmp_path):
    text = re.sub("boards = .*", "", HANDHELD).replace("gauge = 29", "")
    assert read(tmp_path, text).boards == ("pico", "pico2", "zero", "macropad")
    with pytest.raises(InputError, match=r":28: on the Raspberry Pi Pico W, GP24 serves the radio"):
        read(tmp_path, text, "pico-w")
    with pytest.raises(InputError, match="Use --wiring pico-w-spi"):
        read(tmp_path, SPI, "pico2-w")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_notepad_saves_it_and_as_people_spell_it_reads_the_same(tmp_path, encoding):
    text = SPI.replace("ok = 13", 'ok = "GP13"').replace('"spi"', '"SPI"').replace("\n", "\r\n")
    text = text.replace("format = 1", 'format =\xa0"1"')
    assert vars(read(tmp_path, text, encoding=encoding).pins) == vars(read(tmp_path, SPI).pins)


@given(st.data())
def test_any_value_anywhere_is_read_or_refused_with_a_line(tmp_path, data):
    lines = SPI.split("\n")
    at = data.draw(st.integers(0, len(lines) - 1))
    values = ("0", "-1", "27", "false", "[]", "[[1]]", "{a=1}", '""', "2026-01-01", "nan", "")
    lines[at] = lines[at].partition("=")[0].strip("[]") + "=" + data.draw(st.sampled_from(values))
    try:
        assert read(tmp_path, "\n".join(lines)).pins.spi
    except InputError as error:
        assert re.search(r"mine.toml:\d+: ", str(error))


def test_the_docs_example_is_a_wiring_and_their_table_names_every_built_in_one(tmp_path):
    page = (ROOT / "docs/wirings.md").read_text("utf-8")
    assert read(tmp_path, re.search(r"```toml\n(.*?)```", page, re.S)[1]).pins.active_low
    assert [name for name in wirings.NAMES if f"\n| `{name}` " not in page] == []


@pytest.mark.parametrize("command", [["play"], ["replay", "a.txt"], ["flash"], ["doctor"]])
def test_a_command_refuses_a_wrong_wiring_before_it_does_anything(tmp_path, command):
    (tmp_path / "mine.toml").write_text(HANDHELD.replace("ok = 13", "ok = 12"))
    code, output = smiltis(*command, "--wiring", tmp_path / "mine.toml")
    assert (code, "mine.toml:13: GP12 is used twice" in output) == (2, True)
    code, output = smiltis(*command, "--wiring", "macro")
    assert (code, "zero, macropad" in output) == (2, True)
