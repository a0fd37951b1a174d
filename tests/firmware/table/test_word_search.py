"""The words that could have been said, and the word that helps an easy team."""

import functools
import io
from collections import Counter

import pytest

from promises import RELEASES, gadget_files
from smiltis.language.pack import Pack
from smiltis.rules.chains import COVER, LOWER, PLACES
from smiltis.rules.deck import Deck
from smiltis.rules.game import Game
from smiltis.rules.modes import MODES
from smiltis.rules.settings import Settings
from smiltis.table.word_help import Help
from smiltis.table.word_search import WANTED, Lately, WordSearch
from smiltis_tools.deals.sampling import familiar_words
from smiltis_tools.deals.summaries import summaries
from smiltis_tools.packs.language import listed
from support import PACKS

every_language = pytest.mark.parametrize("code", ["lv", "en"])


@functools.cache
def words(code):
    """Those that may be shown."""
    return set(familiar_words(PACKS[code])) - {*listed(f"{code}.hide"), *listed(f"{code}.skip")}


def is_password(word, five):
    return len(word) <= 6 and sum(max(0, word.count(n) - five.count(n)) for n in set(word)) <= 1


def has_all(word, three):
    return all(word.count(letter) >= three.count(letter) for letter in three)


def search(mode, cards, pack=PACKS["lv"], lately=None, counts=True):
    deck = Deck(pack.code, pack.alphabet, pack.cards, 1)
    row = bytes(map(pack.alphabet.index, cards))
    result = WordSearch(pack, deck, mode, row, [] if lately is None else lately, counts)
    while not result.done:
        result.step()
    return result


@every_language
@pytest.mark.parametrize(
    ("mode", "cards", "fits"),
    [
        (1, "kaste", is_password),
        (2, "tra", has_all),
        (2, "aas", has_all),
        (3, "st", str.startswith),
    ],
)
def test_it_finds_words_that_fit_and_can_count_them_all(code, mode, cards, fits):
    fitted = {word for word in words(code) if fits(word, cards)}
    result = search(mode, cards.upper(), PACKS[code])
    assert len(set(result.words) & fitted) == len(result.words) == WANTED
    assert result.count == len(fitted)


def test_without_counting_it_stops_early_with_the_same_words():
    whole, early = search(2, "TRA"), search(2, "TRA", counts=False)
    assert early.words == whole.words
    assert early.count < whole.count / 3


@pytest.mark.parametrize(("mode", "shortest"), [(1, 4), (2, 8), (3, 7)])
def test_the_words_are_long_concrete_and_varied_even_with_no_memory(mode, shortest):
    shown = [each.words for _, each in summaries(PACKS["lv"], mode, 60, 1, True, "normal", 0)]
    counts, vivid = Counter(word for found in shown for word in found), set(listed("lv.vivid"))
    assert max(counts.values()) <= 6  # the commonest words would be in 20
    assert sum(len(word) for word in counts.elements()) >= shortest * counts.total()
    assert sum(word in vivid for word in counts.elements()) >= 0.3 * counts.total()


def test_a_word_shown_lately_is_counted_but_shown_only_if_there_is_no_other():
    lately = Lately()
    first, second = (search(1, "KASIT", lately=lately) for _ in range(2))
    assert second.count == first.count
    assert second.words and not set(second.words) & set(first.words)
    assert [search(3, "ŽIRAF", lately=lately).words for _ in range(2)] == [["žirafe"]] * 2


def test_a_hidden_word_is_neither_counted_nor_shown():
    assert "galvens" in familiar_words(PACKS["lv"])
    result = search(3, "GALVENS")
    assert (result.count, result.words) == (0, [])


def test_words_of_one_root_are_shown_once():
    assert [word[:6] for word in search(3, "SAREŽĢ").words] == ["sarežģ"]


@pytest.mark.parametrize(
    ("mode", "rows", "fits"),
    [
        (1, ["KASIT"], lambda word: is_password(word, "kasit")),
        (2, ["ALS"], lambda word: has_all(word, "als")),
        (3, ["AIT", "KR", "A"], lambda word: word.startswith("ka")),
    ],
)
def test_help_is_short_concrete_fits_at_the_marker_and_never_comes_twice(mode, rows, fits):
    pack, given = PACKS["lv"], []
    game = Game(Settings(), Deck(pack.code, pack.alphabet, pack.cards, 1))
    turn = game.turn = MODES[mode].turn()
    turn.rows = tuple(bytes(map(pack.alphabet.index, row)) for row in rows)
    turn.marker, turn.counted = PLACES.index((LOWER, COVER)) if mode == 3 else 0, 3
    for _ in range(5):
        search = Help(pack, None, game, given, [])
        while not search.step():
            pass
        assert search.word == given[-1]
    given = [word.lower() for word in given]
    assert len(set(given)) == 5 and set(given) <= set(listed("lv.vivid"))
    assert all(len(word) <= 6 and fits(word) for word in given)


def test_a_pack_of_the_first_release_still_gives_words():
    pack = Pack(io.BytesIO(gadget_files(RELEASES[0])["/smiltis/packs/ru.pack"]))
    result = search(2, "КОТ", pack=pack)
    assert result.count == sum(has_all(word, "кот") for word in familiar_words(pack))
    assert [has_all(word, "кот") for word in result.words] == [True] * WANTED
