"""What the screens tell the page's table view."""

import json
import re

import pytest

import gallery
from smiltis.ui.screen import Screen
from smiltis_tools.site.languages import texts
from support import Rig

PAGE_TEXTS = texts("page")["en"]


def spelled(cards):
    return " ".join(c["letter"] + ":horse" * c["horse"] + ":hand" * c["hand"] for c in cards)


def view_of(name):
    return gallery.reach(name, "en").described()


@pytest.mark.parametrize("name", gallery.SCREENS)
def test_a_description_is_plain_data_whose_taps_the_screen_takes_and_whose_buttons_have_words(name):
    rig = gallery.reach(name, "en")
    glass, view = rig.glass, rig.described()
    assert json.loads(json.dumps(view)) == view == rig.described()
    assert rig.redraw(whole=True).glass == glass
    taps = re.findall(r'"(?:tap|strike)": "([^"]* \d+|yes|no|new-game)"', json.dumps(view))
    assert set(taps) <= set(rig.app.ui.screen.taps())
    if name != "self-test":  # whose buttons are its hint's
        assert {f"do.{does}" for does in rig.offered()} <= set(PAGE_TEXTS)


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("ready-first", "start menu"),
        ("ready-chains", "start undo menu"),
        ("passwords", "guessed mistake undo pause"),
        ("passwords-refusal", "guessed mistake pause"),
        ("passwords-bonus", "guessed mistake animal-or-body-part undo pause"),
        ("all-three", "guessed mistake new-cards pause"),
        ("chains-add", "guessed mistake next-card animal undo pause"),
        ("sandglass", "guessed mistake undo pause"),
        ("last-word", "yes no undo menu"),
        ("paused", "resume dispute mistake undo start-again menu"),
        ("paused-word", "resume another-word mistake start-again menu"),
        ("won", "rematch new-game undo menu"),
    ],
)
def test_only_what_can_be_done_now_is_offered(name, offered):
    assert gallery.reach(name, "en").offered() == offered.split()


def test_a_letter_is_offered_for_sale_once_there_is_a_point():
    rig = Rig("start; press ok; wait 3")
    assert ("swap" in rig.offered(), "swap" in rig.do("press ok").offered()) == (False, True)


def test_a_turn_has_its_cards_and_a_pause_has_none():
    view = view_of("passwords")
    assert (spelled(view["cards"]), view["joker"]) == ("S T:hand A R:horse E", True)
    assert [card["marked"] for card in view["cards"]].index(True) == 2
    assert [view[key] for key in ("points", "errors", "seconds", "full")] == [2, 1, 43, 60]
    assert "letter" not in json.dumps(view_of("paused"))


def test_a_chain_has_its_open_places_and_what_each_would_score():
    view = view_of("chains-add")
    upper, lower = view["chains"]
    assert [spelled(view[key]) for key in ("in_hand", "beginning")] == ["A", "S P A"]
    assert (spelled(upper.pop("cards")), spelled(lower.pop("cards"))) == ("S P", "T:horse")
    assert {way: place["worth"] for way, place in upper.items()} == {"add": 1, "cover": 0}
    assert {way: p["worth"] for way, p in lower.items()} == {"add": 2, "cover": 1, "stand": 1}
    assert upper["add"]["marked"]


def test_ready_has_the_board_and_the_lesson():
    view = view_of("ready")
    assert view["race"]["modes"] == "123" * 10
    assert [team["space"] for team in view["race"]["teams"]] == [16, 11, 22]
    assert [view[key] for key in ("title", "task", "example", "explainer")] == [
        *("Use all 3", "A word with all 3 in it", "T B R → rabbit", "Player 2 explains")
    ]
    assert view_of("ready-printed")["race"] is None


def test_the_summary_has_its_sum_and_waits_out_the_slaps():
    view = view_of("summary")
    assert [(sum_["count"], sum_["spaces"]) for sum_ in view["sums"].values()] == [
        *((5, "+3"), (1, "−1"))
    ]
    assert (view["move"], view["way"], len(view["words"])) == ("+2", [0, 2], 5)
    assert (view["waits"], view_of("summary-slaps")["waits"]) == (False, True)
    assert not gallery.reach("summary-slaps", "en").do("tap undo").described()["waits"]
    assert view_of("summary-sandglass")["move"] is None


def test_the_win_has_the_results_and_the_tally():
    view = view_of("won")
    assert view["title"] == "Winner Team ▲"
    assert view["results"] == [
        {"won": False, "wins": 0, "space": 2, "points": 5, "errors": 1, "best": 5},
        {"won": True, "wins": 1, "space": 10, "points": 21, "errors": 1, "best": 21},
    ]


def test_what_only_a_gadget_has_is_left_out_and_a_notice_is_not():
    assert [row["label"] for row in view_of("menu-gadget")["rows"]] == ["Volume"]
    assert "Buttons" not in [row["label"] for row in view_of("menu-how-to")["rows"]]
    assert view_of("welcome-damaged")["notice"] == "The save was damaged"


def test_a_screen_that_says_nothing_of_itself_gets_its_hint_s_buttons():
    class New(Screen):
        def hint(self):
            return "✓ roll  ◀▶ pages"

    buttons = New(Rig("power on").app.ui).describe()["buttons"]
    assert [(each["tap"], each["does"]) for each in buttons] == [
        *(("ok", "roll"), ("left", "pages"), ("right", "pages"))
    ]
