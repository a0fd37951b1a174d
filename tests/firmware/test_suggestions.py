"""The words that could have been said, and the word that helps an easy team."""

import functools
import io
from collections import Counter
from types import SimpleNamespace

import pytest

from promises import RELEASES, gadget_files
from smiltis.language.pack import Pack
from smiltis.rules.chains import COVER, LOWER, PLACES
from smiltis.rules.deck import Deck
from smiltis.rules.modes import MODES
from smiltis.table.word_search import Suggestions
from smiltis_tools.deals.sampling import familiar_words
from smiltis_tools.deals.summaries import summaries
from smiltis_tools.packs.language import listed
from support import PACKS, Rig

every_language = pytest.mark.parametrize("code", ["lv", "en"])


@functools.cache
def words(code):
    """Those that may be shown."""
    return set(familiar_words(PACKS[code])) - set(listed(f"{code}.hide"))


def is_password(word, five):
    return len(word) <= 6 and sum(max(0, word.count(n) - five.count(n)) for n in set(word)) <= 1


def has_all(word, three):
    return all(word.count(letter) >= three.count(letter) for letter in three)


def suggested(rig):
    return rig.app.table.suggestions().found()


@every_language
def test_the_summary_has_words_that_fitted(code):
    rig = Rig(f"set language {code}; set seed 1; set board printed; set seconds 15; start")
    for choose, fits in (("", is_password), ("right", has_all)):
        rig.do(
            f"press {choose} ok; wait 3; press ok deal; wait 16; press ok; expect screen summary"
        )
        cards = rig["cards"].replace(" ", "").lower()
        fitted = {word for word in words(code) if fits(word, cards)}
        assert 3 <= len(set(suggested(rig)) & fitted) == len(suggested(rig)) <= 6
        assert rig.app.table.suggestions().count == len(fitted)
        assert any(rig.glass[5 * 128 : 6 * 128])
        rig.do("wait 1; press ok; wait 1")


def test_each_chain_gets_its_words_and_the_last_word_s_card_counts():
    rig = Rig(
        "set board printed; deck K Z R U; start; press right right ok; wait 3; press ok ok;"
        "wait 60; press ok"
    )
    assert rig["chains"] == "KRU Z"
    assert all(word.startswith(("kru", "z")) for word in suggested(rig))
    rig.do("press undo; wait 0.5; press error")
    assert (rig["chains"], rig["hand"]) == ("KR Z", "U")
    assert suggested(rig)[0].startswith(("kru", "zu"))


def test_cards_that_fit_nothing_leave_the_place_blank():
    rig = Rig("set board printed; deck Q Ģ W; start; press right ok; wait 3; wait 62; press ok")
    assert (suggested(rig), any(rig.glass[5 * 128 : 6 * 128])) == ([], False)


def test_a_press_is_taken_between_any_two_steps_of_the_search(monkeypatch):
    rig, reads = Rig("deck Ģ Č Ž Ķ Ņ; start; press ok; wait 3; wait 59"), []
    pack_words = rig.app.table.pack.words
    some = pack_words.some

    def slow_some(offset):
        reads.append(rig.game.phase)
        rig.wires.spend(1000)
        return some(offset)

    monkeypatch.setattr(pack_words, "some", slow_some)
    rig.do("wait 1.7; tap ok; wait 2")  # it begins when the time-up tune is over
    assert 0 < reads.count("last-word") <= 101 < len(reads)


def search(mode, *rows, pack=PACKS["lv"], marker=0, counted=3, **options):
    turn = MODES[mode].turn()
    turn.rows = tuple(bytes(map(pack.alphabet.index, row)) for row in rows)
    turn.marker, turn.counted = marker, counted
    game = SimpleNamespace(turn=turn, deck=Deck(pack.code, pack.alphabet, pack.cards, 1))
    result = Suggestions(pack, game, **options)
    while not result.done:
        result.step()
    return result


@pytest.mark.parametrize(("mode", "shortest"), [(1, 4), (2, 8), (3, 7)])
def test_the_words_are_long_concrete_and_varied_even_with_no_memory(mode, shortest):
    shown = [each.found() for each in summaries(PACKS["lv"], mode, 100, 1, True, "normal", 0)]
    counts, vivid = Counter(word for found in shown for word in found), set(listed("lv.vivid"))
    assert max(counts.values()) <= 8  # of so few; the commonest words would be in 30
    assert sum(len(word) for word in counts.elements()) >= shortest * counts.total()
    assert sum(word in vivid for word in counts.elements()) >= 0.4 * counts.total()


def test_a_word_shown_lately_is_counted_but_not_shown():
    first = search(1, "KASIT")
    second = search(1, "KASIT", lately=first.found())
    assert second.count == first.count
    assert second.found() and not set(second.found()) & set(first.found())


def test_a_hidden_word_is_neither_counted_nor_shown():
    assert "galvens" in familiar_words(PACKS["lv"])
    result = search(3, "GALVEN", "ŽĢ", "S")
    assert (result.count, result.found()) == (0, [])


def test_in_mode_3_the_words_fit_the_chains_with_the_card_in_hand():
    result = search(3, "AIT", "KR", "U")
    fitting = {word for word in words("lv") if word.startswith(("aitu", "kru", "aiu", "ku"))}
    assert result.count == len(fitting)
    assert result.found()[0].startswith("kru") and set(result.found()) <= fitting


def test_before_the_first_word_the_card_in_hand_can_only_cover():
    assert {word[0] for word in search(3, "K", "S", "R", counted=0).found()} == {"r"}


def test_a_chain_s_only_word_was_the_team_s_own():
    assert search(3, "AIT", "ŽIRAF", "").found() == []


def test_words_of_one_root_are_shown_once():
    assert [word[:6] for word in search(3, "SAREŽ", "ŽĢ", "Ģ").found()] == ["sarežģ"]


@pytest.mark.parametrize(
    ("mode", "rows", "fits"),
    [
        (1, ["KASIT"], lambda word: is_password(word, "kasit")),
        (2, ["ALS"], lambda word: has_all(word, "als")),
        (3, ["AIT", "KR", "A"], lambda word: word.startswith("ka")),
    ],
)
def test_help_is_short_concrete_fits_at_the_marker_and_never_comes_twice(mode, rows, fits):
    given, marker = [], PLACES.index((LOWER, COVER)) if mode == 3 else 0
    for _ in range(5):
        given.append(search(mode, *rows, marker=marker, lately=given, for_help=True).found()[0])
    assert len(set(given)) == 5 and set(given) <= set(listed("lv.vivid"))
    assert all(len(word) <= 6 and fits(word) for word in given)


def test_a_pack_of_the_first_release_still_gives_words():
    pack = Pack(io.BytesIO(gadget_files(RELEASES[0])["/smiltis/packs/ru.pack"]))
    result = search(2, "КОТ", pack=pack)
    assert result.count == sum(has_all(word, "кот") for word in familiar_words(pack))
    assert [has_all(word, "кот") for word in result.found()] == [True] * 6
