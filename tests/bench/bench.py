"""`make bench`: bench.py SCENARIO OUTPUT.json. docs/speed.md gives the method."""

import json
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from smiltis_sim.board.gadget import BUILT_IN_PACKS, Gadget
from smiltis_sim.board.player import Player
from smiltis_sim.micropython_runtime import RuntimeUnavailable
from smiltis_sim.replay import languages
from smiltis_sim.scenario import read_scenario
from smiltis_sim.text_file import InputError
from smiltis_tools.chip.emulated import EmulatedPico, stock_image
from smiltis_tools.install.bundle import MAIN, bundle, compiled
from smiltis_tools.install.image import gadget_image

LIMITS = {
    "latency_median_ratio": 0.335,
    "latency_p99_ratio": 0.74,
    "bus_ratio": 2.5,
    "awake_turn": 0.035,
    "awake_idle": 0.001,
    "boot_s": 1.6,
    "heap_kb": 195,
}
MS = 1e6
NAP_NS = 4.5 * MS  # a press may find the chip in one slice of `sleep_ms`
HEAP = "(gc.collect(), gc.mem_alloc())[1]"


def plan(commands):
    """From the simulator: each turn's (start, end), the presses in turns, and the time of tones."""
    player, turns, presses, tones = Player(Gadget()), [], [], {}
    for _, name, *arguments in commands:
        if name == "press":
            screen = player.look()[0]["screen"]
            if screen == "turn":
                presses.append((player.ms, arguments[0]))
            elif screen == "ready" and arguments[0] == "ok":
                turns.append((player.ms, player.ms + player.gadget.app.table.game.seconds * 1000))
        if name != "expect":
            getattr(player, name)(*arguments)
        if name == "start":
            zero = player.ms
        tones.update(player.gadget.wires.tones)
    times = sorted(tones)
    sounding = sum(b - a for a, b in zip(times, times[1:], strict=False) if tones[a])
    turns = [(start - zero, end - zero) for start, end in turns]
    return turns, [(ms - zero, button) for ms, button in presses], sounding / (player.ms - zero)


def latency(transfers, edge_ns, slept_ns, whole_frames):
    """To the last changed pixel that the chip sends before it next sleeps, if any."""
    end = None
    allowed = slept_ns + NAP_NS
    for transfer in (each for each in transfers if edge_ns < each.ended_ns < edge_ns + 200 * MS):
        if transfer.slept_ns > allowed:
            break
        allowed = transfer.slept_ns + 0.1 * MS
        if transfer.changed or whole_frames:
            end = transfer.ended_ns
    return end and (end - edge_ns) / MS


def measure(path, is_baseline):
    commands = read_scenario(Path(path), languages()).commands
    turns, presses, sounding = plan(commands)
    files = bundle(BUILT_IN_PACKS)
    if is_baseline:
        files["/baseline.mpy"] = compiled(Path(__file__).with_name("baseline.py"), "baseline.py")
        files[MAIN] = files[MAIN].replace(b"supervisor =", b"import baseline\nsupervisor =")
    gadget = EmulatedPico(gadget_image(stock_image(), files), BUILT_IN_PACKS)
    player, awake, heap = Player(gadget), {}, []
    player.start(*commands[0][2:])
    chip, oled, zero = gadget.chip, gadget.wires.i2c.oled, player.ms
    oled.received = oled.changed = 0

    for ms in {ms for turn in turns for ms in turn} | {ms for ms, _ in presses}:
        chip.at(gadget.chip_ns(zero + ms), lambda ms=ms: awake.update({ms: chip.awake_ns}))
    for _, name, *arguments in commands[1:]:
        if name == "expect":
            assert is_baseline or player.look()[0][arguments[0]] == arguments[1], arguments
            continue
        getattr(player, name)(*arguments)
        if not is_baseline and len(heap) < len(turns) and player.ms - zero > turns[len(heap)][1]:
            gadget.run_until(player.ms)
            heap.append(gadget.ask(HEAP)[0])
    faults = player.finish()
    assert not faults, faults

    edges = [(gadget.chip_ns(zero + ms), awake[ms], button) for ms, button in presses]
    timed = [(latency(chip.transfers, ns, ns - up, is_baseline), b) for ns, up, b in edges]
    latencies = sorted(ms for ms, _ in timed if ms)
    figures = {
        "presses": len(latencies),
        "ok_or_deal": sum(button in ("ok", "deal") for ms, button in timed if ms) / len(latencies),
        "median_ms": statistics.median(latencies),
        "p99_ms": latencies[round(0.99 * (len(latencies) - 1))],
        "worst_ms": latencies[-1],
        "bus_ratio": oled.received / oled.changed,
    }
    if is_baseline:
        return figures
    figures["awake_turn"] = (
        sum(awake[b] - awake[a] for a, b in turns) / MS / sum(b - a for a, b in turns)
    )
    figures["awake_game"] = (chip.awake_ns - awake[turns[0][0]]) / MS / (player.ms - zero)
    figures["tones_share"] = sounding
    figures["heap_kb"] = max(heap) / 1024

    gadget.run_until(player.ms + 310_000)
    assert not oled.on
    before = chip.awake_ns
    gadget.run_until(player.ms + 310_000 + 3_600_000)
    figures["awake_idle"] = (chip.awake_ns - before) / MS / 3_600_000

    player.ms = gadget.now + 1
    for button in ("ok", "ok", "ok"):  # wake, start a turn, score: the fullest screen to boot into
        player.press(button)
    player.power(False)
    player.power(True)
    assert player.look()[0]["screen"] == "paused"
    figures["boot_s"] = gadget.boot_ms / 1000
    return figures


def main(scenario, output):
    stock_image()
    with ProcessPoolExecutor(2) as pool:
        ours, baseline = pool.map(measure, [scenario] * 2, (False, True))
    ours["latency_median_ratio"] = ours["median_ms"] / baseline["median_ms"]
    ours["latency_p99_ratio"] = ours["p99_ms"] / baseline["median_ms"]
    figures = ours | {f"baseline_{key}": value for key, value in baseline.items()}
    print(f"{'Emulated RP2040 at 125 MHz':28}{'measured':>12}{'at most':>10}")
    for key in [*LIMITS, *(key for key in figures if key not in LIMITS)]:
        verdict = "  MISSED" * (figures[key] > LIMITS.get(key, figures[key]))
        print(f"{key:28}{figures[key]:12.4g}{LIMITS.get(key, ''):>10}{verdict}")
    Path(output).parent.mkdir(parents=True, exist_ok=True)
    Path(output).write_text(json.dumps(figures, indent=2) + "\n")
    return any(figures[key] > limit for key, limit in LIMITS.items())


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except (RuntimeUnavailable, InputError) as error:
        sys.exit(str(error))
