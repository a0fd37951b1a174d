"""What a real board does that an ideal one would not."""

import pytest

import real_runtime
from smiltis import paths
from smiltis.app.loop import App
from smiltis.app.sounds import TUNES
from smiltis_sim.board.oled import Oled
from support import Rig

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


@pytest.mark.parametrize("cold_reads", [1, 2, 1000])
def test_an_sh1106_that_answers_as_an_ssd1306_gets_a_readable_menu(cold_reads):
    honest, rig = Rig(), Rig()
    honest.wires.i2c.oled, rig.wires.i2c.oled = Oled("SH1106"), Oled("SH1106")
    rig.wires.i2c.oled.cold_reads = cold_reads
    for each in (honest, rig):
        each.do("power on; press menu right")
    assert rig.glass[:126] == bytes(rig.board.display.frame[2:128])
    assert rig.glass == honest.glass


def test_dying_cells_get_one_last_save_a_notice_and_no_more_writes():
    rig = Rig("start; press ok; wait 3; press ok; battery 2.2")
    writes = rig.disk.writes
    rig.do("press ok; expect notice warn.flat")
    assert rig.disk.writes == writes + 1
    rig.do("press ok; expect points 3; battery 2.9; wait 70; press ok ok menu; choose menu.sound")
    rig.do("wait 30; expect notice warn.flat")
    assert rig.disk.writes == writes + 1
    rig.do(f"{NEW_CELLS}; expect screen paused; expect points 2; expect notice -")


def test_cells_that_die_in_a_turn_with_no_press_are_noticed_by_the_next_save():
    rig = Rig("start; press ok; wait 3; battery 2; wait 4.5; expect notice warn.flat")
    writes = rig.disk.writes
    assert rig.do("wait 60").disk.writes == writes


def test_switched_on_with_dead_cells_it_writes_nothing_at_all(monkeypatch):
    rig = Rig("start; power off")
    rig.disk.files[paths.GAME] = b"damaged"
    writes = rig.disk.writes
    rig.do(
        "battery 2.1; power on; press ok ok; wait 3; press ok; expect points 1;"
        "expect notice warn.flat"
    )
    monkeypatch.setattr(App, "_press", lambda *_: 1 / 0)
    assert rig.do("press ok").disk.writes == writes


@pytest.mark.parametrize("relief", ["usb on", "battery 4.2"])
def test_saving_goes_on_after_usb_or_a_dip_that_passes(relief):
    rig = Rig("start; press ok; wait 3; battery 2; press ok ok ok; expect notice warn.flat")
    rig.do(f"{relief}; press ok; expect notice -; power off; power on; expect points 4")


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
