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
from support import PACKS, saved

LV = PACKS["lv"]


def new_game(teams=2, after=None, **values):
    chosen = Settings()
    vars(chosen).update({"teams": teams, "length": 10} | values)
    game = Game(chosen, Deck("lv", LV.alphabet, LV.cards, 1))
    if after:
        game.evening = after.evening
        game.follow(after)
    return game


def begin(game):
    game.leave_menu()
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


def sit_out_or_return(game, team):
    by_hand.sit_out(game, by_hand.flipped(game, game.out, team))
    game.leave_menu()


def wins(game):
    return game.evening.wins[: len(game.teams)]


def spaces(game):
    return [team.position for team in game.teams]


def test_a_team_joins_on_the_space_of_the_hindmost_that_plays():
    game = new_game(3)
    play(game, 8, 2, 6)
    sit_out_or_return(game, 1)
    by_hand.join(game)
    assert (spaces(game), wins(game)) == ([4, 1, 3, 3], (0, 0, 0, 0))
    assert play(game, 0, 0, 0, 0) == [0, 2, 3, 0]
    sit_out_or_return(game, 1)
    assert play(game, 0, 0, 0, 0) == [2, 3, 0, 1]
    assert spaces(game) == [4, 1, 3, 3]


def test_an_empty_table_is_refused():
    game = new_game()
    sit_out_or_return(game, 0)
    with pytest.raises(Refusal, match="no.team"):
        sit_out_or_return(game, 1)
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
    assert (game.phase, spaces(game), game.undoable()) == (READY, [2, 0], "move")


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
    assert wins(game) == (2, 1, 1)
    assert wins(new_game(3, new_game(2, game))) == (2, 1, 1)


def test_a_round_that_is_made_the_last_goes_to_the_leader():
    game = new_game(3)
    play(game, 2, 6, 4, 2)
    by_hand.flip_last_round(game)
    play(game, 0)
    assert game.phase == READY
    sit_out_or_return(game, 2)
    assert (game.phase, game.team, wins(game)) == (WON, 1, (0, 1, 0))
    game.press("undo")
    assert (game.phase, game.team, wins(game)) == (READY, 2, (0, 0, 0))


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
    assert (game.record, len(game.evening.records)) == (0, 2)


MOVES = st.one_of(
    st.tuples(st.sampled_from(["step", "step", "step", "out", "pawn"]), st.integers(0, 9)),
    st.tuples(st.sampled_from(["step", "join", "last", "restart", "cut"]), st.just(1)),
)


@settings(max_examples=120)
@given(st.integers(1, 6), st.integers(0, 5), st.booleans(), st.lists(MOVES, min_size=10))
def test_whoever_joins_or_leaves_the_game_ends_nobody_plays_twice_and_no_card_is_lost(
    teams, starter, whole_round, moves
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
            assert not (played and last_round) or not game.teams[team].turns
        played.append(team)
        finish(game, points)
        owed.update(at for at in range(count) if not game.sits_out(at))

    owed, last_round = set(), False  # the teams that have been in since the last turn ended
    for move, number in moves:
        if game.phase == WON:
            break
        team, totals = number % len(game.teams), [team[1:] for team in game.teams]
        try:
            if move == "step":
                was_playing = game.phase == PAUSED
                step(number)
                last_round = game.is_last_round if was_playing else last_round
            elif move == "out":
                sit_out_or_return(game, team)
                owed.discard(team)
            elif move == "pawn":
                by_hand.move_pawn(game, team, number)
            elif move == "join" and len(game.teams) < 6:
                by_hand.join(game)
            elif move == "last":
                by_hand.flip_last_round(game)
            elif move == "restart" and game.phase == PAUSED:
                game.restart_turn()
        except Refusal:
            pass
        game.leave_menu()
        last_round &= game.is_last_round
        back = saved(game)
        assert back.snapshot() == game.snapshot()
        game = back if move == "cut" else game
        assert move == "step" or [team[1:] for team in game.teams[: len(totals)]] == totals
        cards = game.deck.stock + game.deck.used + b"".join(game.turn.rows)
        assert sorted(cards) == sorted(LV.cards)
    if game.phase != WON and not game.is_last_round:
        by_hand.flip_last_round(game)
    for _ in range(2 * len(game.teams)):
        if game.phase != WON:
            step(0)
    assert (game.phase, sum(wins(game))) == (WON, len(game.teams) > 1)
    assert (
        all(team.turns or game.sits_out(at) for at, team in enumerate(game.teams))
        or not game.round_is_over
    )


def test_finishing_the_round_takes_away_the_starter_s_edge():
    first, whole = (shares(2, finish) for finish in ("first", "round"))
    assert first[0] > 55 and abs(whole[0] - 50) <= 2


def alone(game, turns, **values):
    """A rematch of one team, won in so many turns."""
    game = new_game(1, game, **values)
    play(game, *[0] * (turns - 1), 2 * game.length)
    return game


def test_the_eight_terms_last_played_on_each_keep_their_record():
    game = None
    for seconds in (15, 20, 25, 30, 35, 40, 45, 50, 15, 55):
        game = alone(game, 3 if game and game.evening.records[7:] else 2, seconds=seconds)
    records = [new_game(1, saved(game), seconds=seconds).record for seconds in range(15, 60, 5)]
    assert records == [2, 0, 2, 2, 2, 2, 2, 2, 3]


def set_easy(game):
    game.settings.levels = ["easy"] * 6


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game: by_hand.move_pawn(game, 0, 9),
        lambda game: setattr(game.settings, "seconds", 65),
        lambda game: setattr(game.settings, "handicaps", [5] * 6),
        set_easy,
    ],
)
@pytest.mark.parametrize("is_undone", [False, True])
def test_a_game_that_was_changed_sets_no_record_unless_that_was_taken_back(spoil, is_undone):
    game = new_game(1)
    play(game, 2)
    settings = dict(vars(game.settings))
    spoil(game)
    if is_undone and not game.sets_record:
        game.press("undo")
    elif is_undone:
        play(game, 0)
        game.press("undo")
        assert game.sets_record
        return
    play(game, 20)
    vars(game.settings).update(settings)
    assert (game.phase, game.evening.records) == (WON, ((10, 60, 1, 2),) * is_undone)


def test_a_level_that_is_changed_for_a_part_of_a_turn_sets_no_record():
    game = new_game(1)
    begin(game)
    set_easy(game)
    for button in ("menu", "ok", "menu"):
        game.press(button)
    game.settings.levels = ["normal"] * 6
    finish(game, 20)
    assert (game.phase, game.evening.records) == (WON, ())


def test_a_record_is_on_the_terms_that_were_played_whatever_is_set_on_the_last_summary():
    game = new_game(1, seconds=300)
    begin(game)
    game.settings.seconds = 60
    finish(game, 20)
    assert (game.record, game.evening.records) == (1, ((10, 300, 1, 1),))
    assert new_game(1, game).record == 0


def test_a_game_alone_is_no_win_and_one_that_a_team_joined_is_no_record():
    game = new_game(1, alone(None, 3))
    by_hand.join(game)
    assert wins(game) == (0, 0)
    play(game, 20)
    assert (wins(game), game.evening.records) == ((1, 0), ((10, 60, 1, 3),))


@pytest.mark.parametrize("played", [1, 2])
@pytest.mark.parametrize("starter", [0, 1, 2])
def test_a_team_that_joins_in_the_last_round_gets_its_turn_and_nobody_a_second(starter, played):
    game = new_game(3, finish="round")
    game.team = game.starter = starter
    order = play(game, *[20] + [0] * (played - 1))
    by_hand.join(game)
    while game.phase != WON:
        order += play(game, 24 if game.team == 3 else 0)
    assert (sorted(order), game.team) == ([0, 1, 2, 3], 3)


def test_if_the_last_round_is_called_off_in_a_latecomer_s_turn_the_starter_is_next():
    game = new_game(3)
    game.team = game.starter = 1
    play(game, 0, 0)
    by_hand.flip_last_round(game)
    by_hand.join(game)
    assert play(game, 0) == [0]
    by_hand.flip_last_round(game)
    assert play(game, 0, 0, 0, 0, 0) == [3, 1, 2, 3, 0]
