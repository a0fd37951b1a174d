"""`make bench`: bench.py OUTPUT.json. docs/speed.md gives the method."""

import json
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import smiltis_sim.board  # noqa: F401  (before any of the firmware)

# isort: split
import battery
import memory
from playing import Plan
from smiltis_sim.micropython_runtime import RuntimeUnavailable
from smiltis_tools.chip.emulated import stock_image
from timing import MS, Timed

AT_MOST = {
    "turn_median_frames": 0.35,
    "turn_p99_frames": 0.8,
    "other_median_frames": 0.9,
    "worst_frames": 4,
    "spi_turn_median_frames": 0.25,
    "bus_ratio": 2.5,
    "awake_turn": 0.03,
    "boot_s": 1,
    "pico_evening_missed": 0,
    "pico_growth_kb": 0,
    "pico_w_evening_missed": 0,
    "pico_w_growth_kb": 0,
}
AT_LEAST = {"pico_gap_kb": 16, "pico_w_gap_kb": 16}
PRESSES_IN_TURNS, OTHERS = 161, 219  # that change a pixel. A change of the evening changes these
_MISS_CYCLES = 50  # of the flash cache; estimated


def _play(**options):
    run = Timed(Plan(), **options)
    timed = run.play_through()
    turn = sorted(ms for moment, ms in timed if moment.in_turn)
    others = sorted(ms for moment, ms in timed if not moment.in_turn)
    assert (len(turn), len(others)) == (PRESSES_IN_TURNS, OTHERS), (len(turn), len(others))
    assert {moment.mode for moment, _ in timed if moment.in_turn} == {1, 2, 3}
    return run, {
        "presses": len(turn),
        "ok_or_deal": sum(m.in_turn and m.button in ("ok", "deal") for m, _ in timed) / len(turn),
        "median_ms": statistics.median(turn),
        "p99_ms": turn[round(0.99 * (len(turn) - 1))],
        "worst_ms": turn[-1],
        "other_presses": len(others),
        "other_median_ms": statistics.median(others),
        "other_worst_ms": others[-1],
        "bus_ratio": run.oled.received / run.oled.changed,
    }


def handheld():
    run, figures = _play()
    plan, chip, gadget, player = run.plan, run.chip, run.gadget, run.player
    figures["awake_turn"] = run.awake_share(plan.turns)
    figures["awake_game"] = run.awake_share([(0, plan.ms)])
    figures["search_s"] = statistics.median(run.searches())
    figures["tones_share"] = plan.tones_share
    figures["cache_factor"] = 1 + _MISS_CYCLES * run.misses_a_cycle(plan.turns)
    figures["heap_kb"] = gadget.ask("(gc.collect(), gc.mem_alloc())[1]")[0] / 1024
    figures |= battery.estimate(plan.lights, figures["awake_game"] + plan.tones_share)

    gadget.run_until(player.ms + 310_000)
    assert not run.oled.on
    before = chip.awake_ns
    gadget.run_until(player.ms + 310_000 + 3_600_000)
    figures["awake_idle"] = (chip.awake_ns - before) / MS / 3_600_000

    player.ms = gadget.now + 1
    for button, wait in (("ok", 600), ("ok", 3600), ("ok", 600)):  # wake, start a turn, score
        player.press(button, wait)
    player.power(False)
    player.power(True)
    assert player.look()[0]["screen"] == "paused"
    figures["boot_s"] = max(each.ended_ns for each in gadget.chip.transfers if each.changed) / 1e9
    figures["loaded_s"] = gadget.boot_ms / 1000
    return figures


def spi():
    _, figures = _play(wiring="handheld-spi")
    return {f"spi_{key}": figures[key] for key in ("median_ms", "p99_ms", "other_median_ms")}


def tight():
    """With a Pico W's heap, where the collector runs in presses."""
    _, figures = _play(prelude=memory.ballast("pico_w"))
    keys = ("median_ms", "p99_ms", "other_median_ms", "other_worst_ms")
    return {f"pico_w_{key}": figures[key] for key in keys}


def baseline():
    run = Timed(Plan(), imports=("baseline",))
    turn = [ms for _, ms in run.play_through(lambda moment: moment.in_turn)]
    return {
        "baseline_median_ms": statistics.median(turn),
        "baseline_bus_ratio": run.oled.received / run.oled.changed,
        "frame_ms": run.gadget.ask("baseline.frame_us")[0] / 1000,
    }


def main(output):
    stock_image()
    with ProcessPoolExecutor(2) as pool:
        jobs = [pool.submit(memory.measure, board) for board in memory.SHORT_BY]
        jobs += map(pool.submit, (tight, handheld, spi, baseline))
        figures = {key: value for job in jobs for key, value in job.result().items()}
    frame, plain = figures["frame_ms"], figures["baseline_median_ms"]
    figures |= {
        "turn_median_frames": figures["median_ms"] / frame,
        "turn_p99_frames": figures["p99_ms"] / frame,
        "other_median_frames": figures["other_median_ms"] / frame,
        "worst_frames": max(figures["worst_ms"], figures["other_worst_ms"]) / frame,
        "spi_turn_median_frames": figures["spi_median_ms"] / frame,
        "latency_median_ratio": figures["median_ms"] / plain,
        "latency_p99_ratio": figures["p99_ms"] / plain,
    }
    missed = [key for key, most in AT_MOST.items() if figures.get(key, most) > most]
    missed += [key for key, least in AT_LEAST.items() if figures.get(key, least) < least]
    limits = AT_MOST | AT_LEAST
    print(f"{'Emulated RP2040 at 125 MHz':30}{'measured':>12}{'limit':>10}")
    for key in sorted(figures, key=lambda key: key not in limits):
        print(f"{key:30}{figures[key]:12.4g}{limits.get(key, ''):>10}", "MISSED" * (key in missed))
    Path(output).parent.mkdir(parents=True, exist_ok=True)
    Path(output).write_text(json.dumps(figures, indent=2) + "\n")
    return bool(missed)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except RuntimeUnavailable as error:
        sys.exit(str(error))
