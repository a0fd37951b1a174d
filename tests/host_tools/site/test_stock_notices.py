"""The notices that a release attaches for the MicroPython in its ready files."""

import re
import shutil

import pytest

from smiltis_sim.text_file import InputError
from smiltis_tools.site.stock_notices import _LICENCE_FILES, _SOURCE_FOLDERS, notices
from support import ROOT


@pytest.fixture
def source(tmp_path):
    for folder in _SOURCE_FOLDERS:
        (tmp_path / folder).mkdir(parents=True)
    for name in _LICENCE_FILES:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"The terms of {name};")
    return tmp_path


def test_each_licence_and_each_distinct_copyright_comment_is_there_once(source):
    block, lines = (
        "/*\n * Copyright © Holder\n * Its terms.\n */",
        "// COPYRIGHT Other\n// Terms.\n",
    )
    (source / "lib/libm/a.c").write_text(f"{block}\nint code; /* a remark */\n{lines}", "utf-8")
    (source / "lib/libm/b.h").write_text(block, "utf-8")
    (source / "newlib").write_text("The terms of newlib;")
    text = notices(source, [source / "newlib"]).decode("utf-8-sig")
    wanted = [block, lines, *(f"The terms of {name};" for name in (*_LICENCE_FILES, "newlib"))]
    assert [notice for notice in wanted if text.count(notice) != 1] == []
    assert "int code" not in text and "a remark" not in text


@pytest.mark.parametrize("folder", ["lib/btstack", "lib/uzlib"])
def test_a_missing_part_of_the_source_is_named(source, folder):
    shutil.rmtree(source / folder)
    with pytest.raises(InputError, match=f"{folder}.*missing"):
        notices(source, [])


def test_a_release_fetches_each_library_that_has_a_licence_file():
    workflow = (ROOT / ".github/workflows/release.yml").read_text("utf-8")
    fetched = re.search(r"lib/\{(.*)\}", workflow)[1].split(",")
    libraries = {name.split("/")[1] for name in _LICENCE_FILES if "/" in name}
    assert set(fetched) == libraries - {"libm_dbl"}  # which is no submodule
