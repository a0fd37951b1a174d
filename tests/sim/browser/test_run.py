"""What the page runs on MicroPython, here on CPython and with no browser."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smiltis import paths
from smiltis.rules.buttons import ALL
from smiltis.rules.settings import PANELS
from smiltis.saves.stored_file import wrap
from smiltis_sim.browser.bridge import ask
from smiltis_sim.browser.run import Run, with_settings
from smiltis_sim.replay import replay
from support import Rig, buttons_for, parse


def flash(scenario):
    return {path: data.hex() for path, data in Rig(scenario).disk.files.items()}


class Page:
    """Does the page's part: it keeps the files and the recording, and looks when it is told to."""

    def __init__(self, files=None, seed=1):
        self.files, self.text, self.tones = files or {}, "", []
        self.boot(seed)

    def boot(self, seed, language=None):
        if self.text:
            self.text += self.report["ending"] + "power off\nwait 1\n"
        return self.send(0, "boot", seed, self.files, language, {})

    def send(self, *request):
        self.report = json.loads(ask(json.dumps(request)))
        self.files = self.report["files"] or self.files
        self.text += self.report["lines"]
        self.tones += self.report["tones"]
        return self.report

    def wait(self, ms):
        while ms:
            step = min(ms, self.report["wait"] or ms)
            self.send(step, "look")
            ms -= step
        return self.report

    def press(self, buttons):
        for button in buttons.split():
            self.send(0, "touch", button)
            self.wait(600)
        return self.report


moves = st.sampled_from([*ALL, *["ok", "pick"] * 4, "reload", "kill", "hide", "lv", "en", "look"])
gaps = st.sampled_from([0, 1, 20, 49, 74, 299, 300, 301, 499, 500, 1000, 4999, 14_000])


@settings(max_examples=15)
@given(st.integers(0, 2**32), st.lists(st.tuples(moves, gaps), min_size=30, max_size=50))
def test_the_recording_replays_to_the_same_pixels_whatever_happens_to_the_page(seed, moves):
    page = Page(flash("set seconds 15; power on"), seed)
    for number, (move, gap) in enumerate(moves):
        if move in ALL:
            page.send(gap, "touch", move)
        elif move == "pick":
            taps = re.findall(r'"(?:tap|strike)": "(.*?)"', json.dumps(page.report["view"]))
            page.send(gap, "pick", taps[(seed + number) % len(taps)])
        elif move == "look":
            page.wait(gap)
        elif move == "hide":
            page.send(gap, "hide", True)
            page.send(60_000, "hide", False)
        elif len(move) == 2:
            page.send(gap, "pause")
            page.send(0, "language", move)
        else:
            page.send(gap, "look" if move == "kill" else "pause")
            page.boot(seed + number)
    outcome = replay(parse(page.text + page.report["ending"]))
    assert (outcome.failed and outcome.failed[:4], outcome.faults) == (None, [])
    assert outcome.checks[-1].glass.hex() == page.report["glass"]


def test_a_recording_of_two_runs_replays_on_micropython_too():
    page = Page()
    page.press("ok ok")
    page.wait(3000)
    page.press("ok error")
    page.boot(2, "en")
    page.press("menu ok")
    outcome = replay(parse(page.text + page.report["ending"]), "micropython")
    assert (outcome.failed, outcome.faults) == (None, [])
    assert outcome.checks[-1].glass.hex() == page.report["glass"]


def test_noise_decides_the_cards_of_a_new_game():
    def cards(scenario):
        return Rig(scenario + "; power on; press ok ok; wait 3")["cards"]

    assert (
        cards("noise 7")
        == Rig("power on; press ok ok; wait 3", seed=7)["cards"]
        != cards("noise 8")
    )


def test_two_fingers_count_at_once_and_two_on_one_button_count_once():
    rig = Rig("start; press ok; wait 3; touch ok error; wait 0.03; touch ok; wait 0.06")
    assert (rig["points"], rig["errors"]) == ("1", "1")


def test_hiding_at_the_very_end_of_a_turn_pauses_it_or_finds_it_over():
    files, screens = flash("set seconds 15; start; press ok; wait 16.5; press menu"), set()
    for gap in range(730, 770):
        page = Page(files)
        page.send(0, "touch", "menu")
        screens.add(page.send(gap, "hide", True)["screen"])
    assert screens == {"paused", "last-word"}


@pytest.mark.parametrize(
    ("presses", "screen"), [("ok", "ready"), ("ok . . . . menu menu", "paused"), ("menu", "menu")]
)
def test_hiding_stops_a_countdown_or_a_turn_just_resumed_and_leaves_a_menu(presses, screen):
    page = Page(flash("start"))
    for button in presses.split():
        page.wait(700)
        page.send(0, "look" if button == "." else "touch", *[button] * (button != "."))
    assert page.send(20, "hide", True)["screen"] == screen


def test_a_change_of_language_keeps_the_results_open_and_the_steps_of_undo():
    page = Page(flash("set length 10; start; press ok; wait 64; press deal" + " right" * 19))
    page.press("ok right")
    report = page.send(0, "language", "en")
    assert (report["screen"], report["language"]) == ("results", "en")
    assert page.press("undo undo")["screen"] == "summary"
    assert page.boot(2)["language"] == "en"


def test_the_page_shows_no_gauge():
    assert Run(1, {}, {}).gadget.app.ui.health.bars is None


def test_a_computer_that_slept_finds_the_turn_paused():
    page = Page(flash("start"))
    page.press("ok")
    page.wait(3000)
    assert "expect seconds 60\n" in page.send(3_600_000, "look")["ending"]
    assert page.report["screen"] == "paused"


def test_an_idle_gadget_asks_for_few_looks_and_then_for_none():
    page, looks = Page(flash("start")), 0
    while page.report["wait"] is not None:
        page.send(page.report["wait"], "look")
        looks += 1
        assert looks < 130  # a page of text turns every 2.5 s
    before = page.report["ms"]
    assert page.report["dark"]
    assert page.send(10 * 3_600_000, "touch", "ok")["ms"] - before == 1000
    assert (page.wait(100)["dark"], page.report["screen"]) == (False, "ready")


@pytest.mark.parametrize("steps", range(1, len(PANELS)))
def test_no_kind_of_panel_in_the_menu_scrambles_the_picture(steps):
    page = Page()
    welcome = page.report["glass"]
    page.press(
        buttons_for("press menu; choose menu.gadget menu.panel") + " right" * steps + " menu"
    )
    assert PANELS[steps].encode().hex() in page.files[paths.SETTINGS[0]]
    assert page.report["glass"] == page.boot(2)["glass"] == welcome
    ours, replayed = Run(2, page.files, {}).gadget, Rig(page.report["lines"]).gadget
    # Other traffic on the bus would take other time, and the recording might not replay.
    assert ours.wires.i2c.oled.received == replayed.wires.i2c.oled.received


def test_tones_come_with_the_loudness_that_is_set():
    page = Page()
    page.press(buttons_for("press menu; choose menu.gadget menu.volume"))
    loud = page.tones[-2]
    page.press("left")
    assert page.tones[-2][1] == loud[1] > 0
    assert loud[2] > page.tones[-2][2] > 0
    assert page.tones[-1][1:] == [0, 0]


def test_a_change_of_language_keeps_the_game_the_settings_and_a_newer_save():
    page = Page(flash("set seconds 45; start; press ok; wait 3; press ok ok menu"))
    report = page.boot(2, "en")
    assert report["language"] == "en"
    assert "expect points 2\n" in report["ending"]
    assert b'"seconds":45'.hex() in page.files[paths.SETTINGS[0]]
    newer = {path: wrap(99, b"later").hex() for path in paths.SETTINGS}
    assert newer.items() < with_settings(newer, {"language": "en"}).items()


def test_an_old_crash_is_kept_but_is_no_fault_of_the_replay():
    log = b"smiltis crash log 1\n----\nZeroDivisionError\n".hex()
    page = Page({paths.CRASH_LOG: log})
    assert page.press("ok")["crashes"] == page.files[paths.CRASH_LOG] == log
    assert replay(parse(page.text)).faults == []
