"""The bottom line tells the truth, and the screens say what a new table needs."""

import pytest

import gallery
from promises import RELEASES, gadget_files
from smiltis.ui.widgets.labels import FOOTER
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from support import Rig

GO = "press ok; wait 2.5"


def game(text):
    return Rig("set language en;" + text)


def line(rig):
    return rig.do("wait 0").app.ui.canvas._shown[id(FOOTER)].value[0]


def lines(rig, seconds=16):
    return "  ".join({line(rig.do("wait 1")) for _ in range(seconds)})


def test_in_mode_3_the_hint_says_what_ok_would_score():
    worths = []
    for moves in ("", "press right", "press left"):
        rig = game(f"set board printed; deck K S R P U A; start; press right right; {GO}; press ok")
        hint, before = line(rig.do(moves)), rig.game.turn.points
        worths.append(rig.do("press ok").game.turn.points - before)
        assert hint.startswith(f"✓+{worths[-1]} ")
    assert worths == [1, 2, 0]


def test_in_mode_1_it_says_that_a_new_letter_costs_a_point():
    assert line(game(f"start; {GO}")) == "✓+1  ↻ new letter −1"


def test_undo_is_offered_only_if_there_is_something_to_take_back():
    rig = game("deck K A S T E; start")
    assert "↶" not in lines(rig, 6) + lines(rig.do(GO))
    assert "↶ undo" in lines(rig.do("press ok"))
    assert "↶ correct" in lines(rig.do("wait 40; press deal; wait 1; press ok"), 6)
    assert "↶" not in lines(rig.do("power off; power on"), 6)


def test_while_slaps_are_ignored_no_hint_offers_their_buttons():
    rig = game(f"deck K A S T E; start; {GO}; wait 61")
    for button in ("deal", "ok"):
        assert not set("✓✗↻") & set(line(rig.do(f"press {button}")))
        assert line(rig.do("wait 1")).startswith("✓")


def test_a_bonus_hint_that_has_expired_does_not_return_after_a_pause():
    rig = game(f"deck K:horse A S T E; start; {GO}; press ok")
    assert line(rig) == "An animal? ★+1"
    assert "★" not in line(rig.do("wait 5; press menu menu"))
    assert line(rig.do("wait 60; press deal")).count("★") == 0, "that word is a minute old"
    rig.do("wait 1; press bonus; expect points 2")
    assert line(rig.do("press undo undo ok")).startswith("An animal? ★+1")


@pytest.mark.parametrize(
    ("presses", "action"),
    [
        ("press ok", "point"),
        ("press error", "error"),
        ("press ok deal", "deal"),
        ("press right", "marker"),
        ("press ok bonus", "bonus"),
        ("wait 61; press ok", "answer"),
        ("wait 61; press ok right", "correction"),
        ("wait 61; press ok; wait 1; press ok", "move"),
    ],
)
def test_undo_says_what_it_took_back(presses, action):
    rig = game(f"deck K:hand A S T E L; start; {GO}; {presses}; press undo")
    assert rig["notice"] == f"undone.{action}"
    assert rig.do("wait 1.5")["notice"] == "-"


def test_the_first_screen_sets_the_teams_and_leads_to_the_house_rules():
    rig = game("power on; press left left; expect notice no.further; press right right right bonus")
    rig.do(
        "choose menu.house house.slang; press menu; expect screen welcome; press ok;"
        "power off; power on"
    )
    assert (rig["positions"], rig.app.table.settings.allowed) == ("0 0 0 0", ["slang"])


def test_with_the_printed_board_the_move_can_be_read_on_the_next_screen():
    view = gallery.reach("ready-printed", "en").described()
    assert (view["lines"], view["team"]) == (["● moves +2"], 1)
    after_the_sandglass = gallery.reach("summary-sandglass", "en").do("press ok")
    assert (after_the_sandglass.described()["lines"], after_the_sandglass["team"]) == ([], "2")


def test_six_teams_results_take_turns_and_begin_with_the_winner():
    rig = game("set teams 6; set length 10; start")
    rig.game.team = 4
    rig.do(f"{GO}; wait 61; press deal" + " right" * 19 + " ok right; expect screen results")
    assert (("◇", 1, 10, 19, 0, 19), True) in rig.shown()
    rig.do("wait 3")
    assert (("●", 0, 0, 0, 0, 0), False) in rig.shown()


@pytest.mark.parametrize("more", ["", "power off; power on"])
def test_a_turn_keeps_its_language_s_cards_dealing_and_words_through_a_change(more, tmp_path):
    (tmp_path / "ru.pack").write_bytes(gadget_files(RELEASES[0])["/smiltis/packs/ru.pack"])
    rigs = [Rig(packs=BUILT_IN_PACKS | {"ru.pack": str(tmp_path / "ru.pack")}) for _ in range(2)]
    for rig, change in zip(rigs, ("", "choose menu.language; press right ok"), strict=True):
        rig.player.start({"language": "ru", "printed": True}, [], 3)
        rig.do(f"press right; {GO}; press menu right; {change}; press menu; {more}; press menu")
    same, changed = rigs
    assert changed.app.table.pack.code == "lv"
    for _ in range(12):
        assert same.do("press deal")["cards"] == changed.do("press deal")["cards"]
        assert same.glass[256:768] == changed.glass[256:768]
    words = [rig.do("wait 60; press deal menu ok").app.ui.screen._words() for rig in rigs]
    assert words[0] == words[1] != []
    assert changed.do(f"press menu ok; wait 1; {GO}").game.deck.language == "lv"
    assert changed.player.finish() == []


def test_mode_3_tells_of_covering_and_the_other_chain_before_and_with_the_first_card():
    rig = game("set board printed; start; press right right")
    lessons = {
        value for _ in range(4) for value in rig.do("wait 2.5").shown() if type(value) is str
    }
    assert {"▶ picks the other chain", "◀ covers the last letter"} <= lessons
    assert "◀ cover" in line(rig.do(f"{GO}; wait 6; press deal"))


def test_the_summary_shows_the_move_that_is_made_and_says_why_it_is_short():
    shown = gallery.reach("summary-start", "en").shown()
    assert {"● 2 → 0", "−2", "→ −7", "Not behind the start"} <= set(shown)


def test_a_change_of_language_in_mid_turn_says_that_the_cards_follow():
    rig = game(
        f"start; {GO}; press menu right; choose menu.language; expect notice cards.next-turn"
    )
    rig.do("press ok; expect notice -; press menu menu; language lv; expect notice cards.next-turn")
    game("start; press menu; choose menu.language; expect notice -")
