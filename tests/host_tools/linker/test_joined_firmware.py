"""The scenarios and the gallery's pictures, on the firmware as a board gets it."""

import json
import sys
from unittest import mock

import pytest

import gallery
import real_runtime
from on_micropython import joined
from smiltis_sim.board import gadget
from smiltis_sim.cpython.stand_ins import stand_ins
from smiltis_sim.replay import Outcome, packs_for
from smiltis_sim.scenario import read_scenario
from smiltis_tools.install.bundle import firmware
from support import PACKS, ROOT, scenario_files


@pytest.mark.parametrize("tight", [False, True], ids=["plain", "tight"])
def test_every_scenario_holds_on_micropython(tight, tmp_path):
    paths = scenario_files(ROOT / "docs")
    with open(tmp_path / "jobs.jsonl", "w", encoding="utf-8") as jobs:
        for scenario in (read_scenario(path, PACKS) for path in paths):
            options = {"seed": scenario.seed, "film": False, "packs": packs_for(scenario)}
            print(json.dumps([options, scenario.commands], ensure_ascii=False), file=jobs)
    for name, data in firmware(tight).compiled.items():
        (tmp_path / f"{name}.mpy").write_bytes(data)
    outcomes = [Outcome() for _ in paths]
    for number, report in real_runtime.each("joined.py", tmp_path):
        outcomes[number].take(report)
    for path, outcome in zip(paths, outcomes, strict=True):
        assert outcome.checks, path.name
        assert (outcome.failed and outcome.failed[:4], outcome.faults) == (None, []), path.name


@pytest.mark.filterwarnings("ignore::SyntaxWarning")  # for `is` beside a constant
def test_every_screen_is_as_recorded(monkeypatch, tmp_path):
    """The joined source runs on CPython here, since the gallery sets some states by hand.
    It is the tight build, which differs most from the modules."""
    for name, source in firmware(True).sources.items():
        (tmp_path / f"{name}.py").write_text(source, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("Supervisor", "Board"):
        monkeypatch.setattr(gadget, name, None)  # so that they are put back
    with mock.patch.dict(sys.modules, stand_ins()):
        linked = joined.use()
    differing = []
    for name in gallery.SCREENS:
        rig = gallery.reach(name, "lv")
        assert isinstance(rig.gadget.supervisor, linked.Supervisor)
        if not gallery.is_as_recorded(rig.glass, f"lv/{name}.png"):
            differing.append(name)
    assert differing == []
