"""What each release offered and stored, and the tests that hold later ones to it."""

import zipfile
from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/commands.txt"))


def gadget_files(release):
    """The flash of a gadget that this release installed and was played on."""
    with zipfile.ZipFile(release / "gadget.zip") as zipped:
        return {"/" + name: zipped.read(name) for name in zipped.namelist()}
