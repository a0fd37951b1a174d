"""A simulated gadget that tests drive with scenario text."""

import functools
import os
import re
import sys
from pathlib import Path

from typer.testing import CliRunner

from on_micropython.menu_lines import presses_to
from smiltis.saves import saved_game
from smiltis_sim.board.gadget import ALL_PACKS, Gadget
from smiltis_sim.board.player import Player
from smiltis_sim.replay import languages
from smiltis_sim.scenario import parse_scenario
from smiltis_tools.cli import app

TESTS = Path(__file__).parent
ROOT = TESTS.parent
PACKS = languages()
EVERY_PACK = languages(ALL_PACKS)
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
    return parse_scenario(re.split("[;\n]", text), Path("test.txt"), EVERY_PACK)


def saved(game):
    """The game as it comes back from its save."""
    return saved_game.decode(saved_game.encode(game), saved_game.VERSION, game.settings)[0]


class Rig:
    """It has two commands that scenarios lack, which take the names of a menu's lines:
    `go-to NAME` lights one, and `choose NAME...` lights each in turn and presses `ok`."""

    def __init__(self, text="", **options):
        self.gadget = Gadget(**options)
        self.wires = self.gadget.wires
        self.disk = self.wires.disk
        self.player = Player(self.gadget)
        self.script = ""  # all that it was told, as a plain scenario
        if text:
            self._follow(text, "")

    def do(self, text):
        return self._follow(text, "power on;")

    def _follow(self, text, opening):
        """`opening` makes a scenario of commands that go on from earlier ones."""
        plain, *rest = re.split(r"(?:^|;)\s*(go-to|choose) ([^;]*)", text, maxsplit=1)
        self._run(parse(opening + plain).commands[bool(opening) :])
        self.script += plain + ";"
        if rest:
            verb, names, more = rest
            for name in names.split():
                self.gadget.connect()
                for button in presses_to(self.app, name) + ["ok"] * (verb == "choose"):
                    self.do("press " + button)
            self.do(more)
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

    def described(self):
        """The screen as the page's table view gets it."""
        self.player.look()
        return self.app.ui.describe()

    def said(self):
        """Its title and lines, and a menu's lit line, with a bar between them."""
        view = self.described()
        lit = [f"{row['label']} {row['value']}" for row in view.get("rows", ()) if row["lit"]]
        return "|".join([view["title"], *view["lines"], *lit])

    def offered(self):
        """What its buttons do now."""
        return [button["does"] for button in self.described()["buttons"]]

    def shown(self):
        """The values of the widgets on the panel."""
        self.player.look()
        return [each.value for each in self.app.ui.canvas._shown.values() if each.ink]

    def redraw(self, whole=False):
        """Show state that a test has set by hand."""
        self.gadget.connect()
        if whole:
            canvas = self.app.ui.canvas
            canvas._shown.clear()
            canvas.erase()
        self.app._redraw(self.board.clock.now())
        return self

    def shows_its_frame(self):
        return self.glass == bytes(self.board.display.frame)


def buttons_for(text, start="power on"):
    """The buttons that these commands press on a gadget that begins so."""
    before = len(parse(start).commands)
    commands = parse(Rig(start).do(text).script).commands[before:]
    return " ".join(arguments[0] for _, name, *arguments in commands if name == "press")
