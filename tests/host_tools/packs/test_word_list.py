"""Word lists as people save them."""

import unicodedata

import pytest

from smiltis_tools.packs.word_list import read_word_list

ROWS = [("žurka", 9), ("kaķis", 12345), ("ābols", 870), ("suns", 1200), ("ģimene", 31)]
BY_FREQUENCY = ["kaķis", "suns", "ābols", "ģimene", "žurka"]


def table(row, head=""):
    return head + "".join(
        row.format(word, count, n) + "\n" for n, (word, count) in enumerate(ROWS, 1)
    )


def read(tmp_path, data, name="words.txt", **options):
    (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_word_list(tmp_path / name, **options)


@pytest.mark.parametrize(
    "saved",
    [
        *[table("{0}" + mark + "{1}") for mark in (",", ";", "\t", " ", ", ", " ; ", "|", "   ")],
        *[
            table("{0}\t{1}").encode(code)
            for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ],
        table("{0},{1}\r"),
        table("{0},{1}\n,\n"),
        table("{0},{1}").upper(),
        unicodedata.normalize("NFD", table("{0},{1}")),
        table("{0},{1}", "Word,Frequency\n"),
        table("{0};{1};;", "sep=;\nMani vārdi;;;\n\nvārds;biežums;;\n"),
        table("{1} {0}"),
        table("    {1} {0}"),
        table("{2},{0},{1}", "rank,lemma,count\n"),
        table("{2}\t{0}\tnoun\t{1}"),
        table('"{0}","{1}"'),
        table('{0},"{1:,}"'),
        table("{0};{1:,}").replace(",", "."),
        table("{0};{1:,}").replace(",", "\u00a0"),
        table("{0};{1},5"),
        table("{0} {1},5"),
        table("{0},{1}e-9"),
        table("{0};{1}%"),
        table("{0};{1}") + "Kopā;14455\n",
        table("{0};{1}").replace("12345", "１２３４５"),
    ],
    ids=lambda saved: ascii(saved[:28]),
)
def test_a_table_gives_its_words_by_frequency(tmp_path, saved):
    assert read(tmp_path, saved).words == BY_FREQUENCY


@pytest.mark.parametrize(
    "saved",
    [
        table("{0}"),
        table("{0}", "Word\n"),
        table("{0}", "# my words\n\n"),
        table("{0},"),
        table("{0},noun", "word,kind\n"),
        table("{2}. {0}"),
        ", ".join([word for word, _ in ROWS] * 2),
    ],
    ids=lambda saved: ascii(saved[:28]),
)
def test_without_frequencies_the_order_stands(tmp_path, saved):
    assert read(tmp_path, saved).words == [word for word, _ in ROWS]


def test_of_an_alphabetical_list_the_short_words_come_first(tmp_path):
    words = sorted("a" + "b" * n + c for n in (1, 9) for c in "cdefghij")
    assert {len(word) for word in read(tmp_path, "\n".join(words)).words[:8]} == {3}


def test_what_is_skipped_is_counted_with_its_reason_and_line(tmp_path):
    listed = read(
        tmp_path, "cat,5\nox,9\nice cream,3\nCat,7\nr2d2,1\ndog,11\n" + "a" * 21 + ",1\nhen,"
    )
    assert listed.words == ["cat", "dog", "hen"]
    assert listed.notes()[1:] == [
        f"Skipped 2 of under 3 or over 20 letters: 'ox' (line 2), '{'a' * 21}' (line 7)",
        "Skipped 2 with other characters than letters: 'ice cream' (line 3), 'r2d2' (line 5)",
        "Skipped 1 frequencies that are no number, and took them last: 'hen' (line 8)",
        "Skipped 1 repeated: 'Cat' (line 4)",
    ]


def test_a_hunspell_dictionary_loses_its_flags_and_names_and_finds_its_encoding(tmp_path):
    entries = "5\nkaķis/QqRr po:lietv2r\nRīga/S\nsuns\tpo:x\nābols po:lietv1r\nžurka/12,34\n"
    (tmp_path / "lv.aff").write_text("# affixes\nSET ISO8859-13\n")
    listed = read(tmp_path, entries.encode("iso8859-13"), "lv.dic")
    assert (set(listed.words), listed.skipped) == (
        {"kaķis", "suns", "ābols", "žurka"},
        {"names": 1},
    )


def test_a_named_encoding_is_used(tmp_path):
    assert read(tmp_path, "кот\nёжик".encode("cp1251"), encoding="cp1251").words == ["кот", "ёжик"]


def test_an_acronym_is_left_out_where_capitals_are_rare(tmp_path):
    words = [first + "ona" for first in "bcdfghklmnprst" * 2]
    listed = read(tmp_path, "\n".join([*words, "NATO", "ELEPHANT"]))
    assert (listed.words[-2:], listed.skipped["abbreviations"]) == (["tona", "elephant"], 1)
