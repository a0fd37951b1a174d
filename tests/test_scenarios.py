"""Every scenario holds on CPython and on MicroPython, with the same pixels.

SMILTIS_SCENARIOS may name one more folder of them.
"""

import os
from pathlib import Path

import pytest

import gallery
from smiltis_sim.replay import replay
from smiltis_sim.scenario import read_scenario
from support import PACKS, ROOT, TESTS, parse

FOLDERS = [TESTS / "scenarios", ROOT / "docs", *filter(None, [os.environ.get("SMILTIS_SCENARIOS")])]
FILES = [path for folder in FOLDERS for path in sorted(Path(folder).glob("*.txt"))]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_scenario(path):
    scenario = read_scenario(path, PACKS)
    ours, real = replay(scenario, "cpython"), replay(scenario, "micropython")
    assert ours.checks
    assert (ours.failed and ours.failed[:4], ours.faults) == (None, [])
    assert real == ours


@pytest.mark.parametrize("name", gallery.SCREENS)
def test_micropython_draws_each_screen_the_same(name):
    steps = [step for step in gallery.SCREENS[name] if isinstance(step, str)]
    scenario = parse(";".join(steps).format(**gallery.WORDS["lv"]) + "; shot end.png")
    ours, real = replay(scenario, "cpython"), replay(scenario, "micropython")
    assert any(ours.shots["end.png"])
    assert real == ours
