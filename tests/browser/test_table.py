"""The table view, played by touch and by keys."""

import json
from pathlib import Path

import pytest

from games import replayed, saved
from phone import KEY, SIZES

TURN = "set language en; deck K A S T E L M; start; press ok; wait 3; press menu"
CHAINS = "set language en; set board printed; deck S T P A E R; start"
SAVES = Path(__file__).parent / "saves"
NAME = "<b>▲ {} $&</b>"


@pytest.fixture
def table(new_phone):
    """Opens a saved game, or with none a first visit. The look is left to the page."""

    def table(scenario=None, *size, **options):
        options = {"locale": "en", "reduced_motion": "reduce"} | options
        return new_phone(*size, look=None, **options).open(scenario and saved(scenario))

    return table


def buttons(phone):
    return [" ".join(text.split()) for text in phone.page.locator(".action").all_inner_texts()]


def test_a_whole_game_by_touch_from_a_first_visit_to_the_next_game(table, tmp_path):
    phone = table()
    for title in ("Think of a word", "Explain it", "Race to the finish"):
        assert phone.announced.startswith(title)
        phone.page.tap("#table .primary")
    phone.page.get_by_label("Team name (Circles)").fill(NAME)
    phone.tap("length 15", "seconds 30", "child 2", "ok")
    modes = []
    # A second word in mode 3 may score one point or two, so it is left to the team that loses.
    for words in (2, 1, 1, 1, 1, 2, 22):
        assert phone.screen == "ready"
        modes.append(phone.page.text_content(".rule h3"))
        phone.tap("ok").wait(2500).tap(*["ok"] * words, ms=350).wait(31_000 - 350 * words)
        phone.tap("error", ms=1600).tap("ok", ms=1600)
    assert set(modes) == {"Passwords", "Use all 3", "Letter chains"}
    assert phone.screen == "ready"
    phone.tap("ok").wait(34_000).tap("error", ms=1600).tap("ok", ms=1600)
    phone.tap("ok").wait(34_000).tap("ok", ms=1600).tap("right", "right", "ok", ms=800)
    assert phone.announced.startswith(f"Winner {NAME}. {NAME}. Wins: 1. Space: 15.")
    assert phone.page.locator("#table bdi *").count() == 0
    assert replayed(phone, tmp_path)["winner"] == "1"
    assert "<b>" not in (tmp_path / "game.txt").read_text("utf-8") + phone.stored()
    phone.wait(1000).tap("new-game").reload()
    assert phone.page.get_by_label("Team name (Circles)").input_value() == NAME


def test_a_whole_game_by_keys_alone(table):
    phone = table(None, SIZES["desktop"])

    def keys(names, ms=600):
        for name in names.split():
            phone.page.keyboard.press(name)
            phone.wait(ms)

    def reach(selector):
        for _ in range(40):
            if phone.page.evaluate("(s) => document.activeElement.matches(s)", selector):
                return
            keys("Tab", 0)
        pytest.fail(f"Tab never reaches {selector}")

    keys("Space Enter Space")
    reach("input")
    keys("m o x Space h Enter")
    reach("[data-pick='length 15']")
    keys("Space m ArrowDown ArrowDown ArrowDown Enter Space ArrowLeft Space")
    assert phone.described == "Time. A turn lasts 55 s."
    keys("Escape Space")
    assert phone.described.startswith("mox h. Both explain.")
    keys("Space")
    phone.wait(2500)
    keys("Space Space ArrowRight d x")
    assert phone.described.endswith("Points: 1. Mistakes: 1.")
    phone.wait(55_000)
    keys("Space", 1600)
    reach("[data-pick='strike 1']")
    keys("Enter")
    assert "Points: 1. Mistakes: 2." in phone.described
    keys("ArrowRight " * 32 + "Space", 100)
    assert phone.screen == "won"


def test_a_tap_marks_a_card_as_the_finger_lands_and_undo_takes_it_back(table, tmp_path):
    phone = table(TURN).tap("menu")
    assert buttons(phone) == ["Pause", "Mistake", "Guessed +1"]
    phone.tap("ok", "card 2", "card 5", "card 3", ms=10)
    assert buttons(phone) == ["Undo", "Swap it −1", "Pause", "Mistake", "Guessed +1"]
    assert phone.tap("undo").announced == "Marked: E. Undone: the marker."
    fingers = {"type": "touchStart", "touchPoints": [phone.find("card 4")]}
    session = phone.context.new_cdp_session(phone.page)
    session.send("Input.dispatchTouchEvent", fingers)
    assert phone.wait(20).announced == "Marked: T."
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert replayed(phone.tap("deal"), tmp_path)["cards"] == "K A S L E"


def test_hammering_counts_once_and_reaches_nothing_on_the_next_screen(table):
    phone = table(TURN).tap("menu").tap("ok", "ok", "ok", ms=100).wait(61_000)
    for answer in ("error", "ok"):
        point = phone.find(answer)
        for _ in range(6):
            phone.page.touchscreen.tap(**point)
            phone.wait(200)
        assert f"Points: {1 + (answer == 'ok')}. Mistakes: 0. Move" in phone.described
        phone.wait(1000).tap("undo")


def test_a_card_is_laid_by_a_tap_and_a_word_is_struck_on_the_summary(table, tmp_path):
    phone = table(CHAINS).tap("mode 3", "ok").wait(3000).tap("stand 2", "ok", "add 1")
    assert phone.announced == "The word begins with S, P."
    phone.tap("ok", "cover 2", "ok").wait(60_000).tap("error", ms=1600)
    assert phone.page.locator(".words .small-cards").all_inner_texts()[1].split() == ["S", "P"]
    assert phone.tap("strike 2").announced == "Points: 1. Mistakes: 1. Move: 0."
    assert phone.tap("right", "right", "deal", ms=50).announced == "Mistakes: 0. Move: +2."
    assert "These fit: " in phone.tap("word 1").described
    facts = replayed(phone.tap("undo"), tmp_path)
    assert (facts["screen"], facts["chains"], facts["points"]) == ("summary", "SP A", "3")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_pawn_hops_when_its_turn_is_confirmed_unless_motion_is_unwanted(table, motion):
    phone = table("set seconds 15; start", reduced_motion=motion).wait(20)
    phone.tap("ok").wait(3000).tap("ok", "ok", "ok").wait(15_000).tap("error", ms=1600)
    phone.page.evaluate("""() => { const { animate } = Element.prototype; window.moved = [];
      Element.prototype.animate = function (...how) {
        moved.push(this.dataset.space); return animate.apply(this, how) } }""")
    assert phone.tap("ok").page.evaluate("moved") == ["2"] * (motion != "reduce")
    assert phone.page.locator(".piece[data-space='2']").count() == 1


def test_the_gadget_is_one_tap_away_in_mid_turn_and_the_choice_is_kept(table):
    phone = table(TURN).tap("menu", "ok")
    phone.page.get_by_role("button", name="Show the gadget").tap()
    assert (phone.press("ok").screen, any(phone.glass)) == ("turn", True)
    assert phone.reload().page.is_visible("#keypad")
    phone.page.get_by_role("button", name="Show the table").tap()
    assert phone.tap("menu").described.endswith("Points: 2. Mistakes: 0.")


def test_it_never_looks_asleep_and_the_first_tap_after_a_long_wait_counts(table):
    phone = table("start").wait(310_000)
    assert (phone.cover, phone.tap("ok").screen) == (None, "countdown")


def test_a_line_at_the_foot_of_a_menu_opens_into_view_and_its_value_is_kept(table):
    small = {"viewport": {"width": 320, "height": 568}}
    phone = table("set language en; set teams 6; start", small).tap("menu", "line 5", "line 7")
    chosen = phone.page.locator(".lines [aria-pressed=true]").bounding_box()
    assert chosen["y"] + chosen["height"] < phone.page.locator(".actions").bounding_box()["y"]
    assert phone.tap("value 16").described == "Time. Moons +15 75 s."


def test_a_touch_screen_is_told_of_no_keys(table):
    phone = table("set language en; start")
    phone.page.tap("#help")
    assert phone.page.locator("kbd:visible").count() == 0
    assert "key" not in phone.page.inner_text("#guide")


def test_what_the_page_stored_at_e568194_opens_whole(new_phone, tmp_path):
    """Three teams in German, in the second team's turn, after a move of 2."""
    phone = new_phone(look=None).open(json.loads((SAVES / "e568194.json").read_text("utf-8")))
    assert phone.described == "Pause. Punkte: 2. Fehler: 1. Verbleibende Sekunden: 51."
    facts = replayed(phone.tap("menu", "ok"), tmp_path)
    assert [facts[key] for key in ("team", "positions", "points")] == ["2", "2 0 0", "3"]
    assert (facts["cards"], phone.notice) == ("Q T I K A", None)


@pytest.mark.parametrize(
    ("item", "name"),
    [
        ((SAVES / "table-1.json").read_text("utf-8"), "Vilki"),
        ('{"format": 1, "names": [7, {}], "look": 3}', "Apļi"),
        ('{"format": 2, "names": ["Vilki"]}', "Apļi"),
        ("{", "Apļi"),
    ],
)
def test_the_stored_names_open_and_a_newer_item_is_left_alone(new_phone, item, name):
    phone = new_phone(look=None).blank()
    phone.page.evaluate("([key, item]) => (localStorage[key] = item)", [KEY + ".table", item])
    assert phone.open(saved("start")).described.startswith(name)
    phone.page.tap("#look")
    assert (phone.stored(".table") == item) == ('"format": 2' in item)
