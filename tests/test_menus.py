"""Changing settings, and what that does to a game."""

import pytest

from smiltis.rules.cards import spell
from support import Rig

ONE_TURN = "start; press ok ok; wait 60; press deal ok"


def test_two_presses_of_ok_start_a_turn_with_the_defaults():
    rig = Rig("power on; press ok ok; expect screen turn; expect mode 1; expect seconds 60")
    assert (rig["positions"], rig.game.length, rig.app.table.pack.code) == ("0 0", 30, "lv")


@pytest.mark.parametrize(
    ("presses", "name", "value"),
    [
        ("right ok", "language", "en"),
        ("right right ok ok left", "teams", 6),
        ("right right ok right right ok right", "players", [2, 3, 2, 2, 2, 2]),
        ("right right right ok ok right", "seconds", 65),
        ("right right right ok right ok left", "handicaps", [-5, 0, 0, 0, 0, 0]),
        ("right right right right ok ok", "printed", True),
        ("right right right right ok right ok left", "length", 29),
        ("right right right right ok left ok right", "pattern", "1233"),
        (
            "right right right right right ok left ok left ok",
            "allowed",
            ["abbreviations", "foreign"],
        ),
        ("left ok ok left", "volume", 3),
        ("left ok right ok left", "brightness", 2),
    ],
)
def test_a_setting_is_changed_alone_and_survives_the_switch(presses, name, value):
    settings = Rig(f"power on; press menu {presses}; power off; power on").app.table.settings
    assert vars(settings) == {**vars(type(settings)()), name: value}


def test_a_value_from_a_scenario_steps_to_its_neighbour():
    rig = Rig("set seconds 47; power on; press menu right right right ok ok right")
    assert rig.app.table.settings.seconds == 50


def test_new_teams_replace_a_game_that_has_not_begun_without_asking():
    Rig("power on; press ok menu right right ok ok right menu ok; expect positions 0 0 0")


def test_new_teams_in_mid_game_ask_first():
    rig = Rig(ONE_TURN + "; press menu right right ok ok; expect screen question; press ok")
    rig.do("expect positions 1 0; press ok right ok ok right menu ok; expect positions 0 0 0")


def test_the_time_can_change_in_mid_game():
    rig = Rig(ONE_TURN + "; press menu right right right ok ok left menu ok")
    assert (rig["seconds"], rig["positions"]) == ("55", "1 0")


def test_a_new_language_keeps_the_score_and_brings_its_deck_with_the_next_turn():
    rig = Rig(ONE_TURN + "; press menu right ok menu left")
    assert rig.game.deck.language == "lv"
    rig.do("press ok; expect positions 1 0")
    assert "W" in spell(rig.game.deck.alphabet, rig.game.deck.stock + rig.game.turn.rows[0])
    rig.do("press undo undo; expect screen summary")
    assert rig.game.deck.language == "lv"


@pytest.mark.parametrize("way", ["menu", "ok menu right", "ok; wait 62; press ok menu"])
@pytest.mark.parametrize("board", ["screen", "printed"])
def test_any_game_can_be_ended_from_the_menu(way, board):
    rig = Rig(f"set board {board}; {ONE_TURN}; press {way} left ok; expect screen question")
    rig.do("press right ok; expect screen results; press ok; expect screen welcome")


def test_a_rematch_is_one_press_and_deals_other_cards():
    rig = Rig("set length 10; start; press ok")
    first = rig["cards"]
    rig.do("wait 61; press deal" + " right" * 19 + " ok; expect screen won")
    rig.do("press ok; expect screen ready; expect positions 0 0; press ok")
    assert rig["cards"] != first
