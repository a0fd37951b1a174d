"""Settling a dispute, the words that fitted, and the word that helps an easy team."""

import pytest

from smiltis.rules.cards import letters
from smiltis.rules.chains import PLACES
from smiltis.rules.modes import MODES
from smiltis_tools.deals.sampling import familiar_words
from support import PACKS, Rig

AFTER = "wait 62; press deal; wait 1; press menu ok"


def turn(mode, deck="", more=""):
    choice = " right" * ((mode - 1) % 4)
    deck = deck and f"deck {deck}"
    return Rig(
        f"set language en; set board printed; {deck}; {more}; start; press{choice} ok; wait 3"
    )


def fits(rig, word):
    spelled = bytes(map(PACKS["en"].lower_case.index, word.lower()))
    cards = bytes(map(PACKS["en"].alphabet.index, rig["cards"].split()))
    return bool(MODES[rig.game.mode].fitting([spelled], cards))


def test_the_pause_takes_mistakes_and_undo_but_no_points():
    rig = turn(1).do("press ok ok menu error; expect errors 1; press ok; expect notice no.paused")
    rig.do("press undo undo; expect screen paused; expect points 1; expect errors 0")
    rig.do("press error menu undo; expect screen turn; expect errors 0")
    rig.do("press menu undo undo; expect notice no.undo; expect screen paused")


def test_the_pause_and_the_summary_say_how_to_reach_it_when_it_has_a_page():
    rig = turn(0).do("press menu deal; expect screen paused; expect notice no.review")
    assert "dispute" not in rig.offered() and "↻" not in str(rig.shown())
    assert "↻ dispute a word" in rig.do("press menu ok menu").shown()
    assert "dispute" in rig.offered()
    assert "≡ review the words" in rig.do("press menu; wait 62; press deal").shown()
    assert len(rig.described()["words"]) == 1
    rig.do("power off; power on; press menu ok; expect notice no.review; press menu")
    assert "review" not in str(rig.shown()) and rig.described()["words"] == []


def test_each_page_has_the_cards_as_they_were():
    rig = turn(1, "B R E A D  S").do("press ok ok deal ok menu deal; expect cards S R E A D")
    rig.do("press right; expect notice no.further; press left; expect cards B R E A D")


def test_in_mode_3_a_page_has_the_chain_and_a_struck_word_s_letters_stay_counted():
    rig = turn(3, "S T  P  A  E  R").do("press ok ok right ok; expect points 4; press menu deal")
    assert "◀3/3▶" in rig.do("expect cards T A").shown()
    assert [word["points"] for word in rig.described()["words"]] == [1, 1, 2]
    rig.do("press error; expect points 2; expect errors 1; press menu; expect chains SP TA")
    rig.do("press left ok; expect points 2; press menu deal; expect cards T E")
    rig.do("press left left; expect cards S P; press left; expect cards S")


def test_a_word_is_struck_once_and_never_below_no_points():
    rig = turn(1).do("press ok deal menu deal error; expect points 0; expect errors 1")
    rig.do("press deal error; expect screen review; expect notice no.struck; expect errors 1")
    assert "struck out" in rig.shown()
    rig.do("press menu undo; expect notice undone.strike; expect errors 0; press deal")
    assert "✗ strike" in rig.shown()


def test_a_strike_closes_an_open_bonus_and_a_word_that_was_taken_back_has_no_page():
    rig = turn(2, "A:horse B C  D E F  G H I").do("press ok ok undo menu deal; expect cards A B C")
    rig.do("press error menu bonus; expect notice no.bonus")


def test_a_bonus_that_was_taken_back_is_not_taken_from_the_team():
    rig = turn(1, "A:horse B C D E").do("press ok ok bonus undo menu deal error; expect points 1")
    rig.do(
        "press undo menu bonus; wait 62; press deal; wait 1; press menu ok error; expect points 1"
    )


@pytest.mark.parametrize("button", ["ok", "deal", "bonus"])
def test_it_refuses_other_buttons(button):
    turn(0).do(f"press ok menu deal {button}; expect screen review; expect notice no.use")


@pytest.mark.parametrize("button", ["undo", "menu"])
def test_it_closes_with_no_change(button):
    rig = turn(2).do(f"press ok menu deal {button}; expect screen paused; expect points 1")
    rig.do(f"press menu; {AFTER} {button}; expect screen summary; expect points 1")


def test_the_last_thirty_words_have_pages_also_after_undo():
    rig = turn(0, more="set seconds 300").do("press" + " ok" * 110 + " undo" * 60 + " menu deal")
    assert "Word 50" in str(rig.shown())
    assert "Word 21" in str(rig.do("press" + " left" * 30 + "; expect notice no.further").shown())


@pytest.mark.parametrize(
    ("mode", "answer", "pages"),
    [(1, "deal", 1), (2, "deal", 2), (2, "ok", 2), (3, "deal", 2), (3, "ok", 2), (0, "deal", 1)],
)
def test_the_last_cards_have_a_page_if_they_got_no_word(mode, answer, pages):
    rig = turn(mode).do(f"press ok; wait 62; press {answer}; wait 1; press menu ok")
    assert f"◀{1 + (answer == 'ok')}/{pages}▶" in rig.shown()
    assert len(rig.described()["words"]) == pages
    if answer == "deal" and pages == 2:
        rig.do("press right error; expect screen review; expect notice no.use; expect errors 0")


@pytest.mark.parametrize("mode", [1, 2, 3])
def test_after_the_turn_each_page_has_its_own_words_that_fit_and_in_a_pause_none(mode):
    rig = turn(mode).do("press ok ok menu deal; wait 1")
    assert rig.app.ui.screen._words() == []
    last = list(rig.do(f"press undo menu; {AFTER}").app.ui.screen._words())
    assert last and all(fits(rig, word) for word in last)
    assert any(last[0] in str(value) for value in rig.shown())
    assert ("Words that fit" in rig.said()) == (mode == 1)
    first = rig.do("press left").app.ui.screen._words()
    assert first and all(fits(rig, word) for word in first) and not set(first) & set(last)
    assert rig.do("press right").app.ui.screen._words() == last


def test_cards_that_fit_nothing_say_so():
    view = turn(2, "Q X Z").do(AFTER).described()
    assert (view["words"][0]["state"], view["lines"]) == ("not guessed", ["No word was found"])


def test_a_press_is_taken_between_any_two_steps_of_a_search(monkeypatch):
    rig, reads = turn(1).do("press ok; wait 62; press deal; wait 1; press menu"), []
    words = rig.app.table.pack.words
    read = words.read

    def slow_read(offset, size):
        reads.append(rig.wires.now)
        rig.wires.spend(4000)
        return read(offset, size)

    monkeypatch.setattr(words, "read", slow_read)
    pressed_at = (rig.player.ms + 300) * 1000
    rig.do("touch ok; wait 0.3; tap undo; expect screen summary; wait 2")
    assert len(reads) > 50 and reads[-1] < pressed_at + 20_000


@pytest.mark.parametrize("mode", [1, 2, 3])
def test_an_easy_team_gets_a_word_in_the_pause_and_never_the_same_one(mode):
    rig = turn(mode, more="set levels easy normal").do("press menu")
    assert {"★ suggest a word", "Guessers, look away!"} <= set(map(str, rig.shown()))
    assert "suggest" in rig.offered()
    words = [rig.do("press bonus").app.ui.screen.search.word for _ in range(5)]
    spelled = [bytes(map(PACKS["en"].alphabet.index, word)) for word in words]
    cards = letters(rig.game.turn.cards_at(rig.game.turn.marker))
    assert MODES[mode].fitting(spelled, cards) == spelled
    assert len(set(words)) == 5 and words[-1] in rig.shown()
    assert words[-1] not in rig.do("press menu menu").shown()
    rig.do("press menu; wait 62; press deal; wait 1; press ok; wait 1; press ok; wait 3")
    rig.do("press menu bonus; expect team 2; expect notice no.paused")


@pytest.mark.parametrize(
    ("deck", "presses", "place", "beginning"),
    [
        ("S T R", "ok right", (1, "add"), "TR"),
        ("M T R", "ok", (1, "add"), "TR"),
        ("M B B", "ok", (1, "cover"), "B"),
        ("Z X X D", "deal deal", (0, "cover"), "D"),
    ],
)
def test_in_mode_3_the_word_moves_the_marker_to_where_there_is_one(deck, presses, place, beginning):
    rig = turn(3, deck, "set levels easy").do(f"press {presses} menu")
    before = rig.game.turn.marker
    assert rig.do("press bonus").app.ui.screen.search.word.startswith(beginning)
    assert PLACES[rig.game.turn.marker] == place
    moved = PLACES[before] != place
    rig.do("press undo; expect screen paused")
    assert (rig["notice"] == "undone.marker" and rig.game.turn.marker == before) or not moved


def test_a_marker_that_the_word_has_moved_is_saved():
    rig = turn(3, "M T R", "set levels easy").do("press ok menu bonus; power off; power on")
    assert PLACES[rig.game.turn.marker] == (1, "add")


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "any"])
def test_the_marker_leaves_a_chain_that_the_new_card_does_not_fit(level):
    words, moves = familiar_words(PACKS["en"]), 0
    rig = turn(3, more=f"set levels {level}; set seconds 300")
    game = rig.game
    for press in range(120):
        if press % 12 == 0:
            game.phase = "paused"
            game.restart_turn()
            game.press("ok")
            game.pass_time(3000)
        chain = PLACES[game.turn.marker][0]
        game.press("deal" if press % 2 else "ok")
        hand = game.turn.rows[2]
        begun = [
            "".join(PACKS["en"].lower_case[n] for n in letters(row + hand))
            for row in game.turn.rows[:2]
        ]
        own, other = (any(w.startswith(begun[at]) for w in words) for at in (chain, 1 - chain))
        moved = level in ("easy", "normal") and other and not own
        assert PLACES[game.turn.marker] == (1 - chain if moved else chain, "add")
        moves += other and not own
    assert moves > 5


def test_a_scenario_s_deck_gets_no_such_help():
    assert PLACES[turn(3, "M T R").do("press ok").game.turn.marker] == (0, "add")
