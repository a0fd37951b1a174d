"""Word lists in JSON."""

import json

import pytest

from smiltis_sim.text_file import InputError
from smiltis_tools.packs.lists.columns import Choice
from smiltis_tools.packs.word_list import read_word_list
from support import TESTS

CASES = TESTS / "words/cases"
WORDS = json.loads((CASES / "escaped.json").read_text("utf-8"))
OTHERS = list(json.loads((CASES / "pairs.json").read_text("utf-8")).values())
COUNTED = [(word, 10**6 // place) for place, word in enumerate(WORDS, 1)][::-1]


@pytest.fixture
def read(tmp_path):
    def read(value, column=None):
        text = value if isinstance(value, str) else json.dumps(value)
        (tmp_path / "words").write_text(text, "utf-8")
        return read_word_list(tmp_path / "words", columns=Choice(column)).words

    return read


def test_escaped_letters_are_letters():
    assert read_word_list(CASES / "escaped.json").words == WORDS
    assert (len(WORDS), WORDS[1]) == (400, "nülanat")


def test_a_card_game_gives_its_cards_words_and_not_the_forbidden_ones():
    cards = json.loads((CASES / "cards.json").read_text("utf-8"))
    assert read_word_list(CASES / "cards.json").words == [card["word"] for card in cards]


SHAPES = {
    "decomposed": [word.replace("ü", "u\u0308") for word in WORDS],
    "with nulls": [*WORDS, None, True],
    "wrapped": {"language": "German", "version": 2, "data": {"list": WORDS}},
    "decks": [{"deck": "one", "cards": WORDS[:100]}, {"deck": "two", "cards": WORDS[100:]}],
    "counts by word": dict(COUNTED),
    "pairs": COUNTED,
    "pairs under a header": [("word", "count"), *COUNTED],
    "records": [{"id": count + 1, "lemma": word, "count": count} for word, count in COUNTED],
    "records by word": {word: {"pos": "noun", "freq": count / 1e9} for word, count in COUNTED},
    "records by number": {str(n): {"text": word} for n, word in enumerate(WORDS)},
    "fenced": f"```json\n{json.dumps(WORDS, indent=1)}\n```\n",
    "in a script": f"// my list\nconst words = {json.dumps(WORDS)};\n",
    "lines": "\n".join(json.dumps({"word": word, "n": count}) for word, count in COUNTED),
}


@pytest.mark.parametrize("value", SHAPES.values(), ids=SHAPES)
def test_a_plain_shape_gives_its_words(read, value):
    assert read(value) == WORDS


@pytest.mark.parametrize(
    ("value", "column"),
    [
        ({"nouns": WORDS[:20], "verbs": OTHERS}, "nouns"),
        ({word: OTHERS[n : n + 5] for n, word in enumerate(WORDS)}, "key"),
        ([{"card": w, "taboo": OTHERS[20 * n :][:20]} for n, w in enumerate(WORDS[:20])], "card"),
        ([{"de": word, "en": other} for word, other in zip(WORDS, OTHERS, strict=True)], "de"),
    ],
    ids=["two lists", "forbidden by word", "many forbidden", "two languages"],
)
def test_two_kinds_of_words_are_a_question(read, value, column):
    with pytest.raises(InputError, match=f"(?s)could be the words.*'{column}'"):
        read(value)
    assert read(value, column)[:20] == WORDS[:20]


@pytest.mark.parametrize(
    ("text", "cause"),
    [('[\n"cat",\n"dog"\n"hen"]', "words:4: this is not JSON"), ("[" * 100_000, "too deeply")],
    ids=["a lost comma", "deep"],
)
def test_broken_json_is_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_title_in_brackets_is_no_json(read):
    assert read("[Animals]\ncat\ndog") == ["cat", "dog"]
