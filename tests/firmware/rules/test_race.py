"""Whoever joins, leaves or moves a pawn: the order of play, the finish, and the evening."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seats import shares
from smiltis.rules import by_hand
from smiltis.rules.deck import Deck
from smiltis.rules.events import Refusal
from smiltis.rules.game import PAUSED, READY, WON, Game
from smiltis.rules.settings import Settings
from smiltis.saves import saved_game
from support import PACKS, ROOT

LV = PACKS["lv"]


def new_game(teams=2, after=None, **values):
    chosen = Settings()
    vars(chosen).update({"teams": teams, "length": 10} | values)
    game = Game(chosen, Deck("lv", LV.alphabet, LV.cards, 1))
    if after:
        game.follow(after.evening, after)
    return game


def begin(game):
    game.press("ok")
    game.pass_time(3000)
    game.press("menu")


def finish(game, points=0):
    by_hand.end_turn(game)
    for _ in range(points):
        game.press("right")
    game.press("ok")


def play(game, *points):
    """A turn for each number. Returns the teams that played."""
    teams = []
    for count in points:
        teams.append(game.team)
        begin(game)
        finish(game, count)
    return teams


def spaces(game):
    return [team.position for team in game.teams]


def test_a_team_joins_on_the_space_of_the_hindmost_that_plays():
    game = new_game(3)
    play(game, 8, 2, 6)
    by_hand.sit_out_or_return(game, 1)
    by_hand.join(game)
    assert (spaces(game), game.evening.wins) == ([4, 1, 3, 3], (0, 0, 0, 0))
    assert play(game, 0, 0, 0, 0) == [0, 2, 3, 0]
    by_hand.sit_out_or_return(game, 1)
    assert play(game, 0, 0, 0, 0) == [2, 3, 0, 1]
    assert spaces(game) == [4, 1, 3, 3]


def test_a_seventh_team_and_an_empty_table_are_refused():
    with pytest.raises(Refusal, match="no.further"):
        by_hand.join(new_game(6))
    game = new_game()
    by_hand.sit_out_or_return(game, 0)
    with pytest.raises(Refusal, match="no.team"):
        by_hand.sit_out_or_return(game, 1)
    assert (game.team, game.out) == (1, 1)


def test_undo_in_a_turn_leaves_a_change_alone_and_takes_it_back_between_turns():
    game = new_game()
    play(game, 4)
    begin(game)
    for button in ("menu", "ok", "menu"):
        game.press(button)
    by_hand.move_pawn(game, 0, 7)
    game.press("menu")
    game.press("undo")
    assert (game.turn.points, spaces(game), game.undoable()) == (0, [7, 0], None)
    game.restart_turn()
    game.press("undo")
    assert (game.phase, spaces(game), game.undoable()) == (READY, [2, 0], "undone.move")


@pytest.mark.parametrize(
    ("points", "winner"),
    [((20, 22, 0), 1), ((19, 20, 0), 1), ((20, 20, 20), 0), ((0, 21, 22), 2), ((22, 0, 20), 0)],
)
def test_the_round_is_finished_and_won_by_distance_then_points_then_seat(points, winner):
    game = new_game(3, finish="round")
    assert play(game, *points) == [0, 1, 2]
    assert (game.phase, game.team, max(spaces(game))) == (WON, winner, 10)


def test_a_round_begins_with_the_starter_which_moves_on_in_each_rematch():
    game, orders = None, []
    for _ in range(4):
        game = new_game(3, game, finish="round")
        orders.append(play(game, 20, 20, 20))
    assert orders == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]
    assert game.evening.wins == (2, 1, 1)
    assert new_game(2, game).evening.wins == (0, 0)


def test_a_round_that_is_made_the_last_goes_to_the_leader():
    game = new_game(3)
    play(game, 2, 6, 4, 2)
    by_hand.flip_last_round(game)
    play(game, 0)
    assert game.phase == READY
    by_hand.sit_out_or_return(game, 2)
    assert (game.phase, game.team, game.evening.wins) == (WON, 1, (0, 1, 0))
    game.press("undo")
    assert (game.phase, game.team, game.evening.wins) == (READY, 2, (0, 0, 0))


def test_the_summary_promises_a_win_only_when_it_is_one():
    game, promised = new_game(finish="round"), []
    for points in (20, 22):
        begin(game)
        game.turn.points = points
        promised.append(game.would_win(game.turn))
        finish(game)
    assert promised == [False, True]


@pytest.mark.parametrize("in_mid_turn", [False, True])
@given(sizes=st.lists(st.integers(2, 6), min_size=8, max_size=8))
@settings(max_examples=20)
def test_a_change_of_size_repeats_no_explainer(sizes, in_mid_turn):
    game, last = new_game(1, printed=True), 0
    for size in sizes:
        game.choice, before = 2, game.settings.players[0]
        if not in_mid_turn:
            before = game.settings.players[0] = size
        begin(game)
        game.settings.players[0] = size
        assert game.explainer == (last + 1 if last < before else 1)
        last = game.explainer
        finish(game)


def test_the_record_falls_only_to_fewer_turns_on_the_same_terms():
    game, records = None, []
    for turns, values in ((3, {}), (4, {}), (2, {}), (5, {"seconds": 30}), (6, {"length": 11})):
        game = new_game(1, game, **values)
        before = game.record
        play(game, *[0] * (turns - 1), 22)
        records.append((before, game.record))
    assert records == [(0, 3), (3, 3), (3, 2), (0, 5), (0, 6)]
    assert new_game(1, game, length=11, levels=["easy"] * 6).record == 0
    assert new_game(1, new_game(4, game), length=11).record == 6
    game.press("undo")
    assert (game.record, game.evening.record) == (0, 5)


DEEDS = st.one_of(
    st.tuples(st.sampled_from(["step", "step", "step", "out", "pawn"]), st.integers(0, 9)),
    st.tuples(st.sampled_from(["step", "join", "last", "restart", "cut"]), st.just(1)),
)


@settings(max_examples=120)
@given(st.integers(1, 6), st.integers(0, 5), st.booleans(), st.lists(DEEDS, min_size=10))
def test_whoever_joins_or_leaves_the_game_ends_nobody_plays_twice_and_no_card_is_lost(
    teams, starter, whole_round, deeds
):
    game = new_game(teams, finish="round" if whole_round else "first")
    game.team = game.starter = starter % teams
    played = []

    def step(points):
        if game.phase == READY:
            assert not game.sits_out(game.team)
            begin(game)
            return
        team, count = game.team, len(game.teams)
        order = [(game.starter + seat) % count for seat in range(count)]
        skipped = order[order.index(played[-1]) + 1 :] if played else []
        if team not in skipped:  # a new round, so nobody who plays was left out of the last
            assert not owed & set(skipped)
            assert not (played and last_round)
        played.append(team)
        finish(game, points)
        owed.update(at for at in range(count) if not game.sits_out(at))

    owed, last_round = set(), False  # the teams that have been in since the last turn ended
    for deed, number in deeds:
        if game.phase == WON:
            break
        team, totals = number % len(game.teams), [team[1:] for team in game.teams]
        try:
            if deed == "step":
                was_playing = game.phase == PAUSED
                step(number)
                last_round = game.is_last_round if was_playing else last_round
            elif deed == "out":
                by_hand.sit_out_or_return(game, team)
                owed.discard(team)
            elif deed == "pawn":
                by_hand.move_pawn(game, team, number)
            elif deed == "join":
                by_hand.join(game)
            elif deed == "last":
                by_hand.flip_last_round(game)
            elif deed == "restart" and game.phase == PAUSED:
                game.restart_turn()
        except Refusal:
            pass
        last_round &= game.is_last_round
        back = saved_game.decode(saved_game.encode(game), game.settings)
        assert (back.standing(), back.starter) == (game.standing(), game.starter)
        game = back if deed == "cut" else game
        assert deed == "step" or [team[1:] for team in game.teams[: len(totals)]] == totals
        cards = game.deck.stock + game.deck.used + b"".join(game.turn.rows)
        assert sorted(cards) == sorted(LV.cards)
    if game.phase != WON and not game.is_last_round:
        by_hand.flip_last_round(game)
    for _ in range(2 * len(game.teams)):
        if game.phase != WON:
            step(0)
    assert (game.phase, sum(game.evening.wins)) == (WON, 1)


def test_the_manual_has_the_model_s_shares_of_wins():
    first, whole = (shares(2, finish) for finish in ("first", "round"))
    assert first[0] > whole[0] + 4
    manual = " ".join((ROOT / "docs/manual.md").read_text("utf-8").split())
    assert f"{first[0]}:{first[1]}" in manual and f"{whole[0]}:{whole[1]}" in manual
