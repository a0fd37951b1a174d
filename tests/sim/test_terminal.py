"""`smiltis play` behind a pseudo-terminal of 80 by 24, and the recording that it writes."""

import fcntl
import os
import pty
import select
import shlex
import subprocess
import termios
import time

import pyte
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promises import RELEASES, gadget_files
from smiltis.rules.buttons import ALL
from smiltis_sim import stored, text_art
from smiltis_sim.folder_disk import FolderDisk
from smiltis_sim.live import LiveGame
from smiltis_sim.replay import replay
from smiltis_sim.scenario import read_scenario
from support import COMMAND, PACKS, Rig, parse


class Terminal:
    def __init__(self, *options, command=None):
        self.near, self.far = pty.openpty()
        termios.tcsetwinsize(self.far, (24, 80))
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        variables = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            command or [*COMMAND, "play", *options],
            stdin=self.far,
            stdout=self.far,
            stderr=self.far,
            env={**variables, "TERM": "xterm", "PYTHONUTF8": "1", "PS1": "prompt:"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def shows(self, *texts):
        deadline = time.monotonic() + 30
        while not all(text in "\n".join(self.screen.display) for text in texts):
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
            self._read()

    def type(self, keys):
        os.write(self.near, keys)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        termios.tcsetwinsize(self.far, (lines, columns))

    def quit(self, keys=b"q"):
        self.type(keys)
        deadline = time.monotonic() + 30
        while self.process.poll() is None and time.monotonic() < deadline:
            self._read()
        assert self.process.poll() == 0
        assert termios.tcgetattr(self.far)[3] & termios.ECHO, "the terminal is given back as it was"

    def _read(self):
        if select.select([self.near], [], [], 0.05)[0]:
            self._stream.feed(os.read(self.near, 65536))


@pytest.fixture
def terminal():
    opened = []
    yield lambda *options, **more: opened.append(Terminal(*options, **more)) or opened[-1]
    for each in opened:
        each.process.kill()


def test_the_panel_and_keys_fit_a_double_is_shown_and_the_recording_replays(terminal, tmp_path):
    screen = terminal("--record", tmp_path / "game.txt")
    screen.shows(*text_art.braille(Rig("power on").glass), *ALL, "space", "q quit")
    screen.type(b" \r")
    screen.shows(*text_art.braille(Rig("start; press ok").glass))
    screen.shows(text_art.braille(Rig("start; press ok; wait 3").glass)[5][:10])  # the joker
    screen.type(b"\x1b[Cxx")
    screen.shows("error: ignored as a double press")
    screen.type(b"m")
    screen.quit()
    scenario = read_scenario(tmp_path / "game.txt", PACKS)
    outcome = replay(scenario)
    assert not outcome.failed
    assert {("screen", "paused"), ("errors", "1")} <= {check[1:3] for check in outcome.checks}


def test_storage_brings_the_game_back(terminal, tmp_path):
    screen = terminal("--storage", tmp_path)
    screen.shows("q quit")
    screen.type(b" ")
    screen.quit()
    screen = terminal("--storage", tmp_path)
    screen.shows(*text_art.braille(Rig("start").glass))
    screen.quit()


@pytest.mark.parametrize("code", ["en", "ru"])
def test_language_and_pack_work_with_storage_and_keep_the_rest(terminal, tmp_path, code):
    (tmp_path / "ru.pack").write_bytes(gadget_files(RELEASES[0])["/smiltis/packs/ru.pack"])
    rig = Rig("set teams 4; start; press ok ok menu", disk=FolderDisk(tmp_path))
    option = ("--language", "en") if code == "en" else ("--pack", tmp_path / "ru.pack")
    screen = terminal("--storage", tmp_path, *option)
    screen.shows("q quit")
    screen.quit()
    files = FolderDisk(tmp_path).files
    assert (stored.settings_in(files).language, stored.settings_in(files).teams) == (code, 4)
    assert files["/data/game/save"] == rig.disk.files["/data/game/save"]


def test_it_is_played_and_left_in_a_cyrillic_layout(terminal, tmp_path):
    screen = terminal("--record", tmp_path / "game.txt")
    screen.shows("q quit")
    screen.quit("щЧгьивй".encode())
    lines = (tmp_path / "game.txt").read_text().splitlines()
    pressed = [line.split()[1] for line in lines if line.startswith("tap")]
    assert pressed == ["ok", "error", "undo", "menu", "bonus", "deal"]


def test_escape_alone_is_the_menu_and_ctrl_c_quits(terminal):
    screen = terminal()
    screen.shows("q quit")
    screen.type(b"\x1b")
    screen.shows(*text_art.braille(Rig("power on; press menu").glass))
    screen.quit(b"\x03")


def test_it_says_when_the_terminal_is_too_small_and_fits_the_size_that_it_asks_for(terminal):
    screen = terminal()
    screen.resize(70, 40)
    screen.shows("too small: 70×40. Make it 71×23")
    screen.resize(71, 23)
    screen.shows(*text_art.braille(Rig("power on").glass), *ALL, "space", "q quit")
    screen.quit()


def test_ctrl_z_gives_the_shell_back_and_fg_goes_on_with_single_keys(terminal):
    screen = terminal(command=["bash", "--norc", "--noprofile", "-i", "+o", "history"])
    screen.shows("prompt:")
    screen.type(shlex.join([*COMMAND, "play"]).encode() + b"\n")
    screen.shows("q quit")
    screen.type(b"\x1a")
    screen.shows("Stopped")
    screen.type(b"clear; echo $((6 * 7)) is back\n")
    screen.shows("42 is back")
    screen.type(b"fg; exit\n")
    screen.shows(*text_art.braille(Rig("power on").glass), "q quit")
    screen.type(b"m")
    screen.shows(*text_art.braille(Rig("power on; press menu").glass))
    screen.quit()


keys = st.sampled_from([*ALL, "ok", "ok", "ok", "deal", "power", "frame", "frame"])
gaps = st.sampled_from([0, 1, 33, 99, 299, 300, 301, 499, 500, 501, 1000, 29_500])


@settings(max_examples=30)
@given(st.integers(0, 10**9), st.lists(st.tuples(keys, gaps), min_size=30, max_size=60))
def test_a_recording_replays_to_the_same_end_even_at_the_edge_of_every_time_limit(seed, moves):
    lines, ms = [], 0
    game = LiveGame(seed, record=lines.append)
    for key, gap in moves:
        ms += gap
        if key == "power":
            game.switch(ms)
            game.switch(ms)
        elif key != "frame":
            game.tap(key, ms)
        game.run_until(ms)
    game.finish(ms)
    outcome = replay(parse("".join(lines)))
    assert outcome.checks
    assert (outcome.failed and outcome.failed[:4], outcome.faults) == (None, [])
