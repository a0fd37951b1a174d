"""Properties of the rules under any presses, and the cases that scenarios are too slow for."""

import copy
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smiltis.rules import buttons
from smiltis.rules.cards import HAND, HORSE, spell
from smiltis.rules.deck import Deck
from smiltis.rules.events import Refusal
from smiltis.rules.game import Game
from smiltis.rules.settings import Settings
from support import PACKS, saved

LV = PACKS["lv"]


def new_game(cards=LV.cards, seed=1, words=None, **values):
    settings = Settings()
    vars(settings).update(values)
    deck = Deck("lv", LV.alphabet, cards, seed)
    deck.words = words
    return Game(settings, deck)


games = st.builds(
    new_game,
    cards=st.just(LV.cards) | st.integers(5, 12).map(lambda count: LV.cards[:count]),
    seed=st.integers(),
    words=st.sampled_from([None, LV.words, LV.words]),
    teams=st.integers(2, 6),
    length=st.integers(10, 20),
    pattern=st.sampled_from(["123", "13", "1322"]),
    printed=st.booleans(),
    seconds=st.just(15),
)
# A button, milliseconds to pass, a restart from the pause, or a word struck out.
moves = st.lists(
    st.sampled_from(
        [*buttons.ALL, "ok", "ok", "ok", "deal", "right", 900, 15_000, "restart", "strike"]
    ),
    min_size=150,
    max_size=300,
)


def make(game, move):
    """False if it was refused."""
    try:
        if move == "restart":
            if game.phase == "paused":
                game.restart_turn()
        elif move == "strike":
            if not (game.phase in ("paused", "summary") and game.turn.guessed):
                return False
            game.strike(game.turn.guessed // 2)
        elif isinstance(move, int):
            game.pass_time(move, game.now + move)
        else:
            game.press(move)
    except Refusal as refusal:
        assert all(refusal.args[0] in pack.texts for pack in PACKS.values())
        return False
    return True


STEPS = {*buttons.ALL, "strike"} - {"undo", "menu"}
_NOT_UNDONE = ("turn", "deck", "_history", "choice", "moved_on_at")


def everything(game):
    """Found by looking at the objects, so that a field which `undo` forgets would show."""
    own = {k: v for k, v in vars(game).items() if k not in _NOT_UNDONE}
    deck = {k: v for k, v in vars(game.deck).items() if k not in ("_log", "_forgotten", "_ready")}
    turn = vars(game.turn) | {"words": [game.turn.words[n] for n in game.turn.reviewed()]}
    return own, turn, deck, game.mode


def begin(game):
    game.press("ok")
    game.pass_time(3000)


def all_cards(game):
    return sorted(game.deck.stock + game.deck.used + b"".join(game.turn.rows))


@given(games, moves)
def test_no_card_is_lost_or_doubled_and_no_game_is_taken_for_a_damaged_save(game, moves):
    cards = all_cards(game)
    for move in moves:
        make(game, move)
        assert all_cards(game) == cards
        assert all(0 <= team.position <= game.length for team in game.teams)
        assert min(game.turn.points, game.turn.errors) >= 0
        assert saved(game).snapshot() == game.snapshot()


@given(games, moves)
def test_a_refusal_changes_nothing_and_undo_takes_a_press_back_exactly(game, moves):
    for move in moves:
        before, phase = everything(game), game.phase
        is_step = phase in ("turn", "paused", "last-word", "summary") and move in STEPS
        if not make(game, move):
            assert everything(game) == before
        elif is_step:
            after = everything(game)
            game.press("undo")
            assert everything(game) == before
            make(game, move)
            assert everything(game) == after


@given(games, moves)
def test_preparing_changes_no_outcome(game, moves):
    twin = copy.deepcopy(game, {id(game.deck.words): game.deck.words})
    for move in moves:
        assert make(game, move) == make(twin, move)
        game.prepare()
        assert (game.turn.state(), game.deck.state()) == (twin.turn.state(), twin.deck.state())


@pytest.mark.parametrize("choice", [1, 2, 3])
def test_a_prepared_press_searches_no_cards(choice, monkeypatch):
    game = new_game(printed=True)
    game.choice, game.deck.words = choice, PACKS["lv"].words
    begin(game)
    for button in ("ok", "deal", "ok", "ok", "deal"):
        game.prepare()
        before = game.turn.state()
        with monkeypatch.context() as patch:
            patch.setattr(Deck, "_pick", None)
            game.press(button)
        assert game.turn.state() != before


@given(st.integers(1, 12), st.lists(st.integers(0, 7), max_size=60))
def test_a_deck_rewinds_to_each_mark_through_any_shuffles(size, steps):
    deck, held, trail = Deck("", "ABCD", bytes(n % 4 for n in range(size)), 1), b"", []
    for step in steps:
        trail.append((deck.mark(), deck.state()))
        if step < 4:
            held += deck.draw_if(lambda letter, wanted=step: letter == wanted)
        elif step < 6:
            held += deck.draw(step - 2)
        else:
            deck.put_under(held)
            held = b""
    for mark, _ in trail[:-20]:
        deck.forget(mark)
    for mark, state in reversed(trail[-20:]):
        deck.rewind(mark)
        assert deck.state() == state


def test_the_deck_s_log_does_not_grow_with_the_game():
    game, sizes = new_game(printed=True), []
    game.choice = 2
    begin(game)
    for _ in range(1000):
        game.press("deal")
        sizes.append(len(game.deck._log))
    assert max(sizes[500:]) < 1.5 * max(sizes[:150])


@given(games.filter(lambda game: not game.printed), moves)
def test_every_game_can_be_won(game, moves):
    for move in moves:
        make(game, move)
    way_on = {
        "ready": "ok",
        "countdown": 3000,
        "turn": 15_000,
        "paused": "menu",
        "last-word": "deal",
    }
    for _ in range(1000):
        if game.phase == "won":
            break
        if game.phase == "summary":
            game.press("ok" if game.turn.move >= 5 else "right")
        else:
            assert make(game, way_on[game.phase])
    assert game.teams[game.team].position == game.length


@pytest.mark.parametrize("choice", [1, 2, 3])
def test_undo_goes_fifty_deep_from_the_next_team_s_false_start(choice):
    game, trail = new_game(printed=True), []
    game.choice = choice
    begin(game)
    game.pass_time(59_000)
    for number in range(90):
        trail.append(game.turn.state() + game.deck.state())
        game.press(("ok", "deal", "ok")[number % 3])
    false_start = ("ok", 3000, *["ok"] * 8, "menu", "restart")
    for move in (2000, "error", "ok", *false_start, "undo", "undo"):
        assert make(game, move)
    for state in trail[:-51:-1]:
        game.press("undo")
        assert (game.phase, game.turn.state() + game.deck.state()) == ("last-word", state)


def test_a_card_that_undo_put_back_opens_the_turn_after_a_false_start():
    game = new_game()
    for move in ("ok", 3000, "ok", "deal"):
        make(game, move)
    bought = game.turn.rows[0][0]
    for move in ("undo", "menu", "restart", "ok", 3000):
        make(game, move)
    assert game.turn.rows[0][0] == bought
    assert len(game.deck.used) == 5


def test_used_cards_wait_under_the_deck_and_come_back_in_another_order():
    deck = Deck("lv", LV.alphabet, bytes(range(30)), 5, stacked=True)
    rounds = []
    for _ in range(3):
        rounds.append(b"")
        for _ in range(30):
            rounds[-1] += deck.draw()
            deck.put_under(rounds[-1][-1:])
    assert rounds[0] == bytes(range(30))
    assert all(sorted(cards) == list(range(30)) for cards in rounds)
    assert len(set(rounds)) == 3


def test_neighbouring_seeds_deal_evenly_and_independently():
    firsts = [Deck("lv", "", bytes(range(10)), seed).draw()[0] for seed in range(5001)]
    pairs = Counter(zip(firsts, firsts[1:], strict=False))
    chi_square = sum((pairs[a, b] - 50) ** 2 / 50 for a in range(10) for b in range(10))
    assert chi_square < 149  # 99 degrees of freedom, p = 0.001


def test_players_explain_in_rotation_and_mode_1_counts_in_it():
    game, seen = new_game(players=[3, 2], printed=True), []
    for choice in (2, 2, 1, 2, 2, 2, 2):
        game.choice = choice
        seen.append(game.explainer)
        for move in ("ok", 64_000, "error", "ok"):
            make(game, move)
    assert seen == [1, 1, 0, 2, 3, 1, 1]


def test_totals_and_best_turns_follow_undo():
    game = new_game(length=99, pattern="1")
    for points in (3, 0, 7, 0, 4):
        for move in ("ok", 3000, *["ok"] * points, "error", 61_000, "error", "ok"):
            make(game, move)
    assert game.teams[0][1:] == (3, 14, 3, 7)
    game.press("undo")
    assert game.teams[0][1:] == (2, 10, 2, 7)


def test_the_score_stops_at_what_the_screen_can_show():
    game = new_game()
    begin(game)
    assert [make(game, "ok") for _ in range(1000)].count(False) == 1
    assert game.turn.points == 999


def test_a_deck_too_small_for_the_mode_is_refused():
    with pytest.raises(Refusal, match="no.deck"):
        new_game(LV.cards[:4]).press("ok")


@pytest.mark.parametrize("pack", PACKS.values(), ids=list(PACKS))
def test_a_deck_has_199_cards_ten_horses_and_ten_hands(pack):
    assert Counter(card & (HORSE | HAND) for card in pack.cards) == {0: 179, HORSE: 10, HAND: 10}
    assert set(spell(pack.alphabet, pack.cards)) == set(pack.alphabet)
