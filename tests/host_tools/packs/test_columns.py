"""Which columns a table gives, and when its reader asks."""

import random

import pytest

from smiltis_sim.text_file import InputError
from smiltis_tools.packs.lists.columns import Choice
from smiltis_tools.packs.word_list import read_word_list
from support import TESTS

CASES = TESTS / "words/cases"


def made_up(seed, letters="klmnprst"):
    chance = random.Random(seed)
    syllables = [a + b for a in letters for b in "aeiou"]
    words = ("".join(chance.choices(syllables, k=2 + n // 100)) for n in range(300))
    return list(dict.fromkeys(words))


WORDS, OTHERS = made_up(1), made_up(2, "bdfghw")  # the commonest first
COUNTS = [900_000 // n for n in range(1, len(WORDS) + 1)]
SHUFFLED = random.Random(3).sample(range(len(WORDS)), len(WORDS))
ALPHABETICAL = sorted(range(len(WORDS)), key=WORDS.__getitem__)


def table(row, head="", order=SHUFFLED):
    return head + "".join(
        row.format(
            word=WORDS[at],
            other=OTHERS[at % len(OTHERS)],
            count=COUNTS[at],
            share=COUNTS[at] / sum(COUNTS),
            unrelated=COUNTS[at * 7 % len(COUNTS)],
            rank=at + 1,
            gapped=3 * at + at % 3 + 1,
            line=line,
            grade=1 + at % 4,
            year=1900 + at * 7 % 90,
            length=len(WORDS[at]),
            score=10 * len(WORDS[at]) + at % 15,
            some=COUNTS[at] if at < 90 else "",
            tag=("noun", "verb", "adjective")[at % 3],
        )
        + "\n"
        for line, at in enumerate(order, 1)
    )


@pytest.fixture
def read(tmp_path):
    def read(text, **choice):
        (tmp_path / "words.txt").write_text(text, "utf-8")
        return read_word_list(tmp_path / "words.txt", columns=Choice(**choice))

    return read


@pytest.mark.parametrize(
    ("row", "head"),
    [
        ("{line},{word},{tag},{count}", ""),
        ("{rank},{word},{count}", ""),
        ("{word},{grade},{length},{count}", ""),
        ("{word}\t{count}\t{share:.9f}", ""),
        ("{word},{count}", "word,n\n"),
        ("{word},{count}", "neno,idadi\n"),
        ("{word} {count}", "My list of words\n\nneno idadi\n"),
        ("{word},{unrelated},{count}", "Lemma,Docs,Freq(ipm)\n"),
        ("{word},{unrelated},{count}", "word,spoken frequency,frequency\n"),
        ("{other},{word},{count}", "translation,word,count\n"),
        ("{other},{word},{count}", "form,lemma,count\n"),
        ("{word},{other},{count}", "word,kiswahili,count\n"),
        ("{word},{word},{count}", ""),
        ("{count},{word},{count}:{other}" + "|{count}:{other}" * 2, ""),
        ('{word},"a {tag},\n{other}\nof some kind",{count}', "word,meaning,count\n"),
        ("{line}\t{word}\t{count}", "word\tcount\n"),
        ("{word},{gapped}", "word,rank\n"),
        ("{line} {word} {count}", "Rank Base form Count\n"),
        ("{word}: {count}", ""),
        ("der {word} {count}", ""),
        ("{word} {gapped}", "My words, 2024\nword rank\n"),
        ("{line}. {word} - {count}", ""),
        ("{word} {count}", "# words and how often\n" * 30),
    ],
)
def test_headings_or_the_one_reading_give_the_commonest_first(read, row, head):
    assert read(table(row, head)).words == WORDS


@pytest.mark.parametrize(
    ("row", "head"),
    [
        ("{word},1", ""),
        ("{word},{length}", ""),
        ("{word},{grade}", "word,difficulty\n"),
        ("{word},{line}", "word,frequency\n"),
        ("{word},{unrelated}", "word,word id\n"),
        ("{word}\tthe {other} of a {tag} or so", ""),
        ("der {word}", ""),
        ("die {word}, -n", ""),
        ("{word} ({tag})", ""),
        ("{line}) {word}", ""),
        ("{line}.{word}", ""),
        ("- {word}", ""),
    ],
)
def test_a_column_that_is_no_frequency_leaves_the_order_alone(read, row, head):
    assert read(table(row, head)).words == [WORDS[at] for at in SHUFFLED]


@pytest.mark.parametrize(
    ("row", "head", "cause", "answer"),
    [
        ("{other}\t{word}\t{count}", "", "could be the words", {"word": "2"}),
        ("{other} - {word} - {count}", "", "could be the words", {"word": "2"}),
        ("{other},{word},{count}", "word,lemma,count\n", "2 'lemma'", {"word": "lemma"}),
        ("{word},{other},{count}", "neno,word,count\n", "1 'neno'", {"word": "neno"}),
        ("{word},{unrelated},{count}", "", "could be the frequencies", {"frequency": "3"}),
        ("{word},{rank}", "", "look like ranks", {"rank": "2"}),
        ("{word},{gapped}", "", "longer words have higher", {"rank": "2"}),
        ("{word},{gapped}", "word,frequency\n", "longer words have higher", {"rank": "2"}),
    ],
)
def test_a_doubt_is_a_question_that_a_flag_answers(read, row, head, cause, answer):
    with pytest.raises(InputError, match=f"(?s){cause}.*--{next(iter(answer))}-column NUMBER"):
        read(table(row, head))
    assert read(table(row, head), **answer).words == WORDS


@pytest.mark.parametrize(
    ("column", "cause"),
    [("grade", "grades"), ("year", "years"), ("score", "longer words"), ("some", "most rows")],
)
def test_numbers_that_could_mean_something_else_are_not_taken_unasked(read, column, cause):
    with pytest.raises(InputError, match=cause):
        read(table(f"{{word}},{{{column}}}"))
    listed = read(table(f"{{word}},{{{column}}}"), frequency="none")
    assert listed.words == [WORDS[at] for at in SHUFFLED]


def test_row_numbers_headed_as_ranks_do_not_put_the_letter_a_first(read):
    assert "shorter" in read(table("{line}0,{word}", "position,word\n", ALPHABETICAL)).order.value


def test_a_heading_that_the_user_names_is_no_word(read):
    listed = read(table("{other},{word}", "kiswahili,isiZulu\n", range(50)), word="isizulu")
    assert listed.words == WORDS[:50]


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"word": "3"}, "--word-column 3: there is no such column.\n  column 1 'word': '"),
        ({"frequency": "word"}, "it has no numbers"),
        ({"word": "all", "rank": "2"}, "leaves no column"),
    ],
)
def test_a_choice_that_the_table_does_not_allow_is_refused(read, choice, cause):
    with pytest.raises(InputError, match=cause):
        read(table("{word},{count}", "word,count\n"), **choice)


def test_the_columns_are_named_with_those_that_were_not_used(read):
    assert read(table("{some},{word},{count}", "id,Word,Count\n")).reading == [
        "Words: column 2 'Word'. Frequencies: column 3 'Count'.",
        "Not used: column 1 'id'.",
    ]


def test_a_phrase_does_not_give_its_first_word(read):
    listed = read("ice cream 999999\n" + table("{word} {count}"))
    assert (listed.words, listed.skipped) == (WORDS, {"with other characters than letters": 1})


def test_quotation_marks_that_the_list_counts_swallow_no_word(read):
    assert read('9\t"\t900\n10\tcat\t800\n11\t"\t700\n12\tdog\t60\n').words == ["cat", "dog"]


def test_thousands_are_told_from_decimals_in_one_column(read):
    assert read("hen\t12.5\ncat\t1,200\ndog\t830.25").words == ["cat", "dog", "hen"]


def test_nouns_with_articles_stand_among_other_words(read):
    assert read("der Hund\nlaufen\ndie Katze\ndas Haus\nschön").words == [
        *("hund", "laufen", "katze", "haus", "schön")
    ]


def test_a_wide_table_of_languages_is_not_a_run_of_words(read):
    rows = "".join(",".join(WORDS[at : at + 10]) + "\n" for at in range(0, 200, 10))
    assert read(rows).words == WORDS[:200]
    with pytest.raises(InputError, match="could be the words"):
        read("English,German,a,b,c,d,e,f,g,h\n" + rows)


def test_sense_numbers_are_no_frequencies(read):
    lines = (CASES / "sense-numbers.csv").read_text("utf-8").splitlines()
    for head in (lines[0], "neno,maana,aina"):
        listed = read("\n".join([head, *lines[1:]]))
        assert listed.reading[0] == f"Words: column 1 {head.split(',')[0]!r}. Frequencies: none."


def test_a_rank_with_gaps_is_no_frequency():
    listed = read_word_list(CASES / "rank-with-gaps.csv")
    assert listed.words == ["house", "water", "horse", "quoin"]


@pytest.mark.parametrize(
    ("name", "shown", "answer", "first", "count"),
    [
        ("difficulty.tsv", "column 2: '1', '2', '3', '4'", Choice(rank="2"), "sol katt", 504),
        ("flashcards.tsv", "1: 'der Knäuel'.*\n.*2: 'wad'", Choice("1"), "knäuel kerl", 502),
        ("several-words-a-line.txt", "3: 'horse'", Choice("all"), "house water", 9),
    ],
)
def test_the_question_shows_the_columns(name, shown, answer, first, count):
    with pytest.raises(InputError, match=shown):
        read_word_list(CASES / name)
    words = read_word_list(CASES / name, columns=answer).words
    assert (words[:2], len(words)) == (first.split(), count)


@pytest.mark.parametrize("lines", [1, 20])
def test_words_that_are_also_headings_do_not_make_a_header_of_a_run(read, lines):
    words = [*WORDS[:5], "word", "form", "count", *WORDS[5:197]]
    rows = (words[at : at + 200 // lines] for at in range(0, 200, 200 // lines))
    assert read("\n".join(map(" ".join, rows))).words == words


@pytest.mark.parametrize(
    "row",
    [
        "{line}. {word} - {other}",
        "{line}) {word} – {other}",
        "{line} {word} = {other}",
        "{line}.{word}\t{other}",
        "• {word}: {other}",
        "{word} /{word}/ n. sg. m. — {other}",
    ],
)
def test_what_stands_around_the_words_does_not_hand_the_pack_to_their_translations(read, row):
    with pytest.raises(InputError, match="could be the words"):
        read(table(row))
    assert read(table(row), word="1").words == [WORDS[at] for at in SHUFFLED]


@pytest.mark.parametrize("name", ["numbered.txt", "pairs.json"])
def test_words_beside_translations_are_a_question_that_shows_both(name):
    with pytest.raises(InputError, match="column 1.*samam.*\n.*column 2.*'geb'"):
        read_word_list(CASES / name)
    words = read_word_list(CASES / name, columns=Choice("1")).words
    assert (len(words), set("".join(words)) & set("bdgprw")) == (400, set())
