"""`make` itself, in a copy of the checkout with one thing changed."""

import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

WIRINGS = "host_tools/smiltis_tools/wirings"
DIMENSIONS = "hardware/dimensions.toml"
SOURCE = "hardware/smiltis_hardware"
CASE = ("case", f"CASE_PYTHON={sys.executable}")


@pytest.fixture
def copy(root, tmp_path):
    for folder in ("hardware", "docs/building", WIRINGS):
        shutil.copytree(root / folder, tmp_path / folder)
    for file in ("firmware/smiltis/device/panel.py", "tests/test_hardware.py", "docs/build.md"):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(root / file, tmp_path / file)
    (tmp_path / "tests/hardware").mkdir()
    return tmp_path


def change(path, pattern, new):
    text, count = re.subn(pattern, new, path.read_text("utf-8"), count=1)
    assert count, f"{path.name} no longer has {pattern}"
    path.write_text(text, "utf-8")


def make(copy, *targets):
    command = ["make", "-C", copy / "hardware", *targets]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def outputs(tree):
    patterns = ("hardware/board/*", "hardware/case/*", "hardware/*.csv", "hardware/*.pdf")
    paths = [path for pattern in (*patterns, "docs/building/*") for path in tree.glob(pattern)]
    return {str(p.relative_to(tree)): p.read_bytes() for p in paths if p.suffix != ".kicad_prl"}


def differing(a, b):
    a, b = outputs(a), outputs(b)
    return {name for name in a.keys() | b.keys() if a.get(name) != b.get(name)}


def shaded_alike(a, b, name):
    """Processors round the shading of a rendered picture differently, by one step of 255."""
    if not name.endswith(".png"):
        return False
    one, other = (Image.open(folder / name).convert("RGB") for folder in (a, b))
    steps = [most for _, most in ImageChops.difference(one, other).getextrema()]
    return one.size == other.size and max(steps) <= 1


SPOILT = {
    "a wrong pin in the pin map": (
        (f"{WIRINGS}/handheld-spi.toml", r"\ndc = \d+", "\ndc = 13"),
        "ok and PANEL_DC are both on GP13",
    ),
    "a wrong pin on the board": (
        (f"{SOURCE}/pico.py", "GP12 GP13", "GP13 GP12"),
        "FAILED .*test_the_gerbers_have_each_signal_where_the_picos_pin_will_be",
    ),
    "a short": (
        (
            f"{SOURCE}/board/router.py",
            r"( +)return router\.routes",
            r"\1ends = [next(p.at for p in pads if p.net == net) for net in ('VSYS', '3V3')]\n"
            r"\1router.routes.tracks.append(Track('VSYS', 0, 0.3, *ends))\n\g<0>",
        ),
        r"a short joins 3V3 and .*VSYS(?s:.*)KiCad does not report 0 DRC violations",
    ),
    "a misplaced opening": (
        (DIMENSIONS, r"(\[panels.small\]\nat = )\[0,", r"\1[3,"),
        "no opening that lies over the panel's pixels",
    ),
    "a collision": (
        (DIMENSIONS, r"\ndepth = [\d.]+", "\ndepth = 15"),
        "back collides with U1",
    ),
    "an overhang": (
        (f"{SOURCE}/case/pieces.py", r"(front.small_front\(d\)), _FACE_DOWN", r"\1, _AS_IT_IS"),
        "front-small-panel.stl needs support",
    ),
    "a leaky mesh": (
        (f"{SOURCE}/case/pieces.py", r"mesh\.tri_verts", "mesh.tri_verts[1:]"),
        "front-small-panel.stl is not watertight",
    ),
    "an impossible dimension": (
        (DIMENSIONS, r"\nwall = [\d.]+", "\nwall = -1"),
        "case.wall: Input should be greater than",
    ),
}


@pytest.mark.parametrize("fault", SPOILT)
def test_make_fails_and_keeps_the_old_files(root, copy, fault):
    (file, pattern, new), message = SPOILT[fault]
    change(copy / file, pattern, new)
    run = make(copy, *CASE) if fault == "a misplaced opening" else make(copy)
    assert run.returncode != 0
    assert re.search(message, run.stdout), run.stdout
    assert "Traceback" not in run.stdout
    assert differing(root, copy) == set()


def test_another_folder_gives_the_same_bytes(root, copy):
    for name in outputs(copy):
        (copy / name).unlink()
    run = make(copy, "outputs")
    assert run.returncode == 0, run.stdout
    assert {name for name in differing(root, copy) if not shaded_alike(root, copy, name)} == set()


def test_the_files_follow_a_new_pin_map(root, copy):
    for name in ("handheld", "handheld-spi"):
        change(copy / WIRINGS / f"{name}.toml", r"\nok = \d+", "\nok = 2")
    change(copy / "hardware/pins.md", r"GP\d+ \| \d+ \| `ok`", "GP2 | 4 | `ok`")
    run = make(copy, "outputs")
    assert run.returncode == 0, run.stdout
    changed = {name.rpartition("/")[2] for name in differing(root, copy)}
    assert changed >= {"smiltis-gerbers.zip", "schematic.pdf", "breadboard.csv", "breadboard.png"}


def test_the_case_is_remade_without_kicad(root, copy):
    (copy / "hardware/pcbnew.py").write_text("raise ImportError")
    without_apt = ("--assume-old", "tools")  # which would try to install KiCad
    assert "KiCad's Python module is missing" in make(copy, *without_apt, "outputs").stdout
    change(copy / DIMENSIONS, r"stem_gap = [\d.]+", "stem_gap = 0.2")
    run = make(copy, *CASE)
    assert run.returncode == 0, run.stdout
    on_keys = ("ok", "error", "bonus", "deal")
    assert differing(root, copy) == {f"hardware/case/cap-{name}.stl" for name in on_keys}
