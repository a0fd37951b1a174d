"""The `smiltis` command, as a user runs it."""

import resource
import subprocess

import pytest
from PIL import Image

import support
from smiltis.app.loop import App
from smiltis_sim import micropython_runtime, pictures, text_art
from support import Rig

GOOD = "start\npress ok\nwait 3\npress ok\nexpect points 1\nshot Turn.png\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.txt").write_text(GOOD)
    (tmp_path / "wrong.txt").write_text("start\n\nexpect team 2\n")
    (tmp_path / "bad.txt").write_text("strat\n")
    return tmp_path


def smiltis(line):
    return support.smiltis(*line.split())


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_replay_goes_on_to_the_next_file_and_exits_with_the_worst(runtime):
    assert smiltis(f"replay good.txt --runtime {runtime}") == (0, "good.txt: ok, 1 checked\n")
    assert smiltis(f"replay wrong.txt good.txt --runtime {runtime}") == (
        1,
        "wrong.txt:3: team: expected 2, actual 1\ngood.txt: ok, 1 checked\n",
    )
    code, output = smiltis(f"replay bad.txt absent.txt . wrong.txt --runtime {runtime}")
    places = {line.split(" ")[0] for line in output.splitlines()}
    assert (code, places) == (2, {"bad.txt:1:", "absent.txt:", ".:", "wrong.txt:3:"})


def test_replay_fails_if_the_firmware_crashed_though_it_recovered(monkeypatch):
    monkeypatch.setattr(App, "_pass_time", lambda *_: 1 / 0)
    code, output = smiltis("replay good.txt")
    assert code == 1
    assert "the firmware went wrong" in output


def test_shots_and_the_film_show_the_glass(folder):
    assert smiltis("replay good.txt --shots a/b --gif c/d.gif")[0] == 0
    glass = Rig("start; press ok; wait 3; press ok").glass
    shot = Image.open(folder / "a/b/Turn.png")
    lit = [bool(glass[y // 8 * 128 + x] >> y % 8 & 1) for y in range(64) for x in range(128)]
    assert [bool(shot.getpixel((x, y))) for y in range(64) for x in range(128)] == lit
    film = Image.open(folder / "c/d.gif")
    film.seek(film.n_frames - 1)
    assert film.n_frames > 2
    assert film.convert("RGB").tobytes() == pictures.photo(glass, 3).convert("RGB").tobytes()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("replay good.txt --gif good.txt", "would overwrite"),
        ("replay good.txt --shots good.txt", "good.txt: File exists"),
        ("replay good.txt --gif bad.txt", "bad.txt: it is not an earlier film"),
        ("deal --count 5 --chart good.txt", "good.txt: it is not an earlier chart"),
        ("play --record good.txt", "good.txt: it exists already"),
        ("play --record /dev/full", "No space left on device"),
        ("deal --count 5 --chart /dev/full", "No space left on device"),
        ("backup good.txt", "good.txt: it exists already"),
        ("play --record no/such/folder.txt", "No such file"),
        ("play --language xx", "Use one of: lv, en"),
        ("play --storage s --record r.txt", "leave out --storage"),
    ],
)
def test_a_bad_option_gets_its_cause(line, cause, folder):
    code, output = smiltis(line)
    assert code == 2
    assert cause in output
    assert (folder / "good.txt").read_text() == GOOD


def test_a_shot_replaces_an_earlier_shot_but_no_other_picture(folder):
    assert [smiltis("replay good.txt --gif film.gif")[0] for _ in range(2)] == [0, 0]
    Image.new("RGB", (640, 480)).save(folder / "Turn.png")
    code, output = smiltis("replay good.txt")
    assert (code, "not an earlier shot" in output) == (2, True)
    assert Image.open(folder / "Turn.png").size == (640, 480)


def test_a_disk_that_fills_up_leaves_the_earlier_file_and_no_draft(folder):
    assert smiltis("replay good.txt --gif film.gif")[0] == 0
    before = {path: path.read_bytes() for path in folder.iterdir()}
    result = subprocess.run(
        [*support.COMMAND, "replay", "good.txt", "--gif", "film.gif"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
    )
    assert (result.returncode, result.stderr) == (2, "film.gif: File too large\n")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_wrong_interpreter_is_named(monkeypatch):
    monkeypatch.setenv("MICROPYTHON", "/bin/true")
    micropython_runtime.interpreter.cache_clear()
    code, output = smiltis("replay good.txt --runtime micropython")
    assert code == 2
    assert "/bin/true" in output


@pytest.mark.parametrize("options", ["", "--language en --seed 7"])
def test_with_no_terminal_a_game_plays_itself_to_a_win_and_its_recording_replays(options, folder):
    code, output = smiltis(f"play --record game.txt {options}")
    assert code == 0
    assert all(f"screen {name}" in output for name in ("ready", "turn", "summary", "won"))
    assert "expect winner" in (folder / "game.txt").read_text("utf-8")
    assert smiltis("replay game.txt --runtime micropython")[0] == 0


def test_text_art_puts_a_pixel_in_its_place():
    glass = bytearray(1024)
    glass[128 + 3] = 1 << 7  # x 3, y 15
    assert text_art.braille(glass)[3][:3] == "⠀⢀⠀"
    assert text_art.blocks(glass)[7][:5] == "   ▄ "
