"""A board that cannot load its firmware says so, and `doctor` places a crash in the source."""

import ast
import re

import pytest

from chip_pico import needs_image
from fake_pico import FakePico, pretend
from smiltis import paths
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_sim.compiler import compile_text
from smiltis_tools.chip.emulated import EmulatedPico, stock_image
from smiltis_tools.install.bundle import FRAMES, LINKED, MAIN, OLDEST_MICROPYTHON, bundle, firmware
from smiltis_tools.install.image import gadget_image
from support import ROOT

FILES = bundle(BUILT_IN_PACKS)
LOADER = "/smiltis_loader.mpy"
LOADER_SOURCE = (ROOT / "firmware/loader.py").read_text("utf-8")


def of_version(path, number):
    return {path: FILES[path][:1] + bytes([number]) + FILES[path][2:]}


def test_it_says_why_on_usb_and_on_the_panel(tmp_path):
    demanding = LOADER_SOURCE.replace(f"_OLDEST = {OLDEST_MICROPYTHON}", "_OLDEST = (9, 0)")
    glasses = {}
    for files, advice in (
        (of_version(LOADER, 5) | of_version(LINKED, 5), "too old or too new"),
        ({LOADER: compile_text(demanding, "loader.py")}, "too old or too new"),
        ({LINKED: compile_text("bytearray(1 << 29)", "large.py")}, "out of memory"),
        ({LINKED: compile_text("import gone", "other.py")}, "Run `smiltis doctor`"),
    ):
        pico = FakePico(tmp_path, FILES | files)
        with pico.plugged_in() as port, open(port, "rb", buffering=0) as line:
            said = next(text for text in line if text.startswith(b"Smiltis:"))
        assert (advice.encode() in said, 400 < pico.facts["lit"] < 1200) == (True, True)
        glasses[pico.facts["glass"]] = advice
    assert len(glasses) == 3


@pytest.mark.chip
@needs_image
@pytest.mark.parametrize("left_kb", [40, 110, 135, 160])
def test_the_chip_says_so_wherever_its_heap_runs_out(left_kb):
    ballast = b"import gc\nballast = bytearray(gc.mem_free() - %d)\n" % (left_kb * 1024)
    gadget = EmulatedPico(gadget_image(stock_image(), FILES | {"/boot.py": ballast}), {})
    gadget.power_on()
    gadget.run_until(gadget.now + 1000)
    assert b"Smiltis: out of memory" in gadget.chip.printed
    assert 400 < int.from_bytes(gadget.glass()).bit_count() < 1200


@pytest.mark.parametrize("tight", [False, True], ids=["plain", "tight"])
def test_the_doctor_places_a_crash_and_an_update_keeps_that(tmp_path, monkeypatch, tight):
    pretend(monkeypatch, "pico", is_tight=tight)
    files = bundle(BUILT_IN_PACKS, tight)
    breaking = f"start.{firmware(tight).names['smiltis.rules.deck:Deck']} = None; supervisor ="
    pico = FakePico(
        tmp_path, files | {MAIN: files[MAIN].replace(b"supervisor =", breaking.encode())}
    )
    pico.started(played="ok")
    assert b"smiltis/" not in pico.files()[paths.CRASH_LOG]
    report = pico.run("doctor")[1].partition("crash log:")[2]
    frames = re.findall(r'File "(.*)"(?:, line (\d+))?, in (\S+)', report)
    assert (frames[0][0], len(frames)) == ("smiltis/app/supervisor.py", report.count("File"))
    for file, number, function in frames:
        tree = ast.parse((ROOT / "firmware" / file).read_text("utf-8"))
        for name in function.split("."):
            (tree,) = [node for node in tree.body if getattr(node, "name", "") == name]
        assert not number if tight else tree.lineno < int(number) <= tree.end_lineno
    lines = (ROOT / "firmware" / file).read_text("utf-8").splitlines()
    assert "Deck(" in (ast.unparse(tree) if tight else lines[int(number) - 1])

    pretend(monkeypatch, "pico", is_tight=not tight)
    assert pico.run("flash")[0] == 0
    assert pico.files()[FRAMES] != files[FRAMES]
    assert pico.run("doctor")[1].partition("crash log:")[2] == report
