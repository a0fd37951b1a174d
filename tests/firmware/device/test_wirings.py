"""The firmware on each wiring: the same game, on other pins and with parts left out."""

import dataclasses
import re

import pytest

from chip_pico import needs_image
from smiltis.device import wiring as stored
from smiltis_sim.board import machine
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_sim.board.oled import Oled
from smiltis_sim.replay import replay
from smiltis_sim.scenario import read_scenario
from smiltis_tools import wirings
from smiltis_tools.chip.emulated import EmulatedPico, stock_image
from smiltis_tools.install.bundle import bundle
from smiltis_tools.install.image import gadget_image
from support import PACKS, TESTS, Rig, parse, smiltis

TURN = "start; press ok; wait 3; press ok deal"
SAMPLE = ("at-the-bell", "chain-marker", "sandglass")
OTHERS = [name for name in wirings.NAMES if name != wirings.DEFAULT]


def encoded(name):
    return wirings.built_in(name).encoded


@pytest.fixture
def changed(tmp_path):
    """The bytes of a built-in wiring in which each pattern is replaced."""

    def change(name, replacements):
        text = (wirings.FOLDER / f"{name}.toml").read_text("utf-8")
        for pattern, new in replacements.items():
            text, count = re.subn(pattern, new, text)
            assert count
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        return wirings.read_wiring(tmp_path / "mine.toml").encoded

    return change


def on_the_handheld(scenario, wiring):
    """With its gauge hidden, if this wiring has none."""
    hide = [[0, "battery", 0]] * (stored.decode(wiring).gauge == stored.ABSENT)
    return replay(dataclasses.replace(scenario, commands=hide + scenario.commands))


@pytest.mark.parametrize("name", OTHERS)
def test_scenarios_give_the_handheld_s_pixels(name):
    for stem in SAMPLE:
        scenario = read_scenario(TESTS / f"scenarios/{stem}.txt", PACKS)
        outcome = replay(scenario, wiring=encoded(name))
        assert (outcome.failed, outcome.faults) == (None, [])
        assert outcome.checks == on_the_handheld(scenario, encoded(name)).checks


@pytest.mark.parametrize("name", ["handheld-spi", "macropad"])
def test_spi_draws_the_same_on_micropython(name):
    scenario = parse(TURN + "; wait 1.2; expect points 1")
    assert replay(scenario, "micropython", wiring=encoded(name)) == replay(
        scenario, wiring=encoded(name)
    )


def test_a_game_that_is_played_on_a_wiring_replays_on_it(tmp_path):
    game = tmp_path / "game.txt"
    assert smiltis("play", "--wiring", "handheld-spi", "--seed", 1, "--record", game)[0] == 0
    assert "# The wiring was handheld-spi" in game.read_text("utf-8")
    assert smiltis("replay", "--wiring", "handheld-spi", game)[0] == 0


def test_an_spi_panel_is_driven_by_adafruit_s_class_for_spi():
    panel = Rig("start", wiring=encoded("macropad")).board.display._panel
    assert ("adafruit_ssd1306", "SSD1306_SPI") in [
        (kind.__module__, kind.__name__) for kind in type(panel).__mro__
    ]


@pytest.mark.parametrize("kind", ["ssd1306", "sh1106", "ssd1309"])
@pytest.mark.parametrize("name", ["handheld", "handheld-spi"])
def test_a_panel_that_is_mounted_upside_down_reads_upright(changed, name, kind):
    turned = {"rotation = 0": "rotation = 180", 'controller = ".*"': f'controller = "{kind}"'}
    rig = Rig(TURN, wiring=changed(name, turned))
    assert (rig.shows_its_frame(), rig.player.finish()) == (True, [])
    rig.wires.i2c.oled.upside_down = False
    assert not rig.shows_its_frame()


def test_other_buses_and_no_reset_or_chip_select(changed):
    for wiring in (
        changed("handheld", {"sda = 4": "sda = 26", "scl = 5": "scl = 27", "reset = 3": ""}),
        changed("handheld-spi", {"sck = 18": "sck = 26", "= 19": "= 27", "(cs|reset) = .*": ""}),
    ):
        rig = Rig(TURN, wiring=wiring)
        assert (rig.shows_its_frame(), rig.player.finish()) == (True, [])


def test_a_controller_that_the_wiring_names_counts_and_not_the_setting():
    rig = Rig(wiring=encoded("macropad"))
    rig.player.start({"panel": "SSD1309"}, [], 1)
    assert rig.shows_its_frame()


@pytest.mark.parametrize("kind", ["SSD1306", "SH1106", "SSD1309"])
def test_on_spi_the_setting_chooses_a_controller_that_the_wiring_leaves_open(changed, kind):
    rig = Rig(wiring=changed("handheld-spi", {"controller = .*": ""}))
    rig.wires.i2c.oled = Oled(kind)
    rig.player.start({"panel": kind}, [], 1)
    assert (rig.do("press ok ok").shows_its_frame(), rig.player.finish()) == (True, [])
    assert rig.wires.i2c.oled.forbidden == []


@pytest.mark.parametrize("place", ["start", TURN, "start; wait 70"])
@pytest.mark.parametrize("name", ["handheld-spi", "macropad"])
def test_an_spi_panel_is_whole_again_two_seconds_after_a_glitch(name, place):
    rig, clean = (Rig(place, wiring=encoded(name)) for _ in range(2))
    oled = rig.wires.i2c.oled
    oled.power_up()
    oled.reset()
    assert rig.do("wait 2.1").glass == clean.do("wait 2.1").glass
    assert (oled.contrast, rig.player.finish()) == (clean.wires.i2c.oled.contrast, [])


def test_an_spi_panel_that_needs_a_reset_gets_one_in_the_dark():
    rig = Rig("start", wiring=encoded("handheld-spi"))
    rig.wires.i2c.oled.power_up()
    assert not any(rig.do("wait 301").glass)
    assert (rig.do("tap ok").shows_its_frame(), rig.player.finish()) == (True, [])


def test_a_sleep_would_make_spi_too_fast_if_its_clock_were_not_set_first(monkeypatch):
    assert Rig(TURN, wiring=encoded("handheld-spi")).player.finish() == []
    monkeypatch.setattr(machine, "freq", lambda *_: 125_000_000)
    assert "SPI clock is faster" in Rig(TURN, wiring=encoded("handheld-spi")).player.finish()[0]


def test_the_large_panel_is_never_lit_above_its_limit(monkeypatch):
    levels, configure = set(), Oled._configure

    def watch(oled, command, values):
        configure(oled, command, values)
        levels.add(oled.contrast)

    monkeypatch.setattr(Oled, "_configure", watch)
    rig = Rig(wiring=encoded("handheld-spi"))
    rig.player.start({"brightness": 4}, [], 1)
    assert max(levels) == rig.wires.i2c.oled.contrast == 127


@pytest.mark.parametrize("name", ["pico-w", "zero", "macropad"])
def test_with_no_usb_sense_a_computer_is_never_shut_out(name):
    rig = Rig("start; wait 3; usb on; wait 1; usb off; press ok ok; wait 2", wiring=encoded(name))
    assert (rig.wires.slept_us, rig.player.finish()) == (0, [])


@pytest.mark.parametrize("name", ["pico-w", "zero", "macropad"])
def test_with_no_gauge_the_cells_are_never_flat(name):
    rig = Rig(
        "battery 2.1; start; press ok; wait 3; press ok; expect notice -", wiring=encoded(name)
    )
    rig.do("power off; power on; expect points 1; expect notice -")
    assert (rig.app.ui.health.bars, rig.app.ui.health.millivolts) == (None, None)


def test_with_no_led_a_missing_panel_still_beeps():
    rig = Rig(wiring=encoded("zero"))
    rig.wires.i2c.oled = None
    assert (rig.do("start; wait 2").player.finish(), bool(rig.wires.tones)) == ([], True)


def pitches(rig):
    return [hertz for _, hertz in rig.wires.tones]


def test_a_speaker_is_enabled_for_its_tunes_and_only_for_those():
    rig = Rig(TURN, wiring=encoded("macropad"))
    assert pitches(rig) == pitches(Rig(TURN)) != []
    assert (rig.wires.outputs[14], rig.wires.outputs[16]) == (0, 0)


def test_an_active_low_buzzer_rests_high_and_pulses_low(changed):
    wiring = changed("handheld", {r"\[14, 15\]": "[14]\nactive_low = true"})
    rig = Rig("start", wiring=wiring)
    assert rig.wires.outputs[14] == 1
    rig.do("touch ok; wait 0.06")
    [(_, duty, inverted)] = rig.wires.pwm.values()
    assert (inverted, 0 < duty <= 32768) == (True, True)
    assert (rig.do("wait 1").wires.outputs[14], rig.player.finish()) == (1, [])


def test_with_no_buzzer_the_game_is_the_same_and_silent(changed):
    rig = Rig(TURN, wiring=changed("handheld", {"pins = .*": ""}))
    assert (rig.player.look(), pitches(rig)) == (Rig(TURN).player.look(), [])
    assert rig.player.finish() == []


def test_the_board_notices_a_firmware_that_goes_by_another_wiring():
    rig = Rig(wiring=encoded("zero"))
    rig.wires.wiring_file = None
    assert "GP29 was used, which is not in the wiring" in rig.do("start").player.finish()


def test_with_a_damaged_file_no_pin_is_touched():
    rig = Rig(wiring=encoded("macropad"))
    rig.wires.wiring_file = encoded("macropad")[:-1]
    with pytest.raises(ValueError, match="smiltis flash --wiring"):
        rig.gadget.power_on()
    assert (rig.wires.outputs, rig.wires.pulled_up) == ({}, set())


@pytest.mark.chip
@needs_image
@pytest.mark.parametrize("name", OTHERS)
def test_each_wiring_plays_on_the_chip(name):
    wiring = wirings.built_in(name)
    scenario = parse(
        "start; press ok; wait 3; press ok deal error undo bonus left right menu; expect points 1"
    )
    files = wiring.files() | bundle(BUILT_IN_PACKS)
    chip = EmulatedPico(gadget_image(stock_image(), files), BUILT_IN_PACKS)
    real = replay(scenario, gadget=chip)
    assert (real.failed, real.faults) == (None, [])
    assert real.checks == replay(scenario, wiring=wiring.encoded).checks
