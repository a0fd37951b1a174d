"""A maker's whole journey, with the real commands and the real mpremote, on each kind of board."""

import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from chip_pico import ChipPico, needs_image
from fake_pico import STOCK, FakePico
from promises import RELEASES, gadget_files
from smiltis_tools.install import image
from support import COMMAND, ROOT, smiltis

HALF_A_GAME = "ok ok 3 ok ok ok 62 deal 1 ok 1 ok 3 ok ok error menu"
ONE_MORE_MISTAKE = "menu error menu"


class Bench:
    """The maker's computer, and a board."""

    def __init__(self, folder, pico, stock):
        self.folder, self.pico, self.stock = folder, pico, stock
        self.variables = None  # of a process that has other firmware

    def smiltis(self, *arguments):
        if not self.variables:
            with contextlib.chdir(self.folder):
                return smiltis(*arguments)
        command = [*COMMAND, *arguments]
        result = subprocess.run(
            command, cwd=self.folder, env=self.variables, capture_output=True, encoding="utf-8"
        )
        assert "Traceback" not in result.stderr, result.stderr
        return result.returncode, result.stdout + result.stderr

    def on_usb(self, *arguments, played="", code=0):
        """Plays, plugs in, and runs a command. Returns its output."""
        with self.pico.plugged_in(played=played) as port:
            found, output = self.smiltis(*arguments, "--port", port)
            assert found == code, output
            self.before, self.after = self.pico.facts, self.pico.await_restart()
        return output

    def change_the_firmware(self):
        """So that the pause has another name, by which it shows that it is what runs."""
        firmware = shutil.copytree(ROOT / "firmware", self.folder / "firmware")
        source = firmware / "smiltis/ui/screens/paused.py"
        source.write_text(source.read_text().replace('name = "paused"', 'name = "changed"'))
        path = os.pathsep.join(filter(None, [str(firmware), os.environ.get("PYTHONPATH")]))
        self.variables = os.environ | {"PYTHONPATH": path}


@pytest.fixture(params=["unix", pytest.param("chip", marks=[pytest.mark.chip, needs_image])])
def bench(request, tmp_path):
    if request.param == "chip":
        return Bench(tmp_path, ChipPico(), Path(os.environ["MICROPYTHON_UF2"]).resolve())
    (tmp_path / "stock.uf2").write_bytes(STOCK)
    return Bench(tmp_path, FakePico(tmp_path), tmp_path / "stock.uf2")


def game(facts, **changes):
    """All but the screen, and the sand, of which a save may give some back."""
    ignored = ("screen", "seconds", "lit", "glass", "outputs", "move")
    return {key: value for key, value in facts.items() if key not in ignored} | changes


def test_from_a_blank_board_to_an_updated_gadget_with_its_game_restored(bench):
    assert bench.smiltis("image", "--micropython", bench.stock, "-o", "gadget.uf2")[0] == 0
    bench.pico.drag((bench.folder / "gadget.uf2").read_bytes())

    assert "whole, and the same" in bench.on_usb("doctor", played=HALF_A_GAME)
    half = bench.before
    assert [half[key] for key in ("screen", "positions", "points")] == ["paused", "2 0", "2"]
    assert game(bench.after) == game(half)
    bench.on_usb("backup", "half.zip")

    bench.change_the_firmware()
    assert "Changed and verified 2 files" in bench.on_usb("flash")
    assert (bench.after["screen"], game(bench.after)) == ("changed", game(half))

    bench.variables = None
    bench.on_usb("restore", "half.zip", played=ONE_MORE_MISTAKE)
    assert game(bench.before) == game(half, errors="2")
    assert game(bench.after) == game(half)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_gadget_that_holds_a_release_is_updated_and_keeps_everything(bench, release):
    expected = json.loads((release / "expected.json").read_text("utf-8"))
    stock = image.read_stock(bench.stock)
    bench.pico.drag(image.gadget_image(stock, gadget_files(release)).uf2())

    with bench.pico.plugged_in(played=ONE_MORE_MISTAKE):
        pass  # the first release sleeps through USB, so it is switched off and plugged in again
    output = bench.on_usb("doctor", code=1)
    assert output.count("FAULT") == output.count("It is of another version") == 1
    assert "own pack ru: Русский, whole" in output
    played = game(expected["facts"], errors="2", packs=["lv", "en", "ru"])

    bench.on_usb("flash")
    assert game(bench.after).items() >= played.items()
    assert bench.after["settings"].items() >= expected["settings"].items()

    bench.on_usb("restore", release / "backup.zip")
    assert game(bench.after).items() >= game(expected["facts"]).items()
    assert "FAULT" not in bench.on_usb("doctor")
