"""An evening at the table, by its buttons: people come and go, and the power with them."""

import pytest

from promises import RELEASES, gadget_files
from smiltis import paths
from smiltis.table import pack_files
from smiltis.ui.game_length import LENGTHS
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from support import Rig

CUT = "power off; power on"
CHANGE = "press menu; choose menu.game"
PAUSE = "press ok; wait 3; press ok ok ok menu"


def turn(points):
    return "press ok; wait 64; press deal; wait 1; press" + " right" * points + " ok; wait 1"


def table(settings=""):
    return Rig(f"set length 10; {settings}; start")


def test_one_team_goes_from_a_new_gadget_to_a_record_that_lasts():
    rig = Rig("power on; press left deal deal ok; expect record -")
    rig.do(f"{turn(10)}; {turn(10)}; {turn(10)}; expect screen won; expect record 3")
    rig.do(f"press menu; choose menu.new-game; {CUT}; press ok; expect record 3")
    rig.do(f"{turn(30)}; expect record 1; press undo; expect screen summary; expect record 3")
    rig.do("press menu; choose menu.teams menu.clear-record; press right ok menu; expect record -")


def test_a_team_joins_in_mid_turn_and_stays_for_the_rematch():
    rig = table().do(f"{turn(6)}; {turn(4)}; {PAUSE} right; choose menu.game menu.who menu.join")
    rig.do(f"expect notice joined; {CUT}; expect positions 3 2 2; expect points 3")
    rig.do("press right; choose menu.game menu.end-turn; press right ok; expect screen summary")
    rig.do(f"wait 1; press ok; wait 1; {turn(0)}; expect team 3; {turn(20)}; expect wins 0 0 1")
    rig.do("press ok; expect positions 0 0 0; expect team 2; expect wins 0 0 1")


def test_the_number_of_teams_leads_to_who_plays_and_undo_takes_a_joining_back():
    rig = table().do(f"{turn(6)}; press menu; choose menu.teams menu.who menu.join")
    rig.do("expect positions 3 0 0; press undo; expect notice undone.change; expect positions 3 0")
    assert rig.do(CUT).app.table.settings.teams == 2


@pytest.mark.parametrize(
    "change",
    [
        "menu.teams menu.team-count; press left ok",
        "menu.board menu.length; press right ok",
        "menu.board menu.pattern; press right ok",
        "menu.board menu.finish",
        "menu.board menu.board",
    ],
)
def test_taking_back_a_win_brings_back_that_game_s_teams_and_board(change):
    rig = table().do(f"{CHANGE} menu.pawns team.2; press right ok menu; {turn(20)}")
    played = dict(vars(rig.app.table.settings))
    rig.do(f"press menu; choose {change}; press menu; expect screen won; wait 1")
    assert vars(rig.app.table.settings) != played
    changed = {path: rig.disk.files[path] for path in paths.SETTINGS}
    assert vars(rig.do("press undo; expect screen summary").app.table.settings) == played
    assert vars(rig.do(CUT).app.table.settings) == played
    rig.do("power off").disk.files.update(changed)  # as if it had gone between the two saves
    assert vars(rig.do("power on").app.table.settings) == played


def test_a_team_sits_out_and_comes_back_to_its_space():
    rig = table("set teams 3").do(f"{turn(6)}; {turn(2)}; {turn(4)}")
    rig.do(
        f"{CHANGE} menu.who team.1; press undo; {CUT}; expect team 2; {turn(0)}; {turn(0)};"
        "expect team 2"
    )
    rig.do(f"{CHANGE} menu.who team.1; press menu; {turn(0)}; {turn(0)}")
    rig.do("expect team 1; expect positions 3 1 2")


def test_a_pawn_moved_by_hand_brings_its_space_s_mode():
    rig = table().do(f"{CHANGE} menu.pawns team.1; press right right undo; expect positions 0 0")
    rig.do(f"press ok right right menu; {CUT}; expect positions 2 0; expect mode 3")


def test_the_last_round_survives_a_cut():
    rig = table().do(f"{turn(6)}; {CHANGE} menu.last-round; {CUT}; {turn(2)}")
    rig.do("expect screen won; expect winner 1; expect positions 3 1")


def test_the_tally_lasts_until_it_is_cleared():
    rig = table().do(f"{turn(20)}; press ok; wait 1; {turn(20)}; {CUT}; expect wins 1 1")
    rig.do("press ok undo; expect screen won; expect wins 1 1")
    rig.do(f"press menu; choose menu.new-game; {CUT}; expect screen welcome; expect wins 1 1")
    rig.do("press right left ok; expect wins 1 1; press menu; choose menu.teams menu.clear-wins")
    rig.do(f"press right ok menu; {CUT}; expect wins 0 0; {turn(20)}; expect wins 1 0")
    rig.do("press menu; choose menu.teams menu.team-count; press right menu ok; expect wins 1 0 0")


def test_a_change_of_board_shows_the_results_of_the_game_that_it_ends():
    rig = table().do(f"{turn(6)}; press menu; choose menu.board menu.length; press right ok")
    rig.do("expect screen results; press ok; expect screen menu; press menu; expect screen welcome")


def test_the_first_screen_steps_round_three_lengths_with_their_minutes():
    rig, seen = Rig("set language en; power on"), []
    for _ in LENGTHS:
        lengths = rig.do("press deal").described()["length"]["choices"]
        seen += [f"↻ {each['text']} {each['note']}" for each in lengths if each["chosen"]]
        assert seen[-1] in rig.shown()
    assert seen == ["↻ Long game ~55 min", "↻ Short game ~20 min", "↻ Usual game ~35 min"]


def test_a_handicap_shows_the_time_that_it_really_gives():
    rig = Rig("set language en; set seconds 30; set handicaps -45 15; start")
    rig.do("press menu; choose menu.time")
    said = [rig.do("press right").said().split("|")[1] for _ in range(2)]
    assert said == ["Team ● −45 10 s", "Team ▲ +15 45 s"]


def test_undo_puts_the_old_value_back():
    rig = Rig("power on; press menu; choose menu.time menu.seconds")
    assert rig.do(f"press right right undo; {CUT}").app.table.settings.seconds == 60


def test_stepping_through_the_languages_opens_only_the_one_that_is_kept(monkeypatch):
    packs = BUILT_IN_PACKS | {"xx.pack": BUILT_IN_PACKS["lv.pack"]}
    rig, opened = Rig("power on; press menu; choose menu.language", packs=packs), []
    open_pack = pack_files.open_pack
    monkeypatch.setattr(
        pack_files, "open_pack", lambda code: opened.append(code) or open_pack(code)
    )
    said = rig.do("press right right right right").said().split("|")[1]
    assert (said, opened) == ("Valoda/Lang. English", [])
    assert (rig.do("press ok").app.table.pack.code, opened) == ("en", ["en"])


def test_each_team_is_dealt_by_its_own_level():
    rig, levels = table("set levels hard easy"), []
    for _ in range(2):
        levels.append(rig.do("press ok; wait 3").game.deck.level)
        rig.do("wait 61; press deal; wait 1; press ok; wait 1")
    assert levels == ["hard", "easy"]


def test_the_menu_says_that_a_pack_of_the_first_release_has_no_levels(tmp_path):
    (path := tmp_path / "lv.pack").write_bytes(gadget_files(RELEASES[0])["/smiltis/packs/lv.pack"])
    rig = Rig("power on; press menu; choose menu.dealing", packs={"lv.pack": str(path)})
    assert rig.do("choose no.levels")["notice"] == "no.levels"


def test_a_team_that_joins_starts_from_the_defaults():
    rig = table("set players 5; set levels easy; set handicaps 30")
    settings = rig.do(f"{CHANGE} menu.who menu.join; {CUT}").app.table.settings
    assert [each[:3] for each in (settings.players, settings.levels, settings.handicaps)] == [
        [5, 5, 2],
        ["easy", "easy", "normal"],
        [30, 30, 0],
    ]


def test_so_does_one_that_is_added_on_the_first_screen_after_a_game_without_it():
    rig = table("set levels easy").do(f"{turn(20)}; press menu; choose menu.new-game; {CUT}")
    assert rig.do("press right").app.table.settings.levels[:3] == ["easy", "easy", "normal"]


def test_a_new_board_keeps_a_rematch_s_starter_and_undo_takes_it_back():
    rig = table("set teams 3").do(f"{turn(20)}; press ok; wait 1; press menu")
    rig.do("choose menu.board menu.length; press right ok menu; expect screen ready; expect team 2")
    assert (rig.game.length, rig.game.starter) == (11, 1)
    assert rig.do("press undo; expect team 2").app.table.settings.length == rig.game.length == 10
    rig.do(f"press menu; choose menu.board menu.finish; {CUT}; expect team 2")
    assert rig.game.finishes_round


def test_sitting_out_asks_first_if_it_would_end_the_game():
    rig = table().do(f"{turn(6)}; {CHANGE} menu.last-round menu.who team.2; expect screen question")
    rig.do("press ok menu; expect screen ready; expect team 2")
    rig.do(f"{CHANGE} menu.who team.2; press right ok; expect winner 1; expect wins 1 0")
    rig.do("press undo; expect screen ready; expect team 2; expect wins 0 0")


def test_who_plays_is_settled_when_its_page_is_left():
    rig = table().do(f"{CHANGE} menu.who team.1; expect team 1; press undo; expect team 2")
    rig.do("choose menu.who team.1; press menu; expect team 1; press undo; expect notice no.undo")


def test_a_sandglass_turn_is_followed_by_no_move_but_a_move_of_0_is_told():
    for mode, told in (("left", False), ("right", True)):
        rig = Rig(f"set language en; set board printed; start; press {mode} ok; wait 3")
        rig.do(f"press ok error; wait 61; press deal; wait 1; press ok; {CUT}")
        assert ("moves 0" in rig.said()) == told


def test_the_headline_of_a_game_alone_tells_the_truth():
    rig = table("set language en; set teams 1").do(turn(20))
    assert rig.said() == "New record!|Turns used: 1"
    rig.do(f"press ok; {turn(2)}; {turn(20)}; {CUT}")
    assert rig.said() == "Record stands|Turns 2, record 1"
    rig.do("press menu; choose menu.teams menu.clear-record; press right ok menu")
    assert rig.said() == "Finished!|Turns used: 2"
    rig.do(f"press ok; {CHANGE} menu.pawns team.1; press left menu; {turn(2)}")
    assert rig.said() == "Finished!|Turns used: 1|Changed, so no record"


def test_clearing_a_record_leaves_those_on_other_terms():
    rig = table("set teams 1").do(f"{turn(20)}; press ok menu; choose menu.time menu.seconds")
    rig.do(f"press left menu; {turn(20)}; press menu; choose menu.teams menu.clear-record")
    assert rig.do("press right ok").app.table.evening.records == ((10, 60, 1, 1),)


def test_spaces_past_the_finish_are_shown():
    rig = table("set language en; set finish round").do(f"{turn(22)}; press ok; wait 64")
    assert "▲ 0 → 10" in rig.do("press deal; wait 1; press" + " right" * 20).shown()
    assert "Past ⚑:  ●+1 ▲+0" in rig.do("press ok").shown()
    assert ([11, 10], 10, 0) in rig.shown()
    assert (("●", 1, 11, 22, 0, 22), True) in rig.do("press right").shown()


@pytest.mark.parametrize(("team", "presses"), [(1, "ok"), (2, "right ok")])
def test_a_team_is_made_easy_in_six_presses_on_a_page_with_its_size_and_time(team, presses):
    rig = Rig(f"power on; press bonus {presses} ok left ok")
    rig.do("choose menu.size; press right ok right ok right ok")
    settings = rig.app.table.settings
    chosen = [each[team - 1] for each in (settings.levels, settings.players, settings.handicaps)]
    assert (chosen, settings.levels.count("easy")) == (["easy", 3, 5], 1)
