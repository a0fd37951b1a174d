"""Records a release for the tests beside this file: record.py CHECKOUT FOLDER.

Run it with that checkout's `smiltis` installed, and with tests/ on PYTHONPATH.
"""

import json
import random
import sys
import tempfile
import zipfile
from pathlib import Path

from promises import interface
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_tools.install import backups
from smiltis_tools.install.bundle import bundle
from support import Rig, smiltis

SETTINGS = {
    "language": "ru",
    "teams": 3,
    "players": [3, 2, 4, 2, 2, 2],
    "seconds": 45,
    "handicaps": [0, 10, -5, 0, 0, 0],
    "length": 20,
    "pattern": "132",
    "allowed": ["slang"],
    "volume": 2,
    "panel": "SSD1309",
    "finish": "round",
    "levels": ["hard", "easy", "normal", "normal", "normal", "normal"],
}
TURN = "press ok; wait 3; press ok ok; wait 60; press deal; wait 1; press ok; wait 1;"
PLAYED = TURN * 3 + "press ok; wait 3; press ok ok deal error; wait 5"
PLAYED_ON = "press menu ok deal ok; wait 60; press ok; wait 1; press ok"
# Settings, and the modes to play with them.
SEEDED = (
    ("set seed 1; set language en", (1, 1, 1)),
    ("set seed -77; set dealing blind", (1, 2, 3)),
    ("set seed 2026; set language en; set levels hard any", (1, 3, 3, 1)),
)
BUTTONS = "ok ok ok deal deal left right bonus error undo".split()
KEYS = ("screen", "points", "errors", "cards", "chains", "hand", "positions")


def seeded_game(settings, modes):
    """Random presses in each mode, with what the release came to after every few."""
    choose = random.Random(settings).choices
    lines = ["format 2", *settings.split("; "), "set board printed", "set seconds 20", "start"]
    rig = Rig(";".join(lines))
    for mode in modes:
        steps = ["press" + " right" * (mode - 1) + " ok", "wait 3", "press ok"]
        steps += ["press " + " ".join(choose(BUTTONS, k=6)) for _ in range(3)]
        for step in [*steps, "wait 30", "press ok", "wait 1", "press ok", "wait 1"]:
            facts = rig.do(step).player.look()[0]
            lines += [step, *(f"expect {key} {facts[key]}" for key in KEYS if key in facts)]
    return "\n".join(lines) + "\n"


def stored_things(checkout, folder):
    with tempfile.TemporaryDirectory() as scratch:
        words, own = checkout / "tests/words/ru.csv", Path(scratch, "ru.pack")
        texts = ("--texts", words.with_suffix(".toml"), "--name", "Русский")
        assert smiltis("pack", "build", words, *texts, "-o", own)[0] == 0
        packs = BUILT_IN_PACKS | {"ru.pack": str(own)}
        rig = Rig(packs=packs)
        rig.player.start(SETTINGS, [], 7)
        saves = dict(rig.do(PLAYED + "; power off; power on").disk.files)
        with zipfile.ZipFile(folder / "gadget.zip", "w", zipfile.ZIP_LZMA) as zipped:
            for path, data in (bundle(packs) | saves).items():
                zipped.writestr(path[1:], data)
        (folder / "backup.zip").write_bytes(backups.archive(saves))
        return {
            "settings": dict(vars(rig.app.table.settings)),
            "facts": rig.player.look()[0],
            "played on": PLAYED_ON,
            "facts after that": rig.do(PLAYED_ON).player.look()[0],
        }


def main(checkout, folder):
    (folder / "scenarios").mkdir(parents=True)
    for number, seeded in enumerate(SEEDED, 1):
        (folder / f"scenarios/seeded-{number}.txt").write_text(seeded_game(*seeded), "utf-8")
    (folder / "commands.txt").write_text("\n".join(sorted(interface.commands(checkout))) + "\n")
    expected = json.dumps(stored_things(checkout, folder), indent=1, ensure_ascii=False)
    (folder / "expected.json").write_text(expected + "\n", "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
