"""`make bench`. docs/speed.md gives the method."""

import argparse
import json
import re
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import smiltis_sim.board  # noqa: F401  (before any of the firmware)

# isort: split
import battery
import memory
from playing import Plan, stock_for
from smiltis_sim.micropython_runtime import RuntimeUnavailable
from smiltis_sim.text_file import InputError
from timing import Timed

AT_MOST = {
    "turn_median_frames": 0.65,
    "turn_p99_frames": 1.5,
    "other_median_frames": 1.7,
    "worst_frames": 6,
    "pico_w_turn_median_frames": 1,
    "pico_w_turn_p99_frames": 2.5,
    "pico_w_worst_frames": 12,
    "first_word_s": 0.5,
    "bus_ratio": 2.5,
    "awake_turn": 0.04,
    "boot_s": 1.2,
    "pico_evening_missed": 0,
    "pico_growth_kb": 0,
    "pico_w_evening_missed": 0,
    "pico_w_growth_kb": 0,
}
AT_LEAST = {"pico_gap_kb": 16, "pico_w_gap_kb": 16}
_FEWEST_PRESSES = 100  # in turns, and outside them: with fewer, a 99th percentile says nothing
_MISS_CYCLES = 50  # of the flash cache, which thumb.c models; estimated


def _play(board):
    run = Timed(Plan(), board)
    timed = run.play_through()
    turn = sorted(ms for moment, ms in timed if moment.in_turn)
    others = sorted(ms for moment, ms in timed if not moment.in_turn)
    assert min(len(turn), len(others)) >= _FEWEST_PRESSES, (len(turn), len(others))
    assert {moment.mode for moment, _ in timed if moment.in_turn} == {1, 2, 3}
    return run, {
        "turn_median_ms": statistics.median(turn),
        "turn_p99_ms": turn[round(0.99 * (len(turn) - 1))],
        "other_median_ms": statistics.median(others),
        "worst_ms": max(turn[-1], others[-1]),
        "first_word_s": statistics.median(run.first_words()),
        "first_word_worst_s": max(run.first_words()),
    }


def _named(prefix, figures):
    return {f"{prefix}_{key}": value for key, value in figures.items()}


def pico_speed(_games):
    run, figures = _play("pico")
    plan, gadget, player = run.plan, run.gadget, run.player
    figures["bus_ratio"] = run.oled.received / run.oled.changed
    figures["awake_turn"] = run.awake_share(plan.turns)
    figures["cache_factor"] = 1 + _MISS_CYCLES * run.misses_a_cycle(plan.turns)
    figures["awake_game"] = run.awake_share([(0, plan.ms)]) + plan.tones_share
    figures |= battery.estimate(plan.lights, figures["awake_game"])

    player.ms = gadget.now + 1
    for button, wait in (("ok", 3600), ("ok", 600)):  # start a turn, and score
        player.press(button, wait)
    player.power(False)
    player.power(True)
    assert player.look()[0]["screen"] == "paused"
    figures["boot_s"] = max(each.ended_ns for each in gadget.chip.transfers if each.changed) / 1e9
    return figures


def pico_w_speed(_games):
    return _named("pico_w", _play("pico-w")[1])


def pico_heap(games):
    return _named("pico", memory.measure("pico", games))


def pico_w_heap(games):
    return _named("pico_w", memory.measure("pico-w", games))


def baseline(_games):
    run = Timed(Plan(), imports=("baseline",))
    turn = [ms for _, ms in run.play_through(lambda moment: moment.in_turn)]
    return {
        "baseline_turn_median_ms": statistics.median(turn),
        "baseline_bus_ratio": run.oled.received / run.oled.changed,
        "frame_ms": run.gadget.ask("baseline.frame_us")[0] / 1000,
    }


# Each with its board. The longest come first.
PARTS = {
    "pico-w-heap": (pico_w_heap, "pico-w"),
    "pico-heap": (pico_heap, "pico"),
    "pico-w-speed": (pico_w_speed, "pico-w"),
    "pico-speed": (pico_speed, "pico"),
    "baseline": (baseline, "pico"),
}


def main(output, parts, games):
    for board in sorted({PARTS[part][1] for part in parts}):
        version = re.search(rb"MicroPython v[\w.-]+", stock_for(board).flash)[0].decode()
        print(f"{board}: {version}", flush=True)
    with ProcessPoolExecutor(2) as pool:
        jobs = [pool.submit(PARTS[part][0], games) for part in parts]
        figures = {key: value for job in jobs for key, value in job.result().items()}
    if frame := figures.get("frame_ms"):
        times = [key for key in figures if re.fullmatch(r"(pico_w_)?(turn|other|worst).*_ms", key)]
        figures |= {key.removesuffix("ms") + "frames": figures[key] / frame for key in times}
    missed = [key for key, most in AT_MOST.items() if figures.get(key, most) > most]
    missed += [key for key, least in AT_LEAST.items() if figures.get(key, least) < least]
    limits = AT_MOST | AT_LEAST
    print(f"{'Emulated RP2040 at 125 MHz':30}{'measured':>12}{'limit':>10}")
    for key in sorted(figures, key=lambda key: key not in limits):
        print(f"{key:30}{figures[key]:12.4g}{limits.get(key, ''):>10}", "MISSED" * (key in missed))
    if unchecked := [key for key in limits if key not in figures]:
        print("Not measured:", ", ".join(unchecked))
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(json.dumps(figures, indent=2) + "\n")
    return bool(missed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--part", action="append", choices=PARTS, help="by default, all")
    parser.add_argument("--games", type=int, choices=range(1, 4), default=3, help="for the heap")
    options = parser.parse_args()
    try:
        sys.exit(main(options.output, options.part or PARTS, options.games))
    except (RuntimeUnavailable, InputError) as error:
        sys.exit(str(error))
