"""Nothing is lost: to a cut of power, a damaged file, a failing flash or a crash."""

import errno
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smiltis import paths
from smiltis.app.loop import App
from smiltis.rules.buttons import ALL
from smiltis.rules.evening import Evening
from smiltis.rules.race import Team
from smiltis.saves import crash_log, saved_game, saved_settings
from smiltis.saves.stored_file import is_whole, wrap
from smiltis.ui.screens.summary import Summary
from smiltis.ui.screens.welcome import Welcome
from smiltis_sim.board.gadget import ALL_PACKS
from support import TESTS, Rig

GAME, (SETTINGS, SPARE) = paths.GAME, paths.SETTINGS
MID_TURN = "set teams 3; set language en; start; press ok; wait 3; press ok ok error"
REBOOT = "power off; power on"


def rig_with_files(files):
    rig = Rig()
    rig.disk.folders |= {"/data", "/data/game"}
    rig.disk.files.update(files)
    return rig.do("power on")


@given(st.lists(st.sampled_from([*ALL[:-1], "ok", "ok", "wait", "wait"]), min_size=8, max_size=40))
def test_any_game_comes_back_as_it_was_and_goes_on_the_same(moves):
    text = ";".join("wait 10" if move == "wait" else f"press {move}" for move in moves)
    cut, uncut = (Rig(f"set seconds 15; set length 10; start; {text}; wait 3") for _ in range(2))
    cut.do(REBOOT)
    if uncut["screen"] == "turn":
        cut.do("expect screen paused; press menu")
    elif uncut.app.ui.overlays:
        uncut.do("press menu")
    for more in ("", "wait 16; press ok right; wait 3"):
        facts = [
            {**rig.do(more).player.look()[0], "seconds": 0, "notice": 0} for rig in (cut, uncut)
        ]
        assert facts[0] == facts[1]


@pytest.mark.parametrize("played", [0.5, 3.9, 4.2, 8, 33.3, 55.4, 57, 59.8])
def test_a_running_turn_gets_back_at_most_five_seconds(played):
    rig = Rig(f"start; tap ok; wait 3; wait {played}")
    left = 60_000 - 100 - played * 1000
    assert left <= rig.do(REBOOT).game.sand_ms <= left + 5000
    assert rig["screen"] == "paused"


def test_time_up_is_saved_without_a_press():
    assert Rig(f"start; press ok; wait 3; wait 59.9; {REBOOT}")["screen"] == "last-word"


def test_after_a_cut_undo_cannot_throw_away_a_turn_that_has_points():
    rig = Rig(f"start; press ok; wait 3; press ok; {REBOOT}; press menu undo")
    assert (rig["screen"], rig["points"], rig["notice"]) == ("turn", "1", "no.undo")


@pytest.mark.parametrize("version", range(1, saved_game.VERSION + 1))
def test_the_saves_of_each_version_open_whole(version):
    folder = TESTS / f"saves/{version}"
    rig = rig_with_files(
        {GAME: (folder / "game.sav").read_bytes(), SETTINGS: (folder / "settings.sav").read_bytes()}
    )
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    assert expected["settings"].items() <= vars(rig.app.table.settings).items()
    assert rig.player.look()[0] == expected["facts"]
    assert [list(team) for team in rig.game.teams] == expected["teams"]
    assert [list(record) for record in rig.game.evening.records] == expected.get("records", [])
    assert rig.do("press menu ok").player.look()[0] == expected["facts after one more word"]


WIN = "press ok; wait 64; press deal; wait 1; press" + " right" * 20 + " ok"


@pytest.mark.parametrize(
    ("name", "more", "said"),
    [
        ("first screen", "press ok; expect record 2; expect wins 0", "Passwords|Turns 0, record 2"),
        ("won", "expect record 2; expect wins 0", "New record!|Turns 2, before 3"),
        ("under way", f"expect record 3; {WIN}; expect record 2", "New record!"),
        ("moved by hand", f"{WIN}; expect record 3", "Finished!"),
        ("tally", "expect wins 1 1 0; press ok; expect wins 1 1 0; expect team 1", "Passwords"),
        ("sandglass", "expect points 3; expect move 0; expect team 2", "Passwords"),
    ],
)
def test_an_evening_of_version_2_carries_over(name, more, said):
    files = json.loads((TESTS / "saves/2/evenings.json").read_text())[name]
    rig = rig_with_files({path: bytes.fromhex(digits) for path, digits in files.items()})
    assert rig.do(f"expect notice -; language en; {more}").said().startswith(said)
    assert rig.do(f"wait 1; {REBOOT}").said().startswith(said)
    assert rig.disk.files[GAME][2] == saved_game.VERSION


def test_there_is_a_kept_save_for_the_current_versions():
    for module, name in ((saved_game, "game"), (saved_settings, "settings")):
        kept = {path.read_bytes()[2] for path in TESTS.glob(f"saves/*/{name}.sav")}
        assert kept == set(range(1, module.VERSION + 1))


def test_every_flipped_bit_and_every_truncation_is_put_aside_with_the_settings_kept():
    files = Rig(MID_TURN).disk.files
    good = files[GAME]
    flipped = [good[:n] + bytes([good[n] ^ 1 << n % 8]) + good[n + 1 :] for n in range(len(good))]
    assert not any(map(is_whole, flipped + [good[:n] for n in range(len(good))]))
    for bad in [
        *flipped[::40],
        *[good[:n] for n in range(0, len(good), 60)],
        wrap(1, b"\x09sense"),
    ]:
        rig = rig_with_files({**files, GAME: bad})
        assert (rig["screen"], rig["notice"]) == ("welcome", "save.damaged")
        assert rig.disk.files[GAME + ".bad"] == bad
    rig.do(f"wait 30; expect notice save.damaged; press ok; expect positions 0 0 0; {REBOOT}")
    assert (rig["screen"], rig["notice"], rig.app.table.pack.code) == ("ready", "-", "en")


def changed(game, path, value):
    owner, _, name = path.rpartition(".")
    setattr(getattr(game, owner) if owner else game, name, value)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("team", 3),
        ("teams", ()),
        ("teams", (Team(0, 0, 0, 0, 0),) * 7),
        ("teams", (Team(30, 0, 0, 0, 0),) * 3),
        ("length", 0),
        ("length", 100),
        ("starter", 3),
        ("previous", 3),
        ("out", 7),
        ("explaining", 7),
        ("explained", (7,) * 6),
        ("teams", (Team(0, 0, 0, 0, 0), Team(31, 0, 0, 0, 0), Team(0, 0, 0, 0, 0))),
        ("evening", Evening((100,) * 6, ())),
        ("evening", Evening((0,) * 5, ())),
        ("evening", Evening((0,) * 6, ((30, 60, 1, 0),))),
        ("evening", Evening((0,) * 6, ((30, 60, 1, 1000),))),
        ("evening", Evening((0,) * 6, ((30, 60, 1, 5),) * 2)),
        ("evening", Evening((0,) * 6, tuple((30, 60 + n, 1, 5) for n in range(9)))),
        ("phase", "ready"),
        ("full_ms", 361_000),
        ("sand_ms", 0),
        ("turn.errors", 1000),
        ("deck.alphabet", "A" * 65),
        ("pattern", "14"),
        ("choice", 4),
        ("phase", "won"),
        ("phase", "summary"),
        ("full_ms", 0),
        ("sand_ms", 61_000),
        ("turn.points", 1000),
        ("turn.bonus", 1),
        ("turn.marker", 5),
        ("turn.rows", (b"\0\0",)),
        ("turn.mode", 3),
        ("deck.stock", b"\x3f"),
        ("deck.used", bytes(200)),
        ("deck.random_state", (0, 0, 0)),
    ],
)
def test_a_save_with_a_right_checksum_and_impossible_content_is_damaged(path, value):
    rig = Rig(MID_TURN)
    changed(rig.game, path, value)
    assert rig_with_files({GAME: rig.disk.files[GAME]})["notice"] == "-"
    saved = wrap(saved_game.VERSION, saved_game.encode(rig.game))
    rig = rig_with_files({GAME: saved})
    assert (rig["notice"], rig.disk.files[GAME + ".bad"]) == ("save.damaged", saved)
    assert rig.player.finish() == []


@pytest.mark.parametrize("choice", ["", "right right"])
def test_with_any_byte_changed_and_a_new_checksum_a_save_is_damaged_or_can_be_played(choice):
    rig = Rig(
        f"set board printed; deck K A S T E L I; start; press {choice} ok; wait 3; press ok ok"
    )
    body = rig.disk.files[GAME][3:-4]
    opened = 0
    for at, byte in enumerate(body):
        changed = body[:at] + bytes([byte ^ (0x80, 0x04, 0x01)[at % 3]]) + body[at + 1 :]
        rig = rig_with_files({GAME: wrap(saved_game.VERSION, changed)})
        if rig.game:
            opened += 1
            assert rig.do("press menu ok deal right; power off").player.finish() == [], at
    assert len(body) / 4 < opened < len(body) * 3 / 4


@pytest.mark.parametrize("path", [SETTINGS, SPARE])
def test_damaged_settings_are_mended_from_their_copy(path):
    files = Rig(MID_TURN).disk.files
    rig = rig_with_files({**files, path: b"oops"}).do("wait 1")
    assert (rig.app.table.settings.teams, rig["notice"], rig["points"]) == (3, "-", "2")
    assert rig.disk.files[path] == files[path]


def test_with_both_copies_of_the_settings_damaged_the_game_survives():
    rig = rig_with_files({**Rig(MID_TURN).disk.files, SETTINGS: b"", SPARE: b""})
    assert (rig["notice"], rig["positions"], rig["points"]) == ("settings.damaged", "0 0 0", "2")


def test_a_setting_out_of_range_takes_its_default_alone():
    body = b'{"teams":9,"seconds":45,"players":[2],"pattern":"21","volume":"x","panel":"?"}'
    settings = rig_with_files({SETTINGS: wrap(1, body)}).app.table.settings
    assert vars(settings) == {**vars(type(settings)()), "seconds": 45}


def test_saves_of_a_newer_version_are_left_untouched_and_ours_go_beside_them():
    newer = {path: wrap(200, b"from the future") for path in (GAME, SETTINGS, SPARE)}
    rig = rig_with_files(newer).do("expect notice save.newer")
    rig.do("press menu; choose menu.sound; press menu ok ok; wait 3; press ok")
    rig.do(f"{REBOOT}; expect points 1; expect notice -")
    assert not rig.app.table.settings.sound
    assert newer.items() <= rig.disk.files.items()


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EIO, errno.EROFS])
def test_a_full_or_failing_flash_never_stops_play(code):
    rig = Rig()
    rig.disk.write_error = code
    rig.do(
        "power on; press menu; choose menu.sound; press menu ok ok; wait 3;"
        "press ok ok; expect notice -; wait 60"
    )
    rig.do("press deal; wait 1; press ok; wait 1; expect positions 1 0; expect notice warn.saving")
    rig.disk.write_error = 0
    rig.do(f"press ok; wait 3; press ok; {REBOOT}; expect positions 1 0; expect points 1")
    assert not rig.app.table.settings.sound


def test_a_flash_that_cannot_be_read_never_stops_play():
    rig = Rig(MID_TURN)
    rig.disk.read_error = rig.disk.write_error = errno.EIO
    assert rig.do(f"{REBOOT}; press ok ok; wait 3; press ok")["points"] == "1"


def fail(*_):
    raise RuntimeError("the unexpected")


def test_after_a_crash_the_game_goes_on_from_its_save(monkeypatch):
    rig = Rig(MID_TURN)
    with monkeypatch.context() as patch:
        patch.setattr(App, "_press", fail)
        rig.do("press ok; expect screen paused; expect points 2")
    assert b"RuntimeError: the unexpected" in rig.disk.files[paths.CRASH_LOG]
    assert rig.do("press menu ok")["points"] == "3"
    assert rig.shows_its_frame()


def test_a_press_that_crashes_every_time_never_costs_the_game(monkeypatch):
    rig = Rig(MID_TURN)
    monkeypatch.setattr(App, "_press", fail)
    rig.do("press" + " ok" * 12)
    assert (rig["screen"], rig["points"]) == ("paused", "2")


def test_the_crash_log_is_bounded_and_keeps_the_latest():
    rig = Rig("power on")
    for number in range(200):
        crash_log.add(ValueError("x" * (number * 7 % 900) + f" number {number}"))
        assert len(rig.disk.files[paths.CRASH_LOG]) <= 2048
    assert rig.disk.files[paths.CRASH_LOG].endswith(b"number 199\n")


def test_a_game_that_crashes_at_every_boot_is_put_aside(monkeypatch):
    rig = Rig(MID_TURN + "; wait 60; press deal")
    saved = rig.disk.files[GAME]
    monkeypatch.setattr(Summary, "draw", fail)
    rig.do(f"{REBOOT}; wait 1; expect notice save.damaged; press ok ok; expect positions 0 0 0")
    assert rig.disk.files[GAME + ".bad"] == saved


def test_settings_that_crash_at_every_boot_are_put_aside(monkeypatch):
    rig, draw = Rig("set teams 5; power on"), Welcome.draw
    monkeypatch.setattr(
        Welcome, "draw", lambda self, c: fail() if self.table.settings.teams == 5 else draw(self, c)
    )
    rig.do(f"{REBOOT}; wait 1; press ok ok; wait 3; expect screen turn; expect positions 0 0")


def test_a_fault_that_nothing_cures_leaves_usb_alive_and_costs_no_data(monkeypatch):
    rig = Rig(MID_TURN)
    with monkeypatch.context() as patch:
        patch.setattr(App, "step", fail)
        rig.do(f"{REBOOT}; wait 10")
        writes, slept = rig.disk.writes, rig.wires.slept_us
        rig.do("wait 60")
        assert (rig.disk.writes, rig.wires.slept_us) == (writes, slept)
    rig.do(f"{REBOOT}; expect screen paused; expect points 2; expect positions 0 0 0")


def test_the_game_goes_on_after_a_crash_that_leaves_no_heap_for_its_log(monkeypatch):
    def no_heap(*_):
        raise MemoryError

    rig = Rig("start; press ok; wait 3; press ok")
    monkeypatch.setattr("smiltis.saves.crash_log.add", no_heap)
    rig.app.ui.press = no_heap
    rig.do("press ok; expect screen paused; expect points 1")


def test_the_fullest_usual_save_is_short_enough_to_be_rewritten_cheaply():
    rig = Rig("set language ru; set teams 6; set board printed; start", packs=ALL_PACKS)
    rig.game.evening = Evening((99,) * 6, tuple((30, 60 + n, 1, 5) for n in range(8)))
    assert 450 < len(rig.do("press right right ok; wait 3; press ok").disk.files[GAME]) <= 512
