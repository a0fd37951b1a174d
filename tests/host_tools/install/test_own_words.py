"""`--own-words` puts a list on a board, and later updates keep it."""

from fake_pico import STOCK, FakePico
from smiltis import paths
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_sim.stored import settings_in, with_settings
from smiltis_tools.install import image
from smiltis_tools.install.bundle import bundle
from support import TESTS, smiltis

CLASS = TESTS / "words/own/class.txt"
STORED = (TESTS / "saves/own-words-1.sav").read_bytes()


def test_an_image_has_them(tmp_path):
    (stock := tmp_path / "stock.uf2").write_bytes(STOCK)
    options = ("--micropython", stock, "-o", tmp_path / "o.uf2", "--own-words", CLASS)
    assert smiltis("image", *options)[0] == 0
    made = image.read_files(image.read_uf2((tmp_path / "o.uf2").read_bytes()))
    assert made[paths.OWN_WORDS] == STORED


def test_flash_switches_them_on_and_the_next_flash_keeps_them(tmp_path):
    pico = FakePico(tmp_path, bundle(BUILT_IN_PACKS) | with_settings({}, {"own_words": False}))
    code, output = pico.run("flash", "--own-words", CLASS)
    assert (code, "Own words: in Latviešu." in output) == (0, True)
    assert pico.run("flash")[0] == 0
    assert (pico.files()[paths.OWN_WORDS], settings_in(pico.files()).own_words) == (STORED, True)
