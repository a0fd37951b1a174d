"""Every scenario holds on CPython and on MicroPython, with the same pixels.

SMILTIS_SCENARIOS may name one more folder of them.
`make test-chip` plays them on the emulated chip.
"""

import json

import pytest

import gallery
import real_runtime
from chip_pico import needs_image
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_sim.replay import packs_for, replay
from smiltis_sim.scenario import read_scenario
from smiltis_tools.chip.emulated import EmulatedPico, stock_image
from smiltis_tools.install.bundle import bundle
from smiltis_tools.install.image import gadget_image
from support import PACKS, ROOT, parse, scenario_files

FILES = scenario_files(ROOT / "docs")


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_scenario(path):
    scenario = read_scenario(path, PACKS)
    ours, real = replay(scenario, "cpython"), replay(scenario, "micropython")
    assert ours.checks
    assert (ours.failed and ours.failed[:4], ours.faults) == (None, [])
    assert real == ours


def test_micropython_draws_each_screen_the_same(tmp_path):
    """In one process, since each must first compile the firmware."""
    ours = {}
    with open(tmp_path / "jobs.jsonl", "w", encoding="utf-8") as jobs:
        for name, steps in gallery.SCREENS.items():
            rig = gallery.reach(name, "lv")
            scenario = parse(rig.script + "shot end.png")
            by_hand = any(map(callable, steps))  # which a scenario leaves out
            ours[name] = [(replay(scenario).shots["end.png"] if by_hand else rig.glass).hex(), []]
            options = {"seed": scenario.seed, "film": False, "packs": packs_for(scenario)}
            print(json.dumps([options, scenario.commands], ensure_ascii=False), file=jobs)
    real = real_runtime.each("last_pictures.py", tmp_path / "jobs.jsonl")
    assert [name for name, picture in zip(ours, real, strict=True) if picture != ours[name]] == []


@pytest.mark.chip
@needs_image
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_scenario_on_the_chip(path):
    scenario = read_scenario(path, PACKS)
    chip = EmulatedPico(gadget_image(stock_image(), bundle(BUILT_IN_PACKS)), BUILT_IN_PACKS)
    real, ours = replay(scenario, gadget=chip), replay(scenario)
    assert ([check[:4] for check in real.checks], real.faults) == ([c[:4] for c in ours.checks], [])
    if "start" in [
        name for _, name, *_ in scenario.commands
    ]:  # else the chip seeds itself, and deals other cards
        assert real.checks == ours.checks
