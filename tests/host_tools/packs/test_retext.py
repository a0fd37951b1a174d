"""`make texts`, and the glyphs that a language's texts bring into its pack."""

import dataclasses
import io
import shutil
from pathlib import Path

import pytest

from smiltis.language.font import LARGE, MEDIUM
from smiltis.language.pack import Pack
from smiltis_sim.board.gadget import ALL_PACKS, FALLBACK
from smiltis_tools.packs import retext
from smiltis_tools.packs.language import built_in
from smiltis_tools.packs.writer import with_texts
from support import EVERY_PACK


def test_a_new_english_text_rewrites_only_its_pack_and_the_fallback(tmp_path, monkeypatch, capsys):
    def with_new_text(code):
        language = built_in(code)
        new = {"new": "Quiz"} if code == "en" else {}
        return dataclasses.replace(language, texts=language.texts | new)

    for path in (*ALL_PACKS.values(), FALLBACK):
        shutil.copy(path, tmp_path)
    monkeypatch.setattr(retext, "built_in", with_new_text)
    retext.main(tmp_path)
    written = [line.rpartition(": ")[0] for line in capsys.readouterr().out.splitlines()]
    assert written == [str(tmp_path / "en.pack"), str(tmp_path / "fallback.bin")]


@pytest.mark.parametrize(
    ("text", "is_heading"),
    [("Café {}!", True), ("A café that is too long for a line", False), ("✓ café", False)],
)
def test_the_medium_font_has_the_glyphs_of_short_plain_texts_only(text, is_heading):
    language = dataclasses.replace(built_in("en"), texts={"new": text})
    pack = Pack(io.BytesIO(with_texts(Path(ALL_PACKS["en.pack"]).read_bytes(), language)))
    assert pack.fonts[MEDIUM].has("é") == is_heading


@pytest.mark.parametrize("pack", EVERY_PACK.values(), ids=EVERY_PACK)
def test_the_fonts_of_cards_have_the_whole_alphabet(pack):
    assert all(pack.fonts[size].has(each) for size in (MEDIUM, LARGE) for each in pack.alphabet)
