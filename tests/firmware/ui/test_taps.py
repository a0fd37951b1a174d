"""A finger on the page's table view: the scenario command `pick`."""

import pytest

from smiltis_sim.replay import replay
from smiltis_sim.text_file import InputError
from support import Rig, parse

CUT = "wait 0.5; power off; power on"
PASSWORDS = "set language en; deck B R E A D S T; start; press ok; wait 3"
CHAINS = "set board printed; deck S T P A E R; start; pick mode 3; press ok; wait 3"
SUMMARY = CHAINS + "; press ok ok right ok; wait 62; press error"


def pick_line(rig, label):
    row = next(row for row in rig.described()["rows"] if row["label"].startswith(label))
    return rig.do("pick " + row["tap"])


def pick_value(rig, text):
    (values,) = [row["choices"] for row in rig.described()["rows"] if row["choices"]]
    return rig.do("pick " + next(value["tap"] for value in values if value["text"] == text))


def test_a_card_is_marked_in_one_step_of_undo():
    rig = Rig(PASSWORDS).do("press ok; pick card 4; pick card 4; press undo")
    assert (rig.game.turn.marker, rig["notice"], rig["points"]) == (0, "undone.marker", "1")
    rig.do("pick card 4; press deal; expect cards B R E S D")


def test_a_tap_follows_the_press_of_the_same_moment():
    Rig(PASSWORDS).do("press ok; touch deal; pick card 5; expect cards S R E A D")


def test_a_card_is_laid_at_any_open_place_and_at_no_other():
    rig = Rig(CHAINS).do("pick add 1; expect notice no.use; pick stand 2; press ok")
    rig.do("pick stand 2; expect notice no.use; pick cover 1; press ok; expect chains P T")
    rig.do("pick add 2; pick cover 2; press undo ok; expect chains P TA; expect points 3")


def test_quick_taps_all_count_also_while_slaps_are_ignored():
    rig = Rig(SUMMARY).do("pick error; pick error; pick error; pick deal; expect errors 2")
    rig.do("press undo; expect errors 3")


def test_a_tap_acts_on_a_panel_that_has_gone_dark():
    rig = Rig("power on; wait 400; pick teams 5")
    assert rig.app.table.settings.teams == 5
    assert any(rig.do("wait 0.1").glass)


def test_a_tap_is_saved_and_is_refused_on_flat_cells():
    rig = Rig(PASSWORDS).do(f"pick card 3; {CUT}")
    assert rig.game.turn.marker == 2
    rig = Rig(SUMMARY).do("battery 2.2; press right; wait 1; pick strike 1; pick error")
    rig.do("expect errors 0; expect notice warn.flat; battery 4; pick strike 1; expect errors 1")


def test_a_word_is_struck_from_the_summary_or_the_review_in_one_step():
    rig = Rig(SUMMARY).do("expect points 4; pick strike 3; expect points 2; expect errors 1")
    rig.do("pick strike 3; expect notice no.struck; press undo; expect points 4; expect errors 0")
    rig.do("pick word 2; expect screen review; expect cards S P; pick word 1; expect cards S")
    rig.do("pick strike 2; expect screen summary; expect points 3; press undo; expect points 4")


def test_a_game_is_set_up_on_the_first_screen():
    rig = Rig(f"power on; pick teams 3; pick length 15; pick seconds 45; pick child 2; {CUT}")
    settings = rig.app.table.settings
    assert (settings.teams, settings.length, settings.seconds) == (3, 15, 45)
    assert settings.levels[:3] == ["normal", "easy", "normal"]
    assert rig.do("pick child 2; pick teams 7; expect notice no.use").app.table.settings.teams == 3
    assert settings.levels[1] == "normal"


def test_a_line_opens_and_shuts_and_a_value_is_confirmed():
    rig = pick_line(Rig("set language en; set seconds 47; power on; pick menu"), "Time")
    pick_line(pick_line(rig, "A turn"), "A turn")
    assert not any(row["choices"] for row in rig.described()["rows"])
    pick_line(rig, "A turn").do("press right")  # which the tap on another line cancels
    pick_value(pick_line(rig, "Team ▲"), "62 s")
    settings = rig.do(CUT).app.table.settings
    assert (settings.seconds, settings.handicaps[1]) == (47, 15)


def test_a_pawn_is_moved_in_one_step_and_a_question_is_answered():
    rig = Rig("set language en; start; pick menu")
    for label in ("Change this game", "Move a pawn", "Team ▲"):
        pick_line(rig, label)
    pick_value(rig, "17").do("pick menu; expect positions 0 17; pick menu")
    pick_line(rig, "End the game").do("pick no; pick menu; press undo; expect positions 0 0")
    Rig(PASSWORDS).do("press ok menu left; pick yes; expect screen ready")


def test_a_new_game_after_a_win_keeps_the_tally():
    rig = Rig("set length 10; start; press ok; wait 64; press error" + " right" * 19 + " ok")
    rig.do(f"expect screen won; pick new-game; {CUT}; expect screen welcome; expect wins 1 0")


def test_taps_replay_on_micropython():
    more = "; pick word 2; pick strike 2; pick menu; pick line 4; pick value 2; expect points 3"
    outcome = replay(parse(SUMMARY + more), "micropython")
    assert (outcome.failed, outcome.faults, len(outcome.checks)) == (None, [], 1)


@pytest.mark.parametrize("line", ["pick", "pick card two", "pick 2", "pick card 2 3"])
def test_a_malformed_pick_is_named(line):
    with pytest.raises(InputError, match="pick (needs|takes)"):
        parse("start;" + line)
