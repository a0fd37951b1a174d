"""Which letters get cards."""

import itertools

import pytest

from smiltis_sim.replay import read_pack
from smiltis_sim.text_file import InputError
from smiltis_tools.commands import pack
from smiltis_tools.packs.lists.question import Question
from smiltis_tools.packs.own_language import derive
from smiltis_tools.packs.word_list import read_word_list, read_words_for
from support import TESTS, smiltis

CASES = TESTS / "words/cases"
UKRAINIAN = "мама пам{0}ять м{0}ята тітка пакт кіт там мак тяма пікап кап"


@pytest.fixture
def derived(tmp_path):
    def derived(words, code="xx", alphabet=None):
        if isinstance(words, str):
            (tmp_path / "words.txt").write_text(words.replace(" ", "\n"), "utf-8")
            words = tmp_path / "words.txt"
        listed = read_word_list(words, code=code, alphabet=alphabet)
        return *derive(listed, code, code, {}), listed.skipped

    return derived


def test_stray_latin_words_get_no_cards_in_a_cyrillic_deck(derived):
    language, _, skipped = derived(CASES / "stray-latin.txt")
    assert language.alphabet == "АЕКЛМНОПРСТУІ"
    assert skipped == {"with a letter that is not Cyrillic": 7}


def test_a_list_in_two_scripts_is_a_question_with_an_alphabet_for_each(derived):
    words = "кот ток кто kot tok kto"
    with pytest.raises(Question, match="alphabet кот for 3 Cyrillic.*\n.*alphabet kot for 3 Latin"):
        derived(words)
    assert derived(words, alphabet="kot")[1] == ["kot", "tok", "kto"]


def test_a_named_alphabet_gives_its_order_and_a_card_to_its_rarest_letter(derived):
    language, words, _ = derived(CASES / "wrong-letter.txt", alphabet="U T Š S,R P O N M L K I E A")
    assert (language.alphabet, words[-2:]) == ("UTŠSRPONMLKIEA", ["šokk", "tšau"])


@pytest.mark.parametrize(
    "saved",
    [
        str,
        lambda text: text.replace("i", "İ").upper(),
        lambda text: text.replace("i", "İ").lower(),
    ],
)
def test_a_list_with_a_dotless_i_gets_both_capitals_whatever_its_code(derived, saved):
    text = (CASES / "turkish.txt").read_text("utf-8")
    language, words, _ = derived(saved(text))
    assert words == text.split()
    assert dict(zip(language.lower_case, language.alphabet, strict=True)).items() >= {
        *{"i": "İ", "ı": "I"}.items()
    }


def test_turkish_in_english_capitals_is_a_question(derived):
    with pytest.raises(Question, match="no dotted İ"):
        derived("BIR IKI KIR", "tr")


def test_a_few_turkish_names_do_not_change_another_language_s_i(derived):
    language, _, _ = derived((CASES / "wrong-letter.txt").read_text("utf-8") + "akın ılık sıla")
    assert ("I" in language.alphabet, "ı" in language.lower_case) == (True, False)


def test_greek_cards_have_no_accents_and_its_words_are_shown_in_capitals(derived):
    language, words, skipped = derived("πότε ποτέ τόπος ΈΠΟΣ πέτσες")
    assert (language.alphabet, language.shown_in_capitals) == ("ΕΟΠΣΤ", True)
    assert [word.upper() for word in words] == ["ΠΟΤΕ", "ΤΟΠΟΣ", "ΕΠΟΣ", "ΠΕΤΣΕΣ"]
    assert skipped == {"repeated but for their accents": 1}


def test_the_two_ways_to_write_a_romanian_letter_share_a_card(derived):
    assert derived("șașă aşă ășa")[0].alphabet == "AĂȘ"


@pytest.mark.parametrize("mark", "'’ʼ`")
def test_an_apostrophe_gets_a_card_only_if_it_is_named(derived, mark):
    language, _, skipped = derived(UKRAINIAN.format(mark))
    assert set(language.alphabet) <= set("АІКМПТЯ")
    assert [n for reason, n in skipped.items() if "apostrophe" in reason] == [2]
    assert derived(UKRAINIAN.format(mark), alphabet="аікмптья’")[1][1:3] == ["пам'ять", "м'ята"]


@pytest.mark.parametrize(("mark", "code"), [("ʻ", "xx"), ("'", "uz")])
def test_a_language_that_spells_with_apostrophes_is_asked_about(derived, mark, code):
    with pytest.raises(InputError, match='--alphabet "[a-z]+\'"'):
        derived("o_g_il qo_l ko_z ona".replace("_", mark), code)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("שלום ספר בית cat", "Hebrew is written from right to left"),
        ("كتاب بيت قلم", "Arabic is written from right to left"),
        ("таң аңа ата тат тата", "40% of the words have a letter that the fonts lack: ң"),
    ],
)
def test_a_language_that_the_gadget_cannot_show_is_refused(derived, words, cause):
    with pytest.raises(Question, match=cause):
        derived(words)


@pytest.mark.parametrize(
    ("alphabet", "cause"),
    [
        ("абвi", "one script, but 'в' is Cyrillic and 'i' is Latin"),
        ("a-z", "'-' is no letter"),
        ("אבג", "right to left"),
        ("аң", "the fonts have no 'ң'"),
        ("", "1 to 64 letters"),
    ],
)
def test_an_alphabet_that_can_be_no_deck_s_is_refused(tmp_path, alphabet, cause):
    options = ("--alphabet", alphabet, "-o", tmp_path / "xx.pack")
    code, output = smiltis("pack", "build", CASES / "turkish.txt", *options)
    assert (code, cause in output, list(tmp_path.iterdir())) == (2, True, [])


def test_the_report_points_to_a_wrong_letter_and_naming_the_alphabet_leaves_it_out(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(pack, "pack_bytes", lambda *_: b"")  # it takes seconds
    build = ("pack", "build", CASES / "wrong-letter.txt", "-o", tmp_path / "xx.pack")
    code, output = smiltis(*build)
    assert code == 0
    assert "Words: column 1. Frequencies: column 2." in output
    assert "each letter: A 151, E 154, " in output
    assert "Few words have Ð (ðokk)" in output
    first = (CASES / "wrong-letter.txt").read_text("utf-8").split()[:40:2]
    assert f"First words: {' '.join(first)}\n" in output

    offered = output.partition("--alphabet ")[2].split()[0]
    (tmp_path / "xx.pack").unlink()
    code, output = smiltis(*build, "--alphabet", offered.replace("ð", "z"))
    assert (code, "".join(filter(str.isalpha, output.split("Deck:")[1].split("\n")[0]))) == (
        0,
        "AEIKLMNOPRSTU",
    )
    assert "Skipped 5 with a letter that --alphabet lacks" in output
    assert "No word of the pack has Z" in output


def test_a_greek_pack_hides_words_stays_in_capitals_with_new_texts_and_knows_its_list(tmp_path):
    words, path = tmp_path / "el.txt", tmp_path / "el.pack"
    words.write_text("\n".join(map("".join, itertools.product("άεπτς", repeat=4))), "utf-8")
    (tmp_path / "hide.txt").write_text("# rude\nΆΕΠΣ, τάές\nπόλη", "utf-8-sig")
    code, output = smiltis("pack", "build", words, "-o", path, "--hide", tmp_path / "hide.txt")
    assert (code, "Hid 2 words. 1 more are not in the pack: 'πολη'" in output) == (0, True)
    assert smiltis("pack", "retext", path, "--name", "Ελληνικά")[0] == 0
    every = set(map("".join, itertools.product("ΑΕΠΣΤ", repeat=4)))
    assert set(smiltis("pack", "words", path)[1].split()) == every - {"ΑΕΠΣ", "ΤΑΕΣ"}
    assert set("".join(read_words_for(read_pack(path), words, None, None))) == set("αεπστ")
