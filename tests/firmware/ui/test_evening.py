"""An evening at the table, by its buttons: people come and go, and the power with them."""

import pytest

from promises import RELEASES, gadget_files
from smiltis import paths
from smiltis.rules.cards import letters
from smiltis.rules.modes import MODES
from smiltis.rules.race import Race
from smiltis.rules.settings import LENGTHS, SETTINGS
from smiltis.table import pack_files
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from support import PACKS, Rig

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


def test_a_race_knows_every_setting_that_is_fixed_in_it():
    settings = table().app.table.settings
    fixed = {row.name: getattr(settings, row.name) for row in SETTINGS if row.fixed}
    assert dict(Race(settings).fixed_settings()) == fixed


def test_a_team_sits_out_and_comes_back_to_its_space():
    rig = table("set teams 3").do(f"{turn(6)}; {turn(2)}; {turn(4)}")
    rig.do(f"{CHANGE} menu.who team.1; {CUT}; expect team 2; {turn(0)}; {turn(0)}; expect team 2")
    rig.do(f"{CHANGE} menu.who team.1; press menu; {turn(0)}; {turn(0)}")
    rig.do("expect team 1; expect positions 3 1 2")


def test_a_pawn_moved_by_hand_brings_its_space_s_mode():
    rig = table().do(f"{CHANGE} menu.pawns team.1; press right right undo; expect positions 0 0")
    rig.do(f"press ok right right menu; {CUT}; expect positions 2 0; expect mode 3")


def test_the_last_round_survives_a_cut():
    rig = table().do(f"{turn(6)}; {CHANGE} menu.last-round; {CUT}; {turn(2)}")
    rig.do("expect screen won; expect winner 1; expect positions 3 1")


def test_the_tally_lasts_until_it_is_cleared_or_other_teams_start():
    rig = table().do(f"{turn(20)}; press ok; wait 1; {turn(20)}; {CUT}; expect wins 1 1")
    rig.do("press ok undo; expect screen won; expect wins 1 1")
    rig.do(f"press menu; choose menu.new-game; {CUT}; expect screen welcome; expect wins 1 1")
    rig.do("press right left ok; expect wins 1 1; press menu; choose menu.teams menu.clear-wins")
    rig.do(f"press right ok menu; {CUT}; expect wins 0 0; {turn(20)}; expect wins 1 0")
    rig.do("press menu; choose menu.teams menu.team-count; press right menu ok; expect wins 0 0 0")


def test_a_change_of_board_shows_the_results_of_the_game_that_it_ends():
    rig = table().do(f"{turn(6)}; press menu; choose menu.board menu.length; press right ok")
    rig.do("expect screen results; press ok; expect screen menu; press menu; expect screen welcome")


def test_the_first_screen_steps_round_three_lengths_with_their_minutes():
    rig, seen = Rig("set language en; power on"), []
    for _ in LENGTHS:
        seen.append(rig.do("press deal").app.ui.describe()[2][1])
    assert seen == ["↻ Long game ~55 min", "↻ Short game ~20 min", "↻ Usual game ~35 min"]


def test_a_handicap_shows_the_time_that_it_really_gives():
    rig = Rig("set language en; set seconds 30; set handicaps -45 15; start")
    rig.do("press menu; choose menu.time")
    said = [rig.do("press right").app.ui.describe()[1][1] for _ in range(2)]
    assert said == ["Team ● −45 10 s", "Team ▲ +15 45 s"]


def test_undo_puts_the_old_value_back():
    rig = Rig("power on; press menu; choose menu.time menu.seconds")
    assert rig.do(f"press right right undo; {CUT}").app.table.settings.seconds == 60


def test_stepping_through_the_languages_opens_only_the_one_that_is_kept():
    packs = BUILT_IN_PACKS | {"xx.pack": BUILT_IN_PACKS["lv.pack"]}
    rig, opened = Rig("power on; press menu; choose menu.language", packs=packs), []
    rig.app.table._open_pack = lambda code: opened.append(code) or pack_files.open_pack(code)
    said = rig.do("press right right right right").app.ui.describe()[1][1]
    assert (said, opened) == ("Valoda/Lang. English", [])
    assert (rig.do("press ok").app.table.pack.code, opened) == ("en", ["en"])


@pytest.mark.parametrize("mode", ["", "right", "right right"])
def test_an_easy_team_gets_a_word_in_the_pause_and_never_the_same_one(mode):
    rig = table("set levels easy normal; set board printed").do(f"press {mode} ok; wait 3")
    rig.do("press menu")
    words = [rig.do("press bonus").app.ui.describe()[1][1] for _ in range(5)]
    spelled = [bytes(map(PACKS["lv"].lower_case.index, word)) for word in words]
    clue = letters(rig.game.turn.marked_clue())
    assert MODES[rig.game.mode].fitting(spelled, clue) == spelled
    assert len(set(words)) == 5
    assert words[-1] not in str(rig.do("press menu menu").app.ui.describe())
    rig.do("press menu; wait 62; press deal; wait 1; press ok; wait 1; press ok; wait 3")
    rig.do("press menu bonus; expect team 2; expect notice no.paused")


def test_each_team_is_dealt_by_its_own_level():
    rig, levels = table("set levels hard easy"), []
    for _ in range(2):
        levels.append(rig.do("press ok; wait 3").game.deck.level)
        rig.do("wait 61; press deal; wait 1; press ok; wait 1")
    assert levels == ["hard", "easy"]


def test_a_summary_keeps_its_words_through_undo_and_the_next_shows_others():
    rig = table("deck K A S T E").do("press ok; wait 64; press deal; wait 1")
    first = rig.app.table.suggestions().found()
    assert rig.do("press ok undo").app.table.suggestions().found() == first
    rig.do("wait 1; press ok; wait 1; press ok; wait 64; press deal")
    second = rig.app.table.suggestions().found()
    assert first and second and not set(first) & set(second)


def test_the_menu_says_that_a_pack_of_the_first_release_has_no_levels(tmp_path):
    (path := tmp_path / "lv.pack").write_bytes(gadget_files(RELEASES[0])["/smiltis/packs/lv.pack"])
    rig = Rig("power on; press menu; choose menu.dealing", packs={"lv.pack": str(path)})
    assert rig.do("choose no.levels")["notice"] == "no.levels"
