"""Imports run one way, in the firmware, the simulator and the tools. Those inside functions and
those for types count too."""

import ast
import functools
import graphlib
import subprocess
import sys

import pytest

from support import ROOT

# What a tool may take from the firmware: none of it can reach a file, a pin or a clock.
PURE = """
    smiltis.language smiltis.rules smiltis.paths smiltis.version smiltis.device.wiring
    smiltis.device.charge smiltis.table.word_search
    smiltis.saves.saved_game smiltis.saves.saved_settings smiltis.saves.stored_file
"""
CHIP = "adafruit_ssd1306 errno io machine micropython os time"
# What each part may import besides itself. The longest name that fits a module is its part.
LAYERS = {
    "smiltis.language": "binascii json struct",
    "smiltis.rules": "smiltis.language",
    "smiltis.device": "binascii " + CHIP,
    "smiltis.saves": "smiltis.device smiltis.rules binascii io json micropython struct sys",
    "smiltis.table": "smiltis.language smiltis.rules smiltis.device.files binascii",
    "smiltis.ui": "smiltis.language smiltis.rules smiltis.table framebuf micropython",
    "smiltis.ui.draw": "smiltis.language framebuf micropython",
    "smiltis.ui.widgets": "smiltis.language smiltis.rules smiltis.ui.draw micropython",
    "smiltis_sim": "smiltis",
    "smiltis_tools": "smiltis_sim " + PURE,
}
ANYWHERE = "collections typing smiltis.paths smiltis.version"


@functools.cache
def project():
    """Each module's source, by its name."""
    return {
        ".".join(path.relative_to(ROOT / folder).with_suffix("").parts): path.read_text("utf-8")
        for folder in ("firmware", "sim", "host_tools")
        for path in (ROOT / folder).glob("smiltis*/**/*.py")
    }


def within(module, names):
    return any(f"{module}.".startswith(f"{name}.") for name in names.split())


@functools.cache
def imports(module, source):
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = module.split(".")[: -node.level] if node.level else []
            origin = ".".join(base + ([node.module] if node.module else []))
            for alias in node.names:  # a module itself, or a name in one
                whole = f"{origin}.{alias.name}"
                found.add(whole if any(within(name, whole) for name in project()) else origin)
    return found


def may_import(module, name):
    part = max((part for part in LAYERS if within(module, part)), key=len, default=None)
    if part is None:
        return not within(name, "smiltis_sim smiltis_tools")
    is_library = not (name.startswith("smiltis") or within(module, "smiltis"))
    return is_library or within(name, f"{part} {LAYERS[part]} {ANYWHERE}")


def faults(sources):
    graph = {module: imports(module, source) for module, source in sources.items()}
    found = [
        f"{module} imports {name}"
        for module, names in graph.items()
        for name in sorted(names)
        if not may_import(module, name) or (within(module, PURE) and touches_board(name))
    ]
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        found.append("a circle: " + " ".join(error.args[1]))
    return found


def touches_board(name):
    helpers = "smiltis.saves.migrations smiltis.saves.possible"
    return within(name, "smiltis " + CHIP) and not within(name, PURE + helpers)


def test_imports_run_one_way():
    assert faults(project()) == []


@pytest.mark.parametrize(
    ("module", "line", "fault"),
    [
        ("smiltis.rules.deck", "def late():\n    from ..ui import context", "imports smiltis.ui"),
        ("smiltis.rules.cards", "from .. import table", "imports smiltis.table"),
        ("smiltis.rules.cards", "import smiltis.device.wiring", "imports smiltis.device.wiring"),
        ("smiltis.ui.widgets.labels", "import machine", "imports machine"),
        ("smiltis.ui.screens.won", "if TYPE_CHECKING:\n    from .. import navigator", "a circle"),
        ("smiltis.saves.stored_file", "from ..device import files", "imports smiltis.device.files"),
        ("smiltis.app.loop", "import smiltis_sim", "imports smiltis_sim"),
        ("smiltis_sim.live", "from smiltis_tools import wirings", "imports smiltis_tools.wirings"),
        ("smiltis_sim.board.i2c", "from .wires import Wires", "a circle"),
        ("smiltis_tools.cli", "from smiltis.saves import crash_log", "imports smiltis.saves.crash"),
    ],
)
def test_the_check_sees_each_way_of_importing(module, line, fault):
    sources = project() | {module: f"{project()[module]}\n{line}\n"}
    assert any(fault in each for each in faults(sources))


FIRMWARE_FIRST = """
import os, sys
import smiltis.device.clock, smiltis.device.entropy, smiltis.device.files, smiltis.saves.crash_log

def guard(event, arguments):
    if event.startswith(("open", "os.")) and str(arguments[0]).startswith(("/data", "/smiltis")):
        os._exit(3)

sys.addaudithook(guard)
from smiltis_sim.live import LiveGame

game = LiveGame(1, {"language": "en"})
game.tap("ok", 100)
game.run_until(1000)
print(game.gadget.app.table.pack.code, sorted(game.gadget.wires.disk.files), game.gadget.faults())
"""


def test_the_firmware_gets_the_simulated_disk_even_if_it_was_imported_first():
    result = subprocess.run([sys.executable, "-c", FIRMWARE_FIRST], capture_output=True, text=True)
    files = ["/data/game/save", "/data/settings", "/data/settings-spare"]
    assert (result.returncode, result.stdout) == (0, f"en {files} []\n"), result.stderr
