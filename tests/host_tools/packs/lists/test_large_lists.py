"""Lists that have more words than a pack."""

import itertools
import random

import pytest

from smiltis_sim.text_file import InputError
from smiltis_tools.packs import own_language
from smiltis_tools.packs.lists import familiarity
from smiltis_tools.packs.lists.columns import Choice
from smiltis_tools.packs.lists.question import Question
from smiltis_tools.packs.word_list import read_word_list

WORDS = sorted(map("".join, itertools.product("aeāklmnost", repeat=3)))
MIXED = random.Random(1).sample(WORDS, len(WORDS))


@pytest.fixture
def read(tmp_path, monkeypatch):
    """With packs of 300 words."""
    monkeypatch.setattr(familiarity, "FAMILIAR", 300)
    monkeypatch.setattr(own_language, "FAMILIAR", 300)

    def read(data, order=None):
        (tmp_path / "words.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_word_list(tmp_path / "words.txt", columns=Choice(order=order))

    return read


def packed(listed):
    words = own_language.derive(listed, "xx", "xx", {})[1]
    assert len(words) + listed.skipped.total() >= len(WORDS)
    return words


@pytest.mark.parametrize("between", ["\n", "\r\n", "\r", " ", ", "])
def test_a_ranked_list_gives_its_first_words(read, between):
    assert packed(read(between.join(MIXED).replace("ā", "a\u0304"))) == MIXED[:300]


def test_a_ranked_list_with_an_alphabetical_tail_does_too(read):
    assert packed(read("\n".join(MIXED[:400] + sorted(MIXED[400:])))) == MIXED[:300]


def test_a_bad_byte_is_found_in_its_line(read):
    with pytest.raises(InputError, match="words.txt:4001: this is not UTF-8"):
        read("\n".join(WORDS * 4).encode() + b"\nb\xe4d\nmore")


@pytest.mark.parametrize(
    "lines",
    [
        WORDS,
        ["word,frequency", "top,90", *(f"{word},1" for word in WORDS)],
        sorted(WORDS, key=lambda word: word[::-1]),
    ],
    ids=["alphabetical", "a tie", "a rhyming dictionary"],
)
def test_a_pack_is_not_cut_off_at_a_letter(read, lines):
    first = packed(read("\n".join(lines)))
    assert min(len({word[at] for word in first}) for at in (0, -1)) >= 10


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("every", [2, 4, 7])
def test_a_roughly_alphabetical_list_that_must_be_cut_is_a_question(read, every, backwards):
    words, luck = sorted(WORDS, reverse=backwards), random.Random(2)
    for word in words[::every]:
        words.remove(word)
        words.insert(luck.randrange(len(words)), word)
    text = "\n".join(words)
    with pytest.raises(Question, match="(?s)roughly alphabetical.*--order length.*--order file"):
        packed(read(text))
    assert packed(read(text, "file")) == words[:300]
    assert packed(read(text, "length")) == packed(read("\n".join(WORDS)))
    assert own_language.derive(read("\n".join(words[:300])), "xx", "xx", {})[1]
