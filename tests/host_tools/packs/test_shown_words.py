"""The words that a pack can show, and the lists that settle them."""

import shutil

import pytest

from promises import RELEASES, gadget_files
from smiltis_sim.text_file import InputError
from smiltis_tools.deals.sampling import familiar_words
from smiltis_tools.packs import language
from smiltis_tools.packs.language import built_in, check_lists, listed
from smiltis_tools.packs.word_list import read_every_word
from support import EVERY_PACK, smiltis

UNFIT = {
    "lv": "ebrejs krievs musulmanis rase",
    "en": "pagan racial heathen",
    "lt": "mongolas rasė musulmonas",
    "fi": "juutalainen romani rotu",
    "sv": "mongol jude ras",
    "de": "jude rasse indianer",
    "pl": "żydowski rasa arab",
    "ru": "еврей раса монгол",
}


@pytest.mark.parametrize("code", EVERY_PACK)
def test_a_built_in_pack_shows_all_its_words_but_the_hidden_ones(code):
    check_lists(built_in(code))
    words = familiar_words(EVERY_PACK[code])
    hidden = {*listed(f"{code}.hide"), *listed(f"{code}.skip")}
    assert set(UNFIT[code].split()) <= hidden <= set(words) - set(listed(f"{code}.vivid"))
    shown = [word.upper() if code == "de" else word for word in words if word not in hidden]
    assert smiltis("pack", "words", code) == (0, "\n".join(shown) + "\n"), "run `make packs`"


def test_latvian_shows_everyday_words():
    everyday = {"rupjmaize", "sniegavīrs", "robots", "biezputra", "skrejritenis"}
    assert everyday <= set(smiltis("pack", "words", "lv")[1].split())


def test_a_pack_of_the_first_release_shows_every_word_and_a_damaged_one_is_refused(tmp_path):
    path, data = tmp_path / "ru.pack", gadget_files(RELEASES[0])["/smiltis/packs/ru.pack"]
    path.write_bytes(data)
    assert len(smiltis("pack", "words", path)[1].split()) == 4000
    path.write_bytes(data[:-1])
    assert smiltis("pack", "words", path) == (
        2,
        f"{path}: its words are damaged. Build it again.\n",
    )


@pytest.mark.parametrize(
    "text", ["süß\r\nNATO\r\n", '"süß";NATO # and why', '["s\\u00fc\\u00df", "NATO"]']
)
def test_a_list_of_words_to_hide_is_read_whole(tmp_path, text):
    (tmp_path / "hide").write_text(text, "utf-16")
    assert read_every_word(tmp_path / "hide") == ["süß", "NATO"]


@pytest.mark.parametrize(
    ("name", "word", "cause"),
    [
        ("lv.add", "Rīga", "write 'Rīga' in lower case"),
        ("lv.block", "Rīg*", "lower case"),
        ("lv.add", "wifi", "'wifi' is not 3 to 20 letters of aābc"),
        ("lv.hide", "suns,", "is not 3 to 20"),
        ("lv.vivid", "ai", "is not 3 to 20"),
    ],
)
def test_a_listed_word_that_no_pack_could_have_is_named(tmp_path, monkeypatch, name, word, cause):
    shutil.copy(language.FOLDER / "lv.toml", tmp_path)
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    (tmp_path / name).write_text(f"# Mine\nkaķis {word}\n", "utf-8")
    with pytest.raises(InputError, match=f"{name}:2: .*{cause}"):
        check_lists(built_in("lv"))
