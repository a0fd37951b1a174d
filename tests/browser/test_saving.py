"""Reloads, hidden and second tabs, and storage that fails or holds something unexpected."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games import replayed, saved
from phone import BORN_HIDDEN, KEY, assets

SAMPLE = Path(__file__).parent / "saves/1.json"
GAME = "set language en; deck K A S T E; start"
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } })"""
FILL = """(spare) => {
  let filler = "";
  for (let step = 1 << 23; step; step >>= 1) {
    try { localStorage.filler = filler + "x".repeat(step); filler = localStorage.filler; } catch {}
  }
  localStorage.filler = filler.slice(spare);
}"""


@pytest.fixture
def in_turn(new_phone):
    """Two points and a mistake, with 50.6 s left."""
    return new_phone().open(saved(GAME)).begin_turn().press("ok ok error").wait(7000)


def assert_paused_as_it_was(phone, points=2):
    assert phone.described.endswith("Seconds left: 51.")
    assert phone.press("menu").described == (
        f"Cards: K, A, S, T, E. Joker. Marked: K. Points: {points}. Mistakes: 1."
    )


def test_a_reload_in_mid_turn_brings_it_back_paused_with_the_last_press(in_turn):
    assert_paused_as_it_was(in_turn.press("ok", 0).reload(), points=3)


def test_a_closed_tab_loses_nothing(in_turn, new_phone):
    with in_turn.page.expect_event("close"):
        in_turn.page.close(run_before_unload=True)
    assert_paused_as_it_was(new_phone(beside=in_turn).open())


def test_a_tab_that_dies_with_no_warning_gives_back_five_seconds_at_most(in_turn, new_phone):
    phone = new_phone().open(in_turn.stored())
    assert 51 <= int(phone.described[-3:-1]) <= 55
    assert phone.press("menu").described.endswith("Points: 2. Mistakes: 1.")


def test_a_hidden_tab_pauses_the_turn_and_keeps_the_steps_of_undo(in_turn):
    assert in_turn.hide().screen == "paused"
    assert_paused_as_it_was(in_turn.wait(3_600_000).hide(False))
    assert in_turn.press("undo").announced == "Mistakes: 0. Undone: a mistake."


def test_a_second_tab_takes_the_game_and_the_first_cannot_write(in_turn, new_phone):
    second = new_phone(beside=in_turn).open().press("menu ok ok menu")
    expect(in_turn.page.locator("#cover-text")).to_have_text("The game went on in another tab.")
    before = second.stored()
    in_turn.press("error error").hide()
    assert second.stored() == before
    with in_turn.page.expect_navigation():
        in_turn.hide(False)
    assert in_turn.ready().press("menu").described.endswith("Points: 4. Mistakes: 1.")
    in_turn.press("error")
    with second.page.expect_navigation():
        second.page.get_by_role("button", name="Play here").click()
    assert second.ready().press("menu").described.endswith("Points: 4. Mistakes: 2.")


def test_a_tab_that_missed_the_news_still_does_not_write_over_another(in_turn):
    theirs = json.dumps(saved("start"))
    in_turn.page.evaluate("([key, item]) => localStorage.setItem(key, item)", [KEY, theirs])
    assert in_turn.press("ok").screen == "taken"
    assert in_turn.stored() == theirs


def test_a_tab_that_opens_in_the_background_leaves_the_game_alone(in_turn, new_phone):
    second = new_phone(beside=in_turn)
    second.page.add_init_script(BORN_HIDDEN)
    second.page.goto(second.url)
    second.until("'Module' in globalThis")  # MicroPython is up
    assert in_turn.press("ok").announced == "Points: 3."
    assert second.hide(False).ready().screen == "paused"


def test_with_storage_blocked_it_plays_on_and_says_so(new_phone, tmp_path):
    phone = new_phone(locale="en").open(script=BLOCKED).press("ok").begin_turn().press("ok")
    assert phone.notice.startswith("Cannot save: the browser blocks storage.")
    phone.page.click("#dismiss")
    assert phone.press("ok").notice is None
    assert replayed(phone, tmp_path)["points"] == "2"


def test_with_storage_full_it_plays_on_and_saves_once_there_is_room(new_phone):
    phone = new_phone(locale="en").blank()
    phone.page.evaluate(FILL, 0)
    phone.open().press("ok").begin_turn().press("ok")
    assert phone.notice.startswith("Cannot save: the browser’s storage is full.")
    assert phone.stored() is None
    phone.page.evaluate(FILL, 2500)  # room for the game, but not for its recording
    assert phone.press("ok").notice is None
    assert json.loads(phone.stored())["runs"] == []
    assert "Points: 2. Mistakes: 0." in phone.reload().press("menu").described


@pytest.mark.parametrize(
    "stored",
    [
        "",
        "null",
        '{"format": 1, "files": {"/data/settings": "53',
        '{"files": {}}',
        '{"format": 1, "files": []}',
        '{"format": 1, "files": {"/data/settings": "<b>"}}',
        '{"format": 1, "files": {"/data/a\\nstart": "00"}}',
        '{"format": 1, "files": {"/data/a": "00", "/data/a/b": "00"}}',
    ],
)
def test_damaged_data_is_named_and_kept(new_phone, stored):
    phone = new_phone(locale="en").open(stored)
    assert phone.notice.startswith("The saved data was damaged")
    assert phone.stored(".bad") == stored
    assert phone.press("ok").notice is None
    assert (phone.reload().screen, phone.notice) == ("ready", None)


def test_a_damaged_recording_or_save_costs_only_itself(new_phone, tmp_path):
    stored = saved(GAME + "; press ok; wait 3; press ok")
    assert new_phone().open(stored | {"runs": [7]}).screen == "paused"
    stored["files"]["/data/game/save"] = "0bad"
    phone = new_phone().open(stored)
    assert phone.described.endswith("The save was damaged.")
    assert json.loads(phone.stored())["files"]["/data/game/save.bad"] == "0bad"
    assert replayed(phone, tmp_path)["screen"] == "welcome"


def test_a_newer_format_is_named_and_left_untouched(new_phone):
    newer = '{"format": 2, "anything": "else"}'
    phone = new_phone(locale="en").open(newer)
    assert phone.notice.startswith("A newer version saved the last game.")
    assert (phone.press("ok").reload().screen, phone.notice) == ("ready", None)
    assert phone.stored() == newer


def test_the_sample_of_format_1_opens_and_is_what_the_page_writes(new_phone, tmp_path):
    sample = json.loads(SAMPLE.read_text("utf-8"))
    phone = new_phone().open(sample)
    assert_paused_as_it_was(phone)
    ours = json.loads(phone.stored())
    assert ours.pop("language") == "en"  # a hint for the other page, which an item may lack
    assert (ours.keys(), ours["runs"][0].keys()) == (sample.keys(), sample["runs"][0].keys())
    assert replayed(phone, tmp_path)["points"] == "2"


@pytest.mark.parametrize(
    "run",
    [{"ms": 1, "text": "format 2 " + "#" * 9990 + "\n"}, {"ms": 3_600_000, "text": "format 2\n"}],
)
def test_the_oldest_runs_give_way(new_phone, tmp_path, run):
    stored = json.loads(new_phone().open(saved(GAME)).stored())
    phone = new_phone().open(stored | {"runs": [run] * 40}).begin_turn().press("ok")
    runs = json.loads(phone.stored())["runs"]
    assert 15 < len(runs) < 26
    assert len(phone.stored()) < 260_000
    assert sum(run["ms"] for run in runs) < 20 * 3_600_000
    assert replayed(phone, tmp_path)["points"] == "1"


def test_one_endless_run_is_cut_between_turns_or_at_last_in_one(new_phone, host, tmp_path):
    script = assets()["recording.js"]
    assert script.count(b"100_000") == 1
    host.publish({"recording.js": script.replace(b"100_000", b"2500")})
    phone = new_phone().open(saved(GAME))

    def cuts():
        return len(json.loads(phone.stored())["runs"]) - 1

    phone.begin_turn().press("ok").press("right " * 50, 100).wait(60_000).press("error ok", 1600)
    assert cuts() == 0
    assert (phone.wait(3000).begin_turn().screen, cuts()) == ("turn", 1)
    for _ in range(200):
        if phone.press("right", 100).screen != "turn":
            break
    assert phone.screen in ("paused", "menu")
    assert replayed(phone, tmp_path)["positions"] == "1 0"
