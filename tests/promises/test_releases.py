"""The two promises: a program written against a release still works, and what it stored opens."""

import json

import pytest

from promises import RELEASES, gadget_files, interface
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_sim.replay import read_pack, replay
from smiltis_sim.scenario import read_scenario
from smiltis_tools.install import backups
from smiltis_tools.packs import origin
from support import PACKS, ROOT, Rig

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
SCENARIOS = [path for release in RELEASES for path in sorted(release.glob("scenarios/*.txt"))]


@every_release
def test_every_command_flag_and_make_target_is_there(release):
    assert (
        set((release / "commands.txt").read_text().splitlines()) - interface.commands(ROOT) == set()
    )


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_its_scenarios_hold_and_its_seeds_deal_the_same_cards(path):
    outcome = replay(read_scenario(path, PACKS))
    assert outcome.checks
    assert (outcome.failed and outcome.failed[:4], outcome.faults) == (None, [])


@pytest.fixture
def old_packs(release, tmp_path):
    """The release's two built-in packs and a user's own, as files."""
    for path, data in gadget_files(release).items():
        if path.endswith(".pack"):
            (tmp_path / path.rpartition("/")[2]).write_bytes(data)
    return {path.name: str(path) for path in sorted(tmp_path.glob("*.pack"))}


@every_release
@pytest.mark.parametrize("source", ["flash", "backup"])
def test_its_save_settings_and_own_pack_open_whole_and_play_on_the_same(release, old_packs, source):
    expected = json.loads((release / "expected.json").read_text("utf-8"))
    files = gadget_files(release)
    if source == "backup":
        files = backups.read_archive(release / "backup.zip")
    rig = Rig(packs=BUILT_IN_PACKS | {"ru.pack": old_packs["ru.pack"]})
    for path in files:
        if path.startswith("/data/"):
            rig.player.file(path, files[path].hex())
    assert rig.do("power on").player.look()[0].items() >= expected["facts"].items()
    assert vars(rig.app.table.settings).items() >= expected["settings"].items()
    facts = rig.do(expected["played on"]).player.look()[0]
    assert facts.items() >= expected["facts after that"].items()
    assert rig.player.finish() == []


@every_release
def test_a_text_that_it_had_keeps_its_blanks(release, old_packs):
    """Its packs fill them in. A text with other blanks needs a new name."""
    old, new = read_pack(ROOT / old_packs["en.pack"]).texts, PACKS["en"].texts
    assert [
        name for name in old if old[name].count("{}") != new.get(name, old[name]).count("{}")
    ] == []


@every_release
def test_its_built_in_packs_are_told_from_a_user_s_own(release, old_packs):
    found = {
        name: origin.is_built_in((ROOT / path).read_bytes()) for name, path in old_packs.items()
    }
    assert found == {"en.pack": True, "lv.pack": True, "ru.pack": False}
