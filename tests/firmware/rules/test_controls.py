"""The controls of a new gadget: the countdown, the presses that are ignored, and the marker."""

import pytest

from smiltis.app.sounds import TUNES
from smiltis.rules.chains import PLACES
from support import Rig, parse

GO = "press ok; wait 2.5"
TURN = f"deck K A S T E L I P O R; start; {GO}"


def test_two_quick_presses_on_the_first_screen_reach_the_countdown():
    Rig("power on; tap ok ok; expect screen countdown; wait 3; expect screen turn")


def test_the_countdown_sounds_three_times_and_the_turn_then_has_all_its_time():
    rig = Rig("set seconds 15; start; press ok; expect cards -; wait 19")
    start, (count, _), (go, _) = rig.wires.tones[0][0], TUNES["count"][1][0], TUNES["start"][1][0]
    times = [(round(ms - start, -2), hertz) for ms, hertz in rig.wires.tones if hertz]
    assert times[:4] == [(0, count), (1000, count), (2000, count), (3000, go)]
    assert (18_000, TUNES["time-up"][1][0][0]) in times


@pytest.mark.parametrize("way_out", ["press undo", "press menu", "power off; power on"])
def test_leaving_the_countdown_changes_nothing(way_out):
    rig, straight = (Rig("set board printed; start; press right") for _ in range(2))
    rig.do(f"press ok; {way_out}; wait 4; expect screen ready; expect mode 2")
    assert rig.do(GO)["cards"] == straight.do(GO)["cards"]


@pytest.mark.parametrize("button", ["ok", "error", "deal", "left", "right", "bonus"])
def test_the_countdown_refuses_other_buttons(button):
    Rig(f"start; press ok {button}; expect notice no.countdown; wait 1.9; expect points 0")


def test_undo_reaches_no_further_than_the_turn_s_start():
    Rig(f"{TURN}; press undo; expect screen turn; expect notice no.undo")


def test_hammering_counts_once_in_a_turn_and_steadily_elsewhere():
    hammer = "tap error; wait 0.1;" * 6
    rig = Rig(f"{TURN}; {hammer} expect errors 1; wait 61; press deal; wait 1")
    assert rig.do(hammer)["errors"] == "4"
    assert rig.do("tap undo; wait 0.1;" * 4)["errors"] == "2"


def test_at_the_bell_deal_is_ignored_and_later_it_answers():
    rig = Rig(f"{TURN}; wait 60.1; tap deal; expect screen last-word; wait 0.4; tap deal")
    assert (rig["screen"], rig["errors"]) == ("summary", "0")


def test_a_mistake_at_the_bell_can_be_taken_back_there():
    Rig(f"{TURN}; wait 60.1; press error undo; expect screen last-word; expect errors 0")


def test_slaps_after_a_win_start_no_rematch_and_a_rematch_can_be_taken_back_to_its_summary():
    rig = Rig(f"set length 10; {TURN}; wait 61; press deal" + " right" * 19)
    rig.do("press ok ok ok; expect screen won; press ok; expect positions 0 0")
    rig.do(
        "press undo; expect notice undone.rematch; expect winner 1; press undo; expect points 19"
    )
    rig.do("press ok; wait 1; press undo undo; expect points 18")


def test_a_rematch_that_has_been_played_is_not_taken_back():
    rig = Rig(f"set length 10; {TURN}; wait 61; press deal" + " right" * 19 + " ok; wait 1")
    rig.do(f"press ok; {GO}; wait 61; press deal; wait 1; press ok undo; expect screen summary")


@pytest.mark.parametrize(
    ("presses", "place", "refused"),
    [
        ("left", (0, "stand"), True),
        ("right", (1, "stand"), False),
        ("deal", (0, "cover"), False),
        ("deal left", (0, "stand"), False),
        ("ok left", (0, "cover"), False),
        ("ok left deal", (0, "cover"), False),
        ("ok left left", (0, "add"), False),
        ("ok left right", (1, "add"), False),
        ("ok right left left", (1, "stand"), False),
        ("ok right left left deal", (1, "add"), False),
        ("ok right left left ok", (1, "add"), False),
        ("ok left undo", (0, "add"), False),
    ],
)
def test_the_marker_in_mode_3(presses, place, refused):
    rig = Rig(f"set board printed; start; press right right; {GO}; press {presses}")
    assert (PLACES[rig.game.turn.marker], rig["notice"] == "no.further") == (place, refused)


def held(rig, seconds):
    rig.do("press menu; choose menu.board menu.length")
    return rig.do(f"hold right; wait {seconds}").said().split()[-1]


def test_an_arrow_repeats_in_a_menu_until_it_is_let_go():
    rig = Rig("power on")
    assert held(rig, 1.4) == "40"
    assert (
        rig.do("release right; wait 2; press ok; power off; power on").app.table.settings.length
        == 40
    )


def test_a_stuck_arrow_stops_repeating_and_none_repeats_in_a_game():
    rig = Rig("power on")
    assert held(rig, 20) == rig.do("wait 31").said().split()[-1] != "30"
    Rig(f"{TURN}; wait 61; press deal; hold right; wait 3; expect points 1")


def test_a_file_plays_the_same_with_format_2_anywhere_or_without_it():
    def commands(text):
        return [command[1:] for command in parse(text).commands]

    assert commands("format 2; start; format 2; press ok") == commands("start; press ok")
    for text in ("format 1; start", "format 3; start"):
        with pytest.raises(Exception, match="only format 2"):
            parse(text)
