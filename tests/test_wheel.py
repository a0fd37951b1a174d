"""The wheel holds all that the commands need."""

import os
import subprocess
import sys
import sysconfig
import zipfile

from fake_pico import STOCK
from support import ROOT, TESTS


def test_the_wheel_plays_and_replays_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    # Without `site`, the link that an editable install makes to the checkout is not followed.
    path = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", "-c", "from smiltis_tools.cli import app; app()"]
    (tmp_path / "stock.uf2").write_bytes(STOCK)
    words = (TESTS / "words/ru.csv").read_text("utf-8").splitlines(keepends=True)
    (tmp_path / "ru.txt").write_text("".join(words[:1500]), "utf-8")
    scenario = TESTS / "scenarios/three-modes.txt"
    for arguments, sign in (
        (["play"], "screen won"),
        (["image", "--micropython", "stock.uf2"], "Wrote smiltis-pico.uf2"),
        (["pack", "build", "ru.txt"], "Wrote ru.pack"),
        (["replay", "--runtime", "micropython", scenario], ": ok"),
    ):
        result = subprocess.run(
            command + arguments,
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        assert sign in result.stdout, result.stderr
