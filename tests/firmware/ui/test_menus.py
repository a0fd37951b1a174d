"""Changing settings, and what that does to a game."""

import pytest

from smiltis.rules.cards import spell
from support import Rig

ONE_TURN = "start; press ok; wait 3; press ok; wait 60; press deal; wait 1; press ok; wait 1"


def test_two_presses_of_ok_start_a_turn_with_the_defaults():
    rig = Rig("power on; press ok ok; wait 3; expect screen turn; expect mode 1; expect seconds 60")
    assert (rig["positions"], rig.game.length, rig.app.table.pack.code) == ("0 0", 30, "lv")


@pytest.mark.parametrize(
    ("lines", "name", "value"),
    [
        ("menu.language", "language", "en"),
        ("menu.teams menu.team-count; press left", "teams", 1),
        ("menu.teams team.2 menu.size; press right", "players", [2, 3, 2, 2, 2, 2]),
        ("menu.time menu.seconds; press right", "seconds", 65),
        ("menu.time team.1; press left", "handicaps", [-5, 0, 0, 0, 0, 0]),
        ("menu.board menu.board", "printed", True),
        ("menu.board menu.length; press left", "length", 29),
        ("menu.board menu.pattern; press right", "pattern", "1233"),
        ("menu.house house.foreign house.abbreviations", "allowed", ["abbreviations", "foreign"]),
        ("menu.dealing menu.dealing", "fair", False),
        ("menu.sound", "sound", False),
        ("menu.gadget menu.volume; press left", "volume", 3),
        ("menu.gadget menu.brightness; press left", "brightness", 2),
        ("menu.gadget menu.panel; press left", "panel", "SSD1309"),
    ],
)
def test_a_setting_is_changed_alone_and_survives_the_switch(lines, name, value):
    settings = Rig(
        f"power on; press menu; choose {lines}; press menu; power off; power on"
    ).app.table.settings
    assert vars(settings) == {**vars(type(settings)()), name: value}


def test_a_value_from_a_scenario_steps_to_its_neighbour():
    rig = Rig("set seconds 47; power on; press menu; choose menu.time menu.seconds; press right ok")
    assert rig.app.table.settings.seconds == 50


def test_new_teams_replace_a_game_that_has_not_begun_without_asking():
    rig = Rig("power on; press ok menu; choose menu.teams menu.team-count")
    assert rig.do("press right menu")["positions"] == "0 0 0"


def test_the_time_can_change_in_mid_game():
    rig = Rig(ONE_TURN + "; press menu; choose menu.time menu.seconds; press left menu ok")
    assert (rig["seconds"], rig["positions"]) == ("55", "1 0")


def test_a_new_language_keeps_the_score_and_brings_its_deck_with_the_next_turn():
    rig = Rig(ONE_TURN + "; press menu; choose menu.language; press menu left")
    assert rig.game.deck.language == "lv"
    rig.do("press ok; wait 3; expect positions 1 0")
    assert "W" in spell(rig.game.deck.alphabet, rig.game.deck.stock + rig.game.turn.rows[0])
    rig.do("press menu left right ok undo; expect screen summary")
    assert rig.game.deck.language == "lv"


@pytest.mark.parametrize(
    "way", ["menu", "ok; wait 3; press menu right", "ok; wait 65; press ok menu"]
)
@pytest.mark.parametrize("board", ["screen", "printed"])
def test_any_game_can_be_ended_from_the_menu(way, board):
    rig = Rig(f"set board {board}; {ONE_TURN}; press {way}; choose menu.new-game")
    rig.do("expect screen question; press right ok; expect screen results")
    assert rig.do("press ok")["screen"] == "welcome"


def test_a_rematch_is_one_press_and_deals_other_cards():
    rig = Rig("set length 10; start; press ok; wait 3")
    first = rig["cards"]
    rig.do("wait 61; press deal" + " right" * 19 + " ok; expect screen won")
    rig.do("wait 1; press ok; expect screen ready; expect positions 0 0; press ok; wait 3")
    assert rig["cards"] != first


def test_a_new_board_in_mid_game_asks_first():
    rig = Rig(ONE_TURN + "; press menu; choose menu.board menu.length")
    rig.do("expect screen question; press ok; expect positions 1 0; press ok right ok")
    rig.do("expect screen results; press ok ok right menu ok; expect positions 0 0")
    assert rig.game.length == 31
