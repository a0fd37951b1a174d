"""A release's ready UF2 files, and what the site's builder hands the page under install/."""

import re

from fake_pico import uf2
from smiltis_sim import own_words
from smiltis_tools import wirings
from smiltis_tools.install import image, wording
from smiltis_tools.site.installer import ready_images
from smiltis_tools.site.languages import texts
from support import ROOT, smiltis


def test_a_ready_image_holds_what_the_command_writes(tmp_path):
    stock, written = tmp_path / "stock.uf2", tmp_path / "written.uf2"
    model = image.MODELS["pico-w"]
    stock.write_bytes(uf2("MicroPython v1.28.0; " + model.name, model.families[0]))
    images = dict(ready_images(stock))
    assert list(images) == ["smiltis-pico-w-pico-w.uf2", "smiltis-pico-w-pico-w-spi.uf2"]
    assert smiltis("image", "--micropython", stock, "--wiring", "pico-w-spi", "-o", written)[0] == 0
    ready, ours = images["smiltis-pico-w-pico-w-spi.uf2"], written.read_bytes()
    assert image.read_files(image.read_uf2(ready)) == image.read_files(image.read_uf2(ours))


def test_a_release_downloads_micropython_for_every_board():
    workflow = (ROOT / ".github/workflows/release.yml").read_text("utf-8")
    boards = re.search(r"BOARDS: (.*)", workflow)[1].split()
    assert boards == [model.download for model in image.MODELS.values()]


def test_the_page_has_words_for_all_that_the_command_finds_or_refuses():
    reasons = [own_words.NOT_ONE_WORD, own_words.COLUMNS, own_words.LETTER]
    reasons += [value for name, value in vars(own_words).items() if name.startswith("TOO_")]
    names = [*wording.FINDINGS, *wording.REFUSALS, *(f"word.{reason}" for reason in reasons)]
    assert {".".join(["said", *name.split(".")[:2]]) for name in names} <= set(
        texts("install")["en"]
    )


def test_the_page_has_words_for_every_wiring():
    assert {f"wiring.{name}" for name in wirings.NAMES} <= texts("install")["en"].keys()
