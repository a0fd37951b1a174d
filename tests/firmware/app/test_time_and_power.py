"""The length of a turn, sleep, the idle panel and the battery."""

import runpy
import sys
from types import SimpleNamespace

import pytest

import real_runtime
from smiltis.app import start
from smiltis_sim.board import machine
from support import ROOT, Rig


def length_of_turn(rig, during, paused_ms=0):
    """From the countdown's end to the first note of time up, less the pauses."""
    start = rig.player.ms + 3000
    rig.do("press ok; wait 3;" + during)
    while rig["screen"] == "turn":
        rig.do("wait 0.5")
    return next(ms for ms, hertz in rig.wires.tones if hertz == 3800) - start - paused_ms


@pytest.mark.parametrize("wrap_after_ms", [100, 700, 7777, 14_999, 15_100, 10**8])
def test_a_turn_across_the_wrap_of_the_ticks_lasts_as_long_as_any(wrap_after_ms):
    rig = Rig()
    rig.wires.wrap_after_ms = wrap_after_ms
    rig.player.start({"seconds": 15}, [], 1)
    assert length_of_turn(rig, "press ok ok ok") == 15_000
    assert rig["points"] == "3"


def test_hammering_and_pauses_do_not_stretch_a_turn():
    rig = Rig("set board printed; set seconds 15; start; press right")
    during = ("tap" + " deal ok" * 7 + " menu; wait 1.237; tap menu;") * 9 + "tap" + " deal" * 9
    assert abs(length_of_turn(rig, during, 9 * 1337) - 15_000) <= 20


def test_erases_do_not_stretch_a_turn():
    errors = real_runtime.run("turn_length.py")
    assert len(errors) == 40
    assert max(map(abs, errors)) <= 20


def test_sleeps_that_end_early_change_nothing():
    rig, sound_sleeper = Rig("start"), Rig("start")
    rig.wires.longest_sleep_ms = 7
    assert length_of_turn(rig, "press ok") == length_of_turn(sound_sleeper, "press ok") == 60_000
    assert rig.player.look() == sound_sleeper.player.look()


def test_between_events_the_chip_is_in_a_timed_lightsleep():
    """The board hangs on an untimed or a too short one, as the chip can."""
    rig = Rig("start; press ok; wait 3; wait 40")
    assert rig.wires.slept_us > 0.97 * rig.wires.now
    assert rig.wires.wake_at is not None


def test_with_the_panel_off_the_chip_wakes_a_dozen_times_an_hour(monkeypatch):
    rig, sleeps = Rig("start; wait 301"), []
    lightsleep = machine.lightsleep
    monkeypatch.setattr(machine, "lightsleep", lambda ms: (sleeps.append(ms), lightsleep(ms)))
    rig.do("wait 3600")
    assert len(sleeps) == 12


def test_on_usb_it_never_sleeps_deeply_and_shows_no_gauge():
    rig = Rig()
    rig.wires.usb = True
    rig.do("power on; press ok ok; wait 3; press ok")
    assert (rig["points"], rig.wires.slept_us, rig.app.ui.health.bars) == ("1", 0, None)


def test_the_firmware_has_no_watchdog_and_no_deep_sleep():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "firmware").rglob("*.py"))
    assert "lightsleep" in source
    assert "WDT" not in source
    assert "deepsleep" not in source


def test_left_alone_the_panel_dims_and_a_press_still_acts():
    rig = Rig("start; wait 59")
    bright = rig.wires.i2c.oled.contrast
    assert rig.do("wait 2").wires.i2c.oled.contrast < bright
    assert any(rig.do("wait 238").glass)
    assert rig.do("press ok")["screen"] == "countdown"
    assert rig.wires.i2c.oled.contrast == bright


@pytest.mark.parametrize(
    "to_screen", ["", "press ok; wait 3; press menu", "press menu", "press ok; wait 63"]
)
def test_after_five_minutes_the_panel_is_off_and_the_waking_press_does_nothing_else(to_screen):
    rig = Rig(f"start; {to_screen}; wait 2")
    before = rig.player.look()
    assert not rig.do("wait 299").wires.i2c.oled.on
    assert rig.do("tap ok ok; wait 1").player.look() == before


def test_a_long_turn_without_a_press_stays_bright():
    rig = Rig("set seconds 300; start")
    bright = rig.wires.i2c.oled.contrast
    assert rig.do("press ok; wait 302").wires.i2c.oled.contrast == bright
    assert rig.do("wait 3; press ok")["screen"] == "summary"


def test_it_plays_after_two_weeks_left_on():
    rig = Rig("start; press ok; wait 3; press ok menu")
    rig.player.wait(14 * 24 * 3600 * 1000)
    rig.do("press ok menu ok; expect points 2; expect seconds 58")


@pytest.mark.parametrize(
    ("volts", "bars"), [(4.5, 4), (3.7, 3), (3.4, 2), (3.1, 1), (2.8, 0), (0.09, None), (0, None)]
)
def test_the_gauge_and_its_warning(volts, bars):
    rig = Rig(f"battery {volts}; start")
    assert rig.app.ui.health.bars == bars
    assert rig["notice"] == ("warn.battery" if bars == 0 else "-")


def test_the_battery_warns_between_turns_and_never_in_one():
    rig = Rig("start; press ok; wait 3; battery 2.7")
    for _ in range(2):
        assert {rig.do("wait 1")["notice"] for _ in range(62)} == {"-"}
        rig.do(
            "press deal; wait 1; press ok; wait 1; expect notice warn.battery; press ok;"
            "wait 3; expect screen turn"
        )


def test_the_gauge_does_not_flicker_at_a_step():
    rig = Rig("battery 3.29; start; battery 3.32; wait 1; press left; wait 21; press left")
    assert rig.app.ui.health.bars == 1


def test_two_cold_starts_deal_differently():
    rig, deals = Rig(), set()
    for _ in range(5):
        rig.disk.files.clear()
        deals.add(rig.do("power on; press ok ok; wait 3")["cards"])
        rig.do("power off")
    assert len(deals) == 5


def test_main_py_runs_the_gadget_and_ctrl_c_stops_it_in_silence(monkeypatch):
    rig = Rig()
    rig.gadget.connect()
    rig.wires.power_up()
    rig.wires.usb = True
    rig.gadget.move_button("error", True, 400)

    def interrupt_a_tone(ms):
        if rig.wires.pwm or rig.gadget.now > 1000:
            raise KeyboardInterrupt
        rig.wires.spend(ms * 1000)

    monkeypatch.setattr(sys.modules["smiltis_sim.board.time"], "sleep_ms", interrupt_a_tone)
    monkeypatch.setitem(sys.modules, "smiltis_loader", SimpleNamespace(load=lambda: start))
    with pytest.raises(KeyboardInterrupt):
        runpy.run_path(str(ROOT / "firmware/main.py"))
    assert [hertz for _, hertz in rig.wires.tones][-2:] == [700, 0]
    assert any(rig.wires.i2c.oled.glass())
