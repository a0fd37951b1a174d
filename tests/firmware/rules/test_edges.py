"""The rules at their edges, a case for each condition."""

import pytest

from firmware.rules.test_race import begin, finish, new_game, play, sit_out_or_return, spaces
from smiltis.rules import by_hand, chance, events
from smiltis.rules.chains import PLACES
from smiltis.rules.deck import Deck
from smiltis.rules.evening import BLANK, with_win
from smiltis.rules.events import Refusal
from smiltis.rules.game import WON
from smiltis.rules.history import DEPTH
from smiltis.rules.settings import SETTINGS, Settings
from support import PACKS

LV = PACKS["lv"]


def turn_of(mode, cards=None, **values):
    """A running turn, from these cards in their order."""
    game = new_game(printed=True, **values)
    if cards:
        game.deck = Deck("lv", LV.alphabet, bytes(cards), 1, stacked=True)
    game.choice = mode
    game.press("ok")
    game.pass_time(3000, 3000)
    return game


def refusal(act, *arguments):
    with pytest.raises(Refusal) as caught:
        act(*arguments)
    return caught.value.args[0]


def test_the_last_ten_seconds_are_told_once_and_then_tick():
    game = turn_of(0, seconds=15)
    heard = [game.pass_time(ms) for ms in (4000, 999, 1, 500, 500, 8999, 1)]
    assert heard == [None, None, "hurry", None, "tick", "tick", "time-up"]


def test_the_countdown_counts_on_the_second():
    game = new_game()
    game.press("ok")
    heard = [game.pass_time(ms) for ms in (999, 1, 1, 999, 999, 1)]
    assert heard == [None, "count", None, "count", None, "start"]


@pytest.mark.parametrize(
    ("late_ms", "button", "phase", "errors", "event"),
    [
        (499, "error", "last-word", 1, "mistake"),
        (500, "error", "summary", 0, "click"),
        (0, "ok", "summary", 0, "point"),
        (0, "right", "last-word", 0, "click"),
    ],
)
def test_presses_at_the_bell(late_ms, button, phase, errors, event):
    game = turn_of(1)
    game.pass_time(60_000 + late_ms, 63_000 + late_ms)
    assert (game.press(button), game.phase, game.turn.errors) == (event, phase, errors)


def test_each_correction_has_its_sound():
    game = turn_of(0)
    game.pass_time(61_000, 64_000)
    heard = [game.press(button) for button in ("deal", "right", "left", "error", "deal")]
    assert heard[1:] == [events.POINT, events.CLICK, events.MISTAKE, events.CLICK]
    assert [refusal(game.press, b) for b in ("left", "deal", "menu")] == [
        *("no.points", "no.errors", "no.use")
    ]


def test_what_ready_and_won_refuse():
    game = new_game()
    assert {refusal(game.press, button) for button in ("right", "error", "menu")} == {"no.turn"}
    play(game, 20)
    assert {refusal(game.press, button) for button in ("ok", "error", "menu")} == {"no.use"}


def test_the_printed_board_s_choice_starts_at_1_each_turn_and_it_has_no_record():
    game = turn_of(3, teams=1)
    game.press("menu")
    finish(game)
    assert (game.mode, game.is_alone, game.sand_ms) == (1, False, 0)


@pytest.mark.parametrize(
    "start",
    [
        by_hand.flip_last_round,
        lambda game: by_hand.move_pawn(game, 1, 3),
        begin,
        lambda game: play(game, 0),
    ],
)
def test_a_game_is_under_way_once_there_is_something_to_lose(start):
    game = new_game()
    assert not game.under_way
    start(game)
    assert game.under_way


@pytest.mark.parametrize(("way", "space", "wins"), [("first", 10, True), ("round", 12, False)])
def test_where_a_summary_says_that_the_pawn_will_go(way, space, wins):
    game = new_game(finish=way)
    begin(game)
    game.turn.points = 18
    assert (game.destination, game.would_win(game.turn)) == (9, False)
    game.turn.points = 20
    assert game.would_win(game.turn) == wins
    game.turn.points = 24
    assert game.destination == space


def test_the_last_turn_of_a_called_round_can_win_short_of_the_finish():
    game = new_game()
    play(game, 2)
    by_hand.flip_last_round(game)
    begin(game)
    game.turn.points = 4
    assert game.would_win(game.turn)


def test_a_tie_goes_to_the_team_that_played_earlier_whoever_started():
    for starter in range(3):
        game = new_game(3, finish="round")
        game.team = game.starter = starter
        play(game, 0, 20, 20)
        assert (game.phase, game.team) == (WON, (starter + 1) % 3)


def test_a_pawn_at_the_finish_makes_the_round_the_last_for_good():
    game = new_game(3, finish="round")
    play(game, 24)
    assert refusal(by_hand.flip_last_round, game) == "ready.last-round"
    by_hand.move_pawn(game, 0, 4)
    assert (game.reach(0), game.is_last_round) == (4, False)


def test_a_team_that_joins_those_at_the_finish_stands_just_before_it():
    game = new_game(finish="round")
    play(game, 20)
    begin(game)
    sit_out_or_return(game, 1)
    by_hand.join(game)
    assert spaces(game) == [10, 0, 9]


def test_sitting_out_ends_the_game_only_between_turns_and_only_for_the_team_that_is_due():
    game = new_game()
    play(game, 2)
    by_hand.flip_last_round(game)
    assert [by_hand.would_end(game, out) for out in (1, 2)] == [False, True]
    begin(game)
    assert not by_hand.would_end(game, 2)


@pytest.mark.parametrize(
    "change",
    [
        by_hand.flip_last_round,
        by_hand.join,
        lambda game: by_hand.set_evening(game, with_win(BLANK, 0)),
    ],
)
def test_undo_takes_back_a_change_by_hand(change):
    game = new_game()
    before = game.snapshot()
    change(game)
    game.leave_menu()
    assert game.snapshot() != before
    game.press("undo")
    assert game.snapshot() == before


def test_a_change_after_one_that_was_put_back_is_a_step_and_an_unchanged_evening_is_none():
    game = new_game()
    by_hand.set_evening(game, BLANK)
    assert game.undoable() is None
    for space in (3, 0, 5):
        by_hand.move_pawn(game, 0, space)
    game.press("undo")
    assert spaces(game) == [0, 0]


def test_a_pawn_that_was_once_moved_by_hand_spoils_the_record_for_good():
    game = new_game(1)
    for spaces_in_a_visit in ([3], [4, 3]):
        for space in spaces_in_a_visit:
            by_hand.move_pawn(game, 0, space)
        by_hand.set_evening(game, with_win(game.evening, 1))
        by_hand.move_pawn(game, 0, 3)
        game.leave_menu()
    assert not game.sets_record
    by_hand.move_pawn(game, 0, 0)
    game.settings.length = 11
    by_hand.set_up_again(game)
    assert game.sets_record, "nobody has played, so this is a new game"


def test_a_change_in_mid_turn_is_not_undone_in_that_turn_and_the_steps_have_a_limit():
    game = turn_of(0)
    for _ in range(DEPTH + 5):
        game.press("ok")
    undone = 0
    while game.undoable():
        game.press("undo")
        undone += 1
    by_hand.flip_last_round(game)
    assert (undone, game.undoable()) == (DEPTH, None)
    for _ in range(DEPTH + 5):
        by_hand.flip_last_round(game)
        game.leave_menu()
    assert len(game._history._steps) == DEPTH


def test_undo_reaches_no_further_back_than_the_last_confirmed_turn():
    game = new_game()
    play(game, 2, 4)
    while game.undoable():
        game.press("undo")
    assert (game.team, spaces(game)) == (1, [1, 0])


def test_a_long_turn_remembers_only_so_many_words():
    game = turn_of(0)
    for _ in range(300):
        game.press("ok")
    assert (len(game.turn.words), game.turn.reviewed()) == (100, range(270, 300))
    game.turn.guessed = 210
    assert game.turn.reviewed() == range(200, 210)


def test_chains_with_no_card_left():
    game = turn_of(3, [0, 1])
    assert refusal(game.press, "deal") == "no.deck"
    game.press("ok")
    assert (refusal(game.press, "ok"), game.turn.points) == ("no.deck", 1)


def test_before_the_first_word_a_card_can_only_cover():
    game = turn_of(3, range(6))
    game.press("deal")
    assert [PLACES[place][1] for place in game.turn.places()] == [
        "cover",
        "stand",
        "cover",
        "stand",
    ]
    game.press("left")
    assert game.turn.beginning() == b"\0"
    for button in ("left", "ok"):
        game.press(button)
    assert (game.turn.rows[:2], game.deck.used) == ((b"\2", b"\1"), b"\0")


def test_the_other_chain_s_picture_counts_for_the_bonus():
    for presses in ([], ["right"]):
        game = turn_of(3, [0x40, 0x81, 2])
        for button in [*presses, "ok"]:
            game.press(button)
        assert game.turn.bonus == 0xC0


@pytest.mark.parametrize("rows", [(b"", b"\1", b""), (b"\0", b"", b""), (b"\0", b"\1", b"\2\3")])
def test_chains_that_no_play_comes_to(rows):
    turn = turn_of(3).turn
    assert turn.is_possible()
    turn.rows = rows
    assert not turn.is_possible()


@pytest.mark.parametrize("mode", [1, 2, 3])
def test_cards_are_found_ahead_in_a_turn_and_leave_no_trace(mode):
    game = turn_of(mode)
    game.deck.words = LV.words
    game.press("ok")
    before = game.deck.mark()
    game.prepare()
    assert game.deck._ready and game.deck.mark() == before


def test_a_hand_that_the_deck_lacks_costs_no_card():
    deck = Deck("", "ABC", b"\0\1", 1)
    assert (deck.draw_hand(b"\0\2"), len(deck)) == (b"", 2)


@pytest.mark.parametrize("place", range(3))
def test_the_generator_s_states(place):
    limit, state = (32363, 31727, 31657)[place], [5, 5, 5]
    found = []
    for state[place] in (0, 1, limit - 1, limit):
        found.append(chance.is_state(state))
    assert found == [False, True, True, False]


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("pattern", "1" * 99, ["1" * 100, "14", "", 1]),
        ("players", [6] * 6, [[7] * 6, [2] * 5, 2]),
        ("allowed", ["slang"], [["swearing"], "slang"]),
    ],
)
def test_what_a_setting_allows(name, good, bad):
    setting = next(each for each in SETTINGS if each.name == name)
    assert [setting.allows(value) for value in [good, *bad]] == [True] + [False] * len(bad)


def test_forgetting_teams_says_whether_there_was_anything_to_forget():
    settings = Settings()
    settings.players = [3, 3, 3, 2, 2, 2]
    assert [settings.forget_teams_after(count) for count in (3, 2, 2)] == [False, True, False]
    assert settings.players[:3] == [3, 3, 2]
