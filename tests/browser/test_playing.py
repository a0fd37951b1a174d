"""Whole games, and the simulator's pixels."""

import dataclasses
import json
import random

import pytest

from games import CODES, replayed, saved, stored_flash
from phone import KEY
from smiltis.rules.buttons import ALL
from smiltis_sim.board import runner
from smiltis_sim.replay import Outcome, replay
from smiltis_sim.scenario import read_scenario
from support import EVERY_PACK, Rig, buttons_for, parse, scenario_files

SCENARIOS = {path.name: read_scenario(path, EVERY_PACK) for path in scenario_files()}
BY_TOUCH = [
    name
    for name, scenario in SCENARIOS.items()
    if {command[1] for command in scenario.commands} <= {"start", "press", "wait", "expect"}
]
_RUN = """async ([assets, program]) => {
  const python = await (await import(assets + "interpreter.js")).startMicroPython();
  const { downloadPack } = await import(assets + "packs.js");
  for (const code of ["lv", "en"]) {
    python.FS.writeFile(`/lib/smiltis/packs/${code}.pack`, await downloadPack(code));
  }
  python.runPython(program);
  return python.globals.get("answer");
}"""
_EVENING = """async ([assets, presses]) => {
  const { ask, putPack } = await (await import(assets + "interpreter.js")).openBridge();
  putPack("lv", await (await import(assets + "packs.js")).downloadPack("lv"));
  const memory = Module.HEAPU8.length;
  let report = ask(0, "boot", 5, {}, null, {});
  let text = report.lines;
  for (let [button, gap] of presses) {
    text += (report = ask(0, "touch", button)).lines;
    for (let step; (step = Math.min(gap, report.wait ?? gap)); gap -= step) {
      text += (report = ask(step, "look")).lines;
    }
  }
  return { ...report, text: text + report.ending, growth: Module.HEAPU8.length - memory };
}"""


@pytest.mark.parametrize("name", BY_TOUCH)
def test_a_scenario_played_by_touch_shows_the_simulators_pixels(new_phone, name):
    commands, rig = SCENARIOS[name].commands, Rig()
    for _, command, *values in commands:
        if command == "start":
            rig.player.start(*values)
    phone = new_phone().open(stored_flash(rig.disk)).wait(1000)
    shown = []
    for _, command, *values in commands:
        if command == "press":
            phone.press(*values)
        elif command == "wait":
            phone.wait(*values)
        elif command == "expect":
            shown.append(phone.glass)
    as_the_page = [[0, "battery", 0], [0, "packs", CODES], *commands]
    outcome = replay(dataclasses.replace(SCENARIOS[name], commands=as_the_page))
    assert shown == [check.glass for check in outcome.checks]
    assert shown and all(map(any, shown))


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_comes_out_the_same_on_the_browsers_interpreter(new_phone, host, name):
    scenario = SCENARIOS[name]
    job = json.dumps([{"seed": scenario.seed, "film": False, "packs": None}, scenario.commands])
    program = f"""import json
from {runner.__name__} import run
reports = []
run(*json.loads({job!r}), reports.append)
answer = json.dumps(reports)"""
    outcome = Outcome()
    answer = new_phone().blank().page.evaluate(_RUN, [host.asset(""), program])
    for report in json.loads(answer):
        outcome.take(report)
    assert outcome.checks
    assert outcome == replay(scenario)


def test_an_hour_of_random_presses_replays_and_takes_no_more_memory(new_phone, host):
    chance = random.Random(1)
    buttons = ["ok"] * 4 + [button for button in ALL if button != "menu"]
    gaps = (0, 30, 299, 301, 700, 2000, 30_000)
    presses = [[chance.choice(buttons), chance.choice(gaps)] for _ in range(900)]
    end = new_phone().blank().page.evaluate(_EVENING, [host.asset(""), presses])
    assert end["ms"] > 3_600_000  # the board's microseconds have outgrown 31 bits
    assert (end["growth"], end["crashes"]) == (0, "")
    outcome = replay(parse(end["text"]))
    assert (outcome.failed, outcome.checks[-1].glass.hex()) == (None, end["glass"])


def test_the_sand_runs_out_on_the_real_clock_and_that_replays(new_phone, tmp_path):
    almost_over = saved("set seconds 15; start; press ok; wait 3; press ok; wait 12; press menu")
    phone = new_phone(real_time=True).open(almost_over)
    while phone.screen == "paused":  # again, should a busy machine have frozen the page
        before = phone.stored()
        phone.page.touchscreen.tap(**phone.middle("menu"))
        phone.until(f"localStorage[{KEY!r}] !== {before!r}")
        phone.until("document.body.dataset.screen !== 'turn'")
    path = phone.download(tmp_path / "game.txt")
    outcome = replay(read_scenario(path, EVERY_PACK))
    assert not outcome.failed
    assert ("screen", "last-word") in [check[1:3] for check in outcome.checks]


def test_the_download_replays_after_reloads_hiding_and_changes_of_settings(phone, tmp_path):
    phone.press(buttons_for("press menu; choose menu.time menu.seconds"))
    phone.press("left left left menu")  # turns of 45 s
    phone.reload().press("ok ok").wait(2400).press("ok error").wait(3000).hide().wait(600_000).hide(
        False
    )
    phone.press("menu ok").reload().press("menu ok")
    phone.choose("en").press("menu ok").wait(45_000).press("error ok", 1600)
    phone.choose("lv").reload().press("ok").wait(3000).press("ok deal")
    facts = replayed(phone, tmp_path)
    assert (facts["team"], facts["positions"], facts["seconds"]) == ("2", "1 0", "44")
    text = (tmp_path / "game.txt").read_text("utf-8")
    assert text.count("power on") == 4
    assert text.count("touch ok") == 11


@pytest.mark.parametrize("seed", [None, 1])
def test_first_visits_deal_differently_unless_a_test_seeds_them(new_phone, seed):
    deals = {new_phone(seed=seed).open().press("ok").begin_turn().described for _ in range(3)}
    assert (len(deals) > 1) == (seed is None)
