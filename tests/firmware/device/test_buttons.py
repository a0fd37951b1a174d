"""Contacts that bounce, stick or move at a bad moment."""

import pytest

import real_runtime
from on_micropython.merging import share_erase
from smiltis.device.wiring import HANDHELD
from support import Rig

MODE_2 = "set board printed; set dealing blind; start; press right ok; wait 3"
LONG_BOUNCES = [(0,), (0, 19_000, 20_000), (0, 100, 20_000), tuple(range(0, 20_001, 1000))]


def deals(rig):
    return len(rig.game.deck.used) // 3


@pytest.mark.parametrize("bounce", LONG_BOUNCES)
@pytest.mark.parametrize("held_ms", [21, 30, 50, 75, 400])
def test_bounce_of_20_ms_on_press_and_release_is_one_press(bounce, held_ms):
    rig = Rig(MODE_2)
    rig.wires.bounce_us = bounce
    rig.gadget.move_button("deal", True, rig.player.ms + 10)
    rig.gadget.move_button("deal", False, rig.player.ms + 10 + held_ms)
    assert deals(rig.do("wait 1")) == 1


@pytest.mark.parametrize("bounce", LONG_BOUNCES)
def test_ten_presses_a_second_are_ten(bounce):
    rig = Rig(MODE_2)
    rig.wires.bounce_us = bounce
    assert deals(rig.do("tap" + " deal" * 10)) == 10


def test_a_press_acts_as_the_button_goes_down():
    rig = Rig(MODE_2)
    rig.gadget.move_button("deal", True, rig.player.ms + 10)
    assert deals(rig.do("wait 0.011")) == 1


def test_a_stuck_button_counts_once_and_blocks_no_other():
    rig = Rig(MODE_2 + "; hold error; press ok ok; wait 20")
    assert (rig["points"], rig["errors"]) == ("2", "1")


def test_all_buttons_at_once_all_count():
    rig = Rig(MODE_2)
    for button in ("ok", "error", "deal"):
        rig.gadget.move_button(button, True, rig.player.ms + 10)
    assert (rig.do("wait 1")["points"], rig["errors"], deals(rig)) == ("1", "1", 2)


def test_a_tap_at_any_moment_of_a_400_ms_erase_counts_once():
    figures = real_runtime.run("during_erase.py")
    assert figures == {"cases": 642, "wrong": [], "complaints": []}


def test_an_edge_just_before_the_sleep_does_not_wait_it_out():
    rig = Rig("start; wait 1")
    rig.wires.bounce_us = (0,)
    rig.wires.move_contact(13, True, rig.wires.now + 100)
    rig.board.rest(50_000)
    assert rig.wires.wake_at is None
    assert rig.board.buttons.waiting()


def test_only_pull_ups_and_hard_handlers_are_used():
    rig = Rig("start; press ok; wait 3; press error deal left right bonus undo menu")
    assert (
        rig.wires.pulled_up >= set(rig.wires.handlers) - {HANDHELD.usb_sense} == set(range(6, 14))
    )
    assert rig.wires.complaints == []


@pytest.mark.parametrize("button", ["error", "deal", "left", "right", "bonus", "undo", "menu"])
def test_a_button_stuck_at_power_on_does_not_stop_a_game(button):
    rig = Rig(f"hold {button}; power on; wait 10.2; press ok ok; wait 3; press ok")
    assert (rig["screen"], rig["points"], rig["errors"]) == ("turn", "1", "0")


def test_ok_held_at_power_on_opens_the_self_test_which_menu_leaves():
    rig = Rig("set sound off; hold ok; power on; expect screen self-test; wait 2.5")
    assert rig.app.ui.screen._stuck == "✓"
    assert rig.do("press bonus").wires.i2c.oled.inverted
    assert any(hertz for _, hertz in rig.wires.tones), "it beeps though the sound is off"
    rig.do("press menu; expect screen self-test; press menu; expect screen welcome")
    assert not rig.wires.i2c.oled.inverted


def test_the_self_test_ends_by_itself_and_leaves_the_game_alone():
    rig = Rig(
        "start; press ok; wait 3; press ok; power off; hold ok; power on; press error deal; wait 29"
    )
    rig.do(
        "expect screen self-test; wait 1; expect screen paused; expect points 1; expect errors 0"
    )


def test_menu_held_at_power_on_leaves_usb_ten_seconds(capsys):
    rig = Rig("hold menu; power on; release menu; press ok; wait 9.1")
    assert (rig.app, rig.wires.slept_us) == (None, 0)
    assert "Ctrl-C" in capsys.readouterr().out
    assert rig.do("wait 0.4")["screen"] == "welcome"


def test_a_release_that_hides_in_a_burst_stretched_by_a_write_is_no_second_press():
    rig = Rig(MODE_2 + "; wait 0.2")
    rig.wires.bounce_us = (0, 19_000, 20_000)
    rig.gadget.move_button("deal", True, rig.gadget.now + 1)
    rig.gadget.move_button("deal", False, rig.gadget.now + 41)
    rig.wires.spend(18_000)
    rig.board.buttons.begin_write()
    rig.wires.spend(4000)
    rig.board.buttons.end_write()
    assert deals(rig.do("wait 1")) == 1


def presses_seen(rig, presses, erase):
    """Of one button, with no app running. Times are from when a write is due.
    Also returns the times that its erase really had."""
    wires, buttons, zero = rig.wires, rig.board.buttons, rig.wires.now + 500_000
    for press in presses:
        for ms, closed in zip(press, (True, False), strict=True):
            wires.move_contact(13, closed, zero + ms * 1000)
    wires.spend(zero - wires.now)
    waited = buttons.settling()
    wires.spend(waited * 1000)
    buttons.begin_write()
    wires.spend(erase[0] * 1000)
    wires.masked = True
    wires.spend((erase[1] - erase[0]) * 1000)
    wires.unmask()
    wires.spend(2000)
    buttons.end_write()
    wires.spend(700_000)
    seen = len(list(iter(lambda: buttons.waiting() and buttons.take(), False)))
    return seen, (erase[0] + waited, erase[1] + waited)


@pytest.mark.parametrize("bounce", [*LONG_BOUNCES, (0, 2000, 7000, 13_000, 20_000)])
@pytest.mark.parametrize("erase", [(0, 45), (6, 51), (6, 406)])
def test_a_repeat_is_lost_only_if_it_shares_an_erase_with_the_press_before(bounce, erase):
    rig = Rig("start; wait 1")
    rig.wires.bounce_us = bounce
    for held, gap in ((40, 100), (50, 100), (150, 200), (50, 330)):
        for down in range(-gap - 70, erase[1] + 30, 3):
            first, again = (down, down + held), down + gap
            seen, real = presses_seen(rig, [first, (again, again + 40)], erase)
            assert 2 - share_erase(first, again, real) <= seen <= 2, (first, again)


def test_a_button_let_go_and_pressed_again_in_one_erase_counts_twice():
    rig = Rig("start; wait 1")
    assert presses_seen(rig, [(-75, 10), (30, 110)], (6, 51))[0] == 2


def test_a_save_waits_once_for_a_contact_that_may_still_bounce():
    rig = Rig(MODE_2 + "; wait 0.2")
    start, saved = rig.gadget.now + 10, rig.disk.files["/data/game/save"]
    for button, down, ms in (("deal", True, 0), ("deal", False, 60), ("left", True, 75)):
        rig.gadget.move_button(button, down, start + ms)
    rig.gadget.run_until(start + 80)
    assert rig.disk.files["/data/game/save"] == saved
    rig.gadget.run_until(start + 92)
    assert rig.disk.files["/data/game/save"] != saved
