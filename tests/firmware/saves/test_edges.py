"""What a save may hold at its limits, what a migration works out, and when saves are written."""

import pytest

from firmware.rules.test_race import begin, new_game, play
from smiltis import paths
from smiltis.rules.deck import Deck
from smiltis.rules.evening import Evening
from smiltis.rules.game import TURNS
from smiltis.saves import crash_log, saved_game
from smiltis.saves.stored_file import wrap
from support import Rig, saved


def fields_of(game):
    return saved_game._split(saved_game.encode(game))


def opened(fields, version, game):
    body = b"".join(bytes([len(field)]) + field for field in fields)
    return saved_game.decode(body, version, game.settings)[0]


@pytest.mark.parametrize(("seconds", "handicap"), [(300, 60), (15, -60)])
def test_a_game_at_every_limit_is_not_taken_for_damaged(seconds, handicap):
    game = new_game(6, seconds=seconds, handicaps=[handicap] * 6, length=99, players=[6] * 6)
    game.deck = Deck("xx", "".join(map(chr, range(48, 112))), bytes(n % 64 for n in range(255)), 1)
    game.evening = Evening((99,) * 6, tuple((99, 60 + n, 3, 999) for n in range(8)))
    game.team, game.explained, game.out, game.choice = 5, (6,) * 5 + (5,), 0b011111, 3
    begin(game)
    game.turn.points = game.turn.errors = 999
    game.turn.marker, game.out = 4, 0b111110
    assert saved(game).snapshot() == game.snapshot()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game: setattr(game, "out", 1),
        lambda game: setattr(game, "sand_ms", 1),
        lambda game: setattr(game.turn, "points", 1),
        lambda game: setattr(game, "turn", TURNS[2]()),
        lambda game: setattr(game.deck, "stock", b""),
        lambda game: setattr(game.deck, "used", bytes([33])),
        lambda game: setattr(game, "explained", (7, 0, 0, 0, 0, 0)),
        lambda game: setattr(game, "evening", Evening((100, 0, 0, 0, 0, 0), ())),
    ],
)
def test_what_cannot_be_between_turns(spoil):
    game = new_game()
    spoil(game)
    with pytest.raises(ValueError, match="no play"):
        saved(game)


@pytest.mark.parametrize("points", [(2,), (2, 2, 2, 2, 2, 2, 2), (2, 20)])
def test_version_1_gets_the_explainers_the_last_team_and_the_win_that_play_would_give(points):
    game = new_game(3, players=[2, 3, 4, 2, 2, 2])
    play(game, *points)
    old = opened(fields_of(game)[4:], 1, game)
    assert (old.explained, old.evening) == (game.explained, game.evening)
    assert game.is_over or old.previous == game.previous


def test_a_body_of_version_2_must_begin_with_an_empty_field():
    with pytest.raises(ValueError, match="version 2"):
        opened([b"x", bytes(10)], 2, new_game())


def writes_in(rig, text):
    before = rig.disk.writes
    return rig.do(text).disk.writes - before


def test_the_sand_is_saved_every_four_seconds_but_not_just_before_time_is_up():
    rig = Rig("set seconds 20; start; press ok; wait 3")
    assert writes_in(rig, "wait 13") == 3
    assert writes_in(rig, "wait 2.4; tap error; wait 0.3") == 1
    assert writes_in(rig, "wait 3.3; expect screen turn") == 0


def test_whole_settings_are_not_written_at_a_start_and_lost_ones_not_made_up():
    rig = Rig("set teams 3; start")
    assert rig.do("power off; power on").app._autosave.due is None
    rig.disk.files.update(dict.fromkeys(paths.SETTINGS, b"?"))
    rig.disk.files[paths.GAME] = wrap(saved_game.VERSION, saved_game.encode(None))
    assert not set(paths.SETTINGS) & set(rig.do("power off; power on; wait 1").disk.files)


def test_the_warning_goes_when_saving_works_again():
    rig = Rig("start")
    rig.disk.write_error = 5
    assert rig.do("press ok undo menu; choose menu.sound").app.ui.health.cannot_save
    rig.disk.write_error = 0
    assert not rig.do("press menu").app.ui.health.cannot_save


def test_ctrl_c_is_off_during_a_write_and_on_after_it(monkeypatch):
    rig, during = Rig("start"), []
    monkeypatch.setattr(rig.disk, "store", lambda *_: during.append(rig.wires.takes_ctrl_c))
    rig.do("press ok; wait 3")
    assert (during, rig.wires.takes_ctrl_c) == ([False], True)


def test_a_crash_is_printed_on_usb(capsys):
    Rig("start")
    crash_log.add(ValueError("for the maker"))
    assert "for the maker" in capsys.readouterr().out


@pytest.mark.parametrize("turns", [0, 1000])
def test_a_record_is_of_1_to_999_turns(turns):
    game = new_game()
    game.evening = Evening((0,) * 6, ((30, 60, 1, turns),))
    with pytest.raises(ValueError, match="no play"):
        saved(game)


def test_not_all_teams_can_sit_out_and_no_card_lies_outside_the_alphabet():
    game = new_game()
    begin(game)
    game.out = 0b11
    with pytest.raises(ValueError, match="no play"):
        saved(game)
    game.out, game.deck.used = 0, bytes([0, len(game.deck.alphabet)])
    with pytest.raises(ValueError, match="no play"):
        saved(game)
