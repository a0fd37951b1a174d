"""A simulated gadget that tests drive with scenario text."""

import functools
import os
import sys
import tempfile
from pathlib import Path

from typer.testing import CliRunner

from smiltis_sim.board.gadget import Gadget
from smiltis_sim.board.player import Player
from smiltis_sim.replay import languages
from smiltis_sim.scenario import read_scenario
from smiltis_tools.cli import app

TESTS = Path(__file__).parent
ROOT = TESTS.parent
PACKS = languages()
COMMAND = [sys.executable, "-B", "-c", "from smiltis_tools.cli import app; app()"]


def scenario_files(*folders):
    """Ours, those in these folders, and those in the folder that SMILTIS_SCENARIOS names."""
    folders = [TESTS / "scenarios", *folders, *filter(None, [os.environ.get("SMILTIS_SCENARIOS")])]
    return [path for folder in folders for path in sorted(Path(folder).glob("*.txt"))]


def smiltis(*arguments):
    """The command's exit code and output."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


@functools.cache
def parse(text):
    """Commands may be separated by semicolons as well as lines."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "test.txt")
        path.write_text(text.replace(";", "\n"), "utf-8")
        return read_scenario(path, PACKS)


class Rig:
    def __init__(self, text="", **options):
        self.gadget = Gadget(**options)
        self.wires = self.gadget.wires
        self.disk = self.wires.disk
        self.player = Player(self.gadget)
        if text:
            self._run(parse(text).commands)

    def do(self, text):
        self._run(parse("power on;" + text).commands[1:])
        return self

    def _run(self, commands):
        for _, name, *arguments in commands:
            if name == "expect":
                assert self[arguments[0]] == arguments[1], arguments[0]
            else:
                getattr(self.player, name)(*arguments)
        self.player.look()

    def __getitem__(self, key):
        return self.player.look()[0].get(key, "-")

    @property
    def glass(self):
        return self.player.look()[1]

    @property
    def app(self):
        return self.gadget.app

    @property
    def game(self):
        return self.app.table.game

    @property
    def board(self):
        return self.gadget.supervisor._board

    def redraw(self):
        """Show state that a test has set by hand."""
        self.gadget.connect()
        self.app._redraw(self.board.clock.now())
        return self

    def shows_its_frame(self):
        return self.glass == bytes(self.board.display.frame)
