"""What a real board does that an ideal one would not."""

import pytest

import real_runtime
from smiltis import paths
from smiltis.app.loop import App
from smiltis.app.sounds import TUNES
from smiltis.rules.buttons import ALL
from smiltis.saves import saved_game
from smiltis_sim.board.oled import Oled
from support import Rig

TURN = "start; press ok; wait 3"
NEW_CELLS = "power off; battery 4.5; power on"


@pytest.mark.parametrize("doing", ["wait 2", "press ok ok", "wait 400"])
def test_usb_wakes_a_gadget_that_sleeps_on_its_cells(doing):
    rig = Rig(f"start; {doing}")
    assert rig.wires.wake_at is not None
    slept = rig.wires.slept_us
    rig.do("usb on; wait 3")
    assert (rig.wires.slept_us, rig.player.finish()) == (slept, [])
    assert rig.do("usb off; wait 3").wires.slept_us > slept


def test_the_board_notices_a_firmware_that_sleeps_through_usb():
    rig = Rig("start; wait 2")
    rig.wires.handlers.pop(24, None)
    assert "the computer gave up" in rig.do("usb on; wait 1").player.finish()[0]


def test_usb_that_comes_as_the_chip_falls_asleep_is_not_slept_through(monkeypatch):
    rig = Rig("start; wait 1")
    rig.wires.wake_at = None
    monkeypatch.setattr(rig.wires, "spend", lambda us: setattr(rig.wires, "usb", True))
    rig.board.rest(50_000)
    assert (rig.wires.usb, rig.wires.wake_at) == (True, None)


@pytest.mark.parametrize("known", [True, False])
def test_an_rp2350_s_latched_usb_sense_neither_stops_its_sleep_nor_hides_flat_cells(known):
    rig = Rig()
    rig.wires.chip = "RP2350" if known else "RP2040"
    rig.do(f"{TURN}; usb on; wait 1")
    rig.wires.chip, slept = "RP2350", rig.wires.slept_us
    rig.do("wait 1; usb off; battery 2.2; press ok; wait 1")
    assert (rig.wires.slept_us > slept, rig["notice"] == "warn.flat") == (known, known)
    assert rig.player.finish() == []


@pytest.mark.parametrize(("chip", "screen"), [("RP2350", "last-word"), ("RP2040", "turn")])
def test_on_an_rp2350_time_is_up_though_every_sleep_misses_its_alarm(chip, screen):
    rig = Rig()
    rig.wires.chip = chip
    rig.do(TURN)
    rig.wires.misses_alarms = True
    assert rig.do("wait 60")["screen"] == screen


@pytest.mark.parametrize("cold_reads", [1, 2, 1000])
def test_an_sh1106_that_answers_as_an_ssd1306_gets_a_readable_menu(cold_reads):
    honest, rig = Rig(), Rig()
    honest.wires.i2c.oled, rig.wires.i2c.oled = Oled("SH1106"), Oled("SH1106")
    rig.wires.i2c.oled.cold_reads = cold_reads
    for each in (honest, rig):
        each.do("power on; press menu right")
    assert rig.glass[:126] == bytes(rig.board.display.frame[2:128])
    assert rig.glass == honest.glass


def test_dying_cells_get_one_last_save_a_pause_and_no_more_play_or_writes():
    rig = Rig(f"{TURN}; press ok; battery 2.2")
    writes = rig.disk.writes
    rig.do("press ok; expect screen paused; expect notice warn.flat; battery 2.9")
    for button in ALL:
        rig.do(f"press {button}; expect screen paused; expect points 2; expect errors 0")
    rig.do("wait 70; expect notice warn.flat; expect seconds 59")
    assert rig.disk.writes == writes + 1
    rig.do(f"{NEW_CELLS}; expect screen paused; expect points 2; expect notice -")


def test_cells_that_die_in_a_turn_with_no_press_are_noticed_by_the_next_save():
    rig = Rig(f"{TURN}; battery 2; wait 4.5; expect notice warn.flat; expect screen paused")
    writes, seconds = rig.disk.writes, rig["seconds"]
    assert rig.do("wait 60").disk.writes == writes
    assert rig.do(NEW_CELLS)["seconds"] == seconds


@pytest.mark.parametrize("place", ["start", "start; press menu", f"{TURN}; wait 60", "power on"])
def test_what_new_cells_bring_back_is_what_the_dying_ones_last_showed(place):
    rig = Rig(f"{place}; battery 2; press ok ok right ok; wait 70; press deal ok right ok")
    assert rig["notice"] == "warn.flat"
    shown = saved_game.encode(rig.game), dict(vars(rig.app.table.settings))
    assert (saved_game.encode(rig.do(NEW_CELLS).game), vars(rig.app.table.settings)) == shown


def test_switched_on_with_dead_cells_it_writes_nothing_at_all(monkeypatch):
    rig = Rig("start; power off")
    rig.disk.files[paths.GAME] = b"damaged"
    writes = rig.disk.writes
    rig.do("battery 2.1; power on; press ok; expect screen welcome; expect notice warn.flat")
    monkeypatch.setattr(App, "_press", lambda *_: 1 / 0)
    assert rig.do("press ok").disk.writes == writes


def test_the_self_test_works_on_dead_cells_and_shows_their_voltage():
    rig = Rig("set language en; battery 2.1; hold ok; power on; release ok")
    assert "Batteries: 2.1 V" in rig.shown()
    rig.do("press menu menu; expect screen welcome")


@pytest.mark.parametrize("relief", ["usb on", "battery 4.2"])
def test_play_goes_on_after_usb_or_a_dip_that_passes(relief):
    rig = Rig(f"{TURN}; battery 2; press ok ok; expect notice warn.flat")
    rig.do(f"{relief}; press menu ok; expect notice -; power off; power on; expect points 2")


def test_a_clone_whose_gauge_pin_floats_is_not_taken_for_flat():
    rig = Rig()
    rig.wires.gauge_floats = True
    rig.do(f"{TURN}; press ok ok; expect notice -; power off; power on; expect points 2")
    assert rig.app.ui.health.millivolts is None


@pytest.mark.parametrize("volts", [1.9, 2.3, 4.5, 5.5])
def test_a_real_divider_is_never_taken_for_a_floating_pin(volts):
    rig = Rig(f"battery {volts}; start")
    assert rig.app.ui.health.millivolts == pytest.approx(volts * 1000, abs=5)


SAVED_ON = ["power on", "start", TURN, f"{TURN}; wait 60", f"{TURN}; wait 60; press deal"]


@pytest.mark.parametrize("place", [*SAVED_ON, f"set length 10; {SAVED_ON[-1]}{' right' * 19} ok"])
def test_any_button_can_go_down_at_any_instant_of_a_start(place):
    rig = Rig(f"{place}; wait 1; power off")
    files, gadget, taken = dict(rig.disk.files), rig.gadget, set()
    rig.wires.open_us = 6000
    for number, button in enumerate(ALL):
        for ms in range(202 + number, 290, 8):  # the panel's reset comes first
            rig.disk.files = dict(files)
            gadget.move_button(button, True, gadget.now + ms)
            gadget.move_button(button, False, gadget.now + ms + 50)
            gadget.power_on()
            gadget.run_until(gadget.now + 150)
            taken.add(gadget.app.touched)
            assert gadget.faults() == []
            gadget.power_off()
    assert taken == {False, True}, "some came before the first picture, and some after"


@pytest.mark.parametrize("button", ALL)
def test_a_press_that_gets_in_before_the_first_drawing_is_taken(button):
    rig = Rig("start")
    app = App(rig.board)
    rig.board.buttons.put(button, rig.board.clock._ticks)
    app.step()
    assert app.last_press[0] == button and rig.shows_its_frame()


def test_a_board_that_cannot_read_its_supply_never_claims_dead_cells():
    Rig(
        "battery 0.09; start; press ok; wait 3; press ok; expect notice -; power off;"
        "power on; expect points 1"
    )


def test_a_save_does_not_stretch_a_tune():
    for erase_ms, tunes in real_runtime.run("tunes.py").items():
        for name, lengths in tunes.items():
            written = sum(ms for _, ms in TUNES[name][1])
            assert max(lengths) == pytest.approx(written, abs=1), (erase_ms, name)
            if erase_ms == "45":
                assert min(lengths) == pytest.approx(written, abs=1), name


def test_ctrl_c_in_a_save_costs_no_game():
    assert set(real_runtime.run("ctrl_c.py")) == {"whole"}
