"""Games for the page to start from, and the check that its recording replays."""

import functools

import gallery
from smiltis_sim.board.gadget import ALL_PACKS
from smiltis_sim.replay import replay
from smiltis_sim.scenario import read_scenario
from support import EVERY_PACK, Rig, smiltis

CODES = list(EVERY_PACK)
NAMES = {code: pack.name for code, pack in EVERY_PACK.items()}


def stored_flash(disk):
    files = {path: data.hex() for path, data in disk.files.items()}
    return {"format": 1, "tab": "1-1", "files": files, "firmware": "", "runs": []}


def saved(scenario):
    """What the page would have stored after this."""
    return stored_flash(Rig(scenario).disk)


def replayed(phone, folder):
    """Download the game, and see that it replays to the page's own pixels. Gives its last facts."""
    path = phone.download(folder / "game.txt")
    code, output = smiltis("replay", path)
    assert code == 0, output
    checks = replay(read_scenario(path, EVERY_PACK)).checks
    if phone.look == "gadget":
        assert checks[-1].glass == phone.glass
    return {check.key: check.actual for check in checks}


@functools.cache
def descriptions(name):
    """A screen of the gallery as the table view gets it, by language."""
    rig = gallery.reach(name, "en", packs=ALL_PACKS)
    return {code: rig.do(f"language {code}").described() for code in CODES}
