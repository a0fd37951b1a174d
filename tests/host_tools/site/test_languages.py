"""The site's own texts in each language, and the stubs of the packs."""

import io
from pathlib import Path

import pytest

from smiltis.language.pack import Pack
from smiltis.language.sections import PackError, Sections
from smiltis_sim.board.gadget import ALL_PACKS
from smiltis_tools.site.languages import stub, texts


@pytest.mark.parametrize("part", ["page", "install"])
@pytest.mark.parametrize("code", texts("page"))
def test_a_language_has_every_text_with_its_blanks(code, part):
    def blanks(language):
        return {name: text.count("{}") for name, text in texts(part)[language].items()}

    assert blanks(code) == blanks("en")


@pytest.mark.parametrize("name", ALL_PACKS)
def test_a_stub_is_small_and_has_the_name_but_does_not_open(name):
    pack = Path(ALL_PACKS[name]).read_bytes()
    assert len(stub(pack)) < 3000
    assert Sections(io.BytesIO(stub(pack))).info()["name"] == Pack(io.BytesIO(pack)).name
    with pytest.raises(PackError):
        Pack(io.BytesIO(stub(pack)))
