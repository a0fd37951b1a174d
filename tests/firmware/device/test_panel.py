"""Panels of each kind, and a bus that misbehaves."""

import sys
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smiltis.device import display as display_module
from smiltis.device.wiring import HANDHELD
from smiltis_sim.board.oled import Oled
from support import Rig

TURN = "press ok; wait 3; press ok ok right"


def rig_with(oled, setting="SSD1306"):
    rig = Rig()
    rig.wires.i2c.oled = oled
    rig.player.start({"panel": setting}, [], 1)
    return rig.do(TURN)


@pytest.mark.parametrize("address", [0x3C, 0x3D])
@pytest.mark.parametrize("kind", ["SSD1306", "SH1106", "SSD1309"])
def test_each_kind_of_panel_shows_the_same_at_either_address(kind, address):
    rig = rig_with(Oled(kind, address), kind)
    assert rig.shows_its_frame()
    assert rig.glass == rig_with(Oled()).glass


def test_an_sh1106_is_shifted_until_the_menu_sets_it():
    rig = rig_with(Oled("SH1106"))
    assert not rig.shows_its_frame()
    rig.do("press menu right; choose menu.gadget menu.panel; press right ok menu")
    assert rig.shows_its_frame()


@pytest.mark.parametrize("setting", ["SSD1306", "SH1106", "SSD1309"])
@pytest.mark.parametrize("kind", ["SSD1306", "SH1106", "SSD1309"])
def test_a_wrong_setting_only_shifts_the_picture_so_the_menu_can_still_be_read(kind, setting):
    rig = rig_with(Oled(kind), setting).do("press menu right")
    shift = 2 * (setting == "SH1106") - 2 * (kind == "SH1106")
    frame, glass = bytes(rig.board.display.frame), rig.glass
    for row in range(0, len(frame), 128):
        assert glass[row + 2 + shift : row + 126 + shift] == frame[row + 2 : row + 126]


@pytest.mark.parametrize(
    ("kind", "setting"),
    [("SSD1306", "SSD1306"), ("SSD1309", "SSD1309"), ("SH1106", "SH1106"), ("SH1106", "SSD1306")],
)
def test_a_panel_that_is_set_or_recognised_gets_only_its_own_commands(kind, setting):
    oled = Oled(kind)
    rig_with(oled, setting).do("wait 400; press ok")
    assert (oled.forbidden, oled.on) == ([], True)


def test_the_simulated_panel_notices_another_s_commands():
    assert rig_with(Oled("SSD1309")).wires.i2c.oled.forbidden == [0x8D]


@pytest.mark.parametrize("setting", ["SH1106", "SSD1309"])
def test_undo_held_at_the_start_lights_a_panel_that_a_wrong_setting_leaves_dark(setting):
    oled = Oled()
    oled.status = None
    rig = rig_with(oled, setting)
    assert not any(rig.glass)
    assert any(rig.do("power off; hold undo; power on; release undo").glass)


def test_the_simulated_panel_notices_a_short_reset(monkeypatch):
    assert rig_with(Oled()).player.finish() == []
    monkeypatch.setattr(display_module, "_RESET_MS", 99)
    assert "under 100 ms in reset" in rig_with(Oled()).player.finish()[0]


def test_a_panel_that_comes_late_gets_a_whole_reset_and_no_press_waits_for_it():
    rig = rig_with(None)
    rig.wires.i2c.oled = Oled("SSD1309")  # it answers only after a reset
    for points in "34":
        assert rig.do("tap ok")["points"] == points
        rig.do("wait 0.3")
    assert (rig.do("wait 0.3").shows_its_frame(), rig.player.finish()) == (True, [])


def test_the_panel_is_driven_by_adafruit_s_class_and_not_through_blinka():
    ancestors = [kind.__module__ for kind in type(Rig("start").board.display._panel).__mro__]
    assert "adafruit_ssd1306" in ancestors
    assert not [name for name in sys.modules if "blinka" in name]


@pytest.mark.parametrize("status", [0x43, 0x46, 0x48, 0x00, 0xFF, None])
def test_only_a_panel_that_proves_to_be_an_ssd1306_is_sent_windows(status):
    oled = Oled()
    oled.status = status
    rig = rig_with(oled)
    assert rig.shows_its_frame()
    assert rig.board.display._panel._windows == (status in (0x43, 0x46))


def test_an_sh1106_is_sent_no_rubbish_before_the_menu_sets_it():
    rig = rig_with(Oled("SH1106"))
    assert rig.wires.i2c.oled.visible()[:126] == bytes(rig.board.display.frame[2:128])


@pytest.mark.parametrize("kind", ["SSD1306", "SH1106", "SSD1309"])
@given(st.lists(st.tuples(*[st.integers(0, n) for n in (127, 63, 128, 64, 1)]), max_size=8))
def test_any_rectangles_reach_the_glass_even_over_its_edge(kind, rectangles):
    rig = Rig()
    oled = rig.wires.i2c.oled = Oled(kind)
    rig.player.start({"panel": kind}, [], 1)
    display = rig.board.display
    for *box, colour in rectangles:
        rig.app.ui.canvas.pen.fill_rect(*box, colour)
        display._panel.update(*box)
    assert oled.glass() == bytes(display.frame)


@pytest.mark.parametrize("fault", ["eio", "nack", "hang"])
@pytest.mark.parametrize("count", [1, 2, 5])
def test_after_a_bus_fault_the_panel_is_redrawn_and_the_turn_goes_on(fault, count):
    rig, clean = rig_with(Oled()), rig_with(Oled())
    rig.wires.i2c.faults = [fault] * count
    for each in (rig, clean):
        each.do("press ok deal error; wait 2")
    assert rig.wires.i2c.faults == []
    assert rig.player.look() == clean.player.look()


def test_a_transfer_that_ends_short_without_an_error_is_not_taken_for_whole():
    rig = Rig("start")
    rig.wires.i2c.faults = ["nack"]
    assert rig.do("press menu").shows_its_frame()


def test_a_slow_bus_still_draws():
    rig = Rig()
    rig.wires.i2c.slowest_hz = 30_000
    assert rig.do("power on; press ok ok; wait 3; press ok")["points"] == "1"
    assert any(rig.glass)
    assert rig.shows_its_frame()


def test_with_no_panel_it_beeps_blinks_says_so_and_plays_on(capsys):
    rig = rig_with(None)
    assert capsys.readouterr().out.count("no panel answers") == 1
    assert [hertz for _, hertz in rig.wires.tones].count(2000) == 3
    assert {rig.do("wait 0.5").wires.outputs[HANDHELD.led] for _ in range(4)} == {0, 1}
    assert rig["points"] == "2"

    rig.wires.i2c.oled = Oled()
    assert rig.do("wait 1").shows_its_frame()
    assert rig.wires.outputs[HANDHELD.led] == 0


def test_time_up_flashes_the_panel_three_times():
    rig = Rig("set seconds 15; start; press ok; wait 3; wait 14.3")
    looks = [rig.do("wait 0.2").wires.i2c.oled.inverted for _ in range(8)]
    assert looks == [True, False, True, False, True, False, False, False]


def test_brightness_sets_the_contrast():
    rig = Rig("power on; press menu; choose menu.gadget menu.brightness")
    assert [rig.do("press right").wires.i2c.oled.contrast for _ in range(4)] == [255, 24, 72, 150]


def test_a_panel_that_found_no_memory_to_start_in_is_started_afresh():
    rig = rig_with(Oled())
    display = rig.board.display
    panel_class, display._panel_class = display._panel_class, Mock(side_effect=MemoryError)
    with pytest.raises(MemoryError):
        display.keep("SSD1309", 3, False, 0)
    display._panel_class = panel_class
    display.keep("SSD1309", 3, False, 0)
    assert rig.wires.i2c.oled.contrast == 90
