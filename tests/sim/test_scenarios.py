"""Every scenario holds on CPython and on MicroPython, with the same pixels.

SMILTIS_SCENARIOS may name one more folder of them.
`make test-chip` plays them on the emulated chip.
"""

import pytest

import gallery
from chip_pico import needs_image
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_sim.replay import replay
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


@pytest.mark.parametrize("name", gallery.SCREENS)
def test_micropython_draws_each_screen_the_same(name):
    scenario = parse(gallery.reach(name, "lv").script + "shot end.png")
    ours, real = replay(scenario, "cpython"), replay(scenario, "micropython")
    assert any(ours.shots["end.png"])
    assert real == ours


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
