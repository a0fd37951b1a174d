"""What the page fetches, how soon it starts and answers, and its idle cost: `make bench-web`."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from games import CODES, saved
from phone import SIZES, Host, Phone, chromium, new_context

LOADS = 9
SPELLS, SPELL_S = 5, 5
SLOWER = 4
TAPS = 21
PAUSED = "set seconds 300; start; press ok; wait 3; press ok menu"
TAKES_PRESSES = "performance.getEntriesByName('takes presses')[0].startTime"
LOADED = "performance.getEntriesByType('navigation')[0].loadEventStart"

# From the finger's landing until the page has changed, and until the browser has presented that.
# The Event Timing API gives the latter in steps of 8 ms, and leaves out any under 16.
TIME_TAPS = """(part) => {
  window.times = [];
  let began = null;
  addEventListener("pointerdown", (event) => (began = event.timeStamp), true);
  new MutationObserver(() => {
    if (began) times.push([performance.now() - began, 16]);
    began = null;
  }).observe(document.querySelector(part), { childList: true });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntriesByName("pointerdown")) times.at(-1)[1] = duration;
  }).observe({ type: "event", durationThreshold: 16 });
}"""
ANSWERS = """document.body.innerHTML = "<p>0";
  addEventListener("pointerdown", () => document.querySelector("p").textContent++)"""
IN_MODE = "set seconds 300; set board printed; start; pick mode {}; press ok; wait 3; press ok menu"
# The least that any script could do. What it takes is the browser's own work on this page.
WITHOUT_FIRMWARE = """for (const type of ["pointerdown", "click"]) {
  addEventListener(type, (event) => {
    event.stopPropagation();
    if (type === "click") return;
    for (const card of document.querySelectorAll(".tray button"))
      card.ariaPressed = card.contains(event.target);
    document.querySelector("#voice").textContent = event.timeStamp;
  }, true);
}"""
# What is tapped in turn, in which mode, and after which script.
TAPPED = {
    "a card": (1, ("card 2", "card 4"), ""),
    "Guessed, with three new cards": (2, ("ok",), ""),
    "a card, with the firmware left out": (1, ("card 2", "card 4"), WITHOUT_FIRMWARE),
}


def tap(phone, session, point):
    """Playwright's own tap lifts as it lands. A finger stays down for a tenth of a second."""
    for kind, points, ms in (("touchStart", [point], 100), ("touchEnd", [], 600)):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        phone.page.wait_for_timeout(ms)


def tap_ms(phone, part, points, slowdown, script=""):
    phone.page.evaluate(TIME_TAPS, part)
    phone.page.evaluate(script)
    session = phone.context.new_cdp_session(phone.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    for count in range(TAPS):
        tap(phone, session, points[count % len(points)])
    times = phone.page.evaluate("times")
    assert len(times) == TAPS
    changed, shown = map(statistics.median, zip(*times, strict=True))
    return f"CPU at 1/{slowdown}: changed in {changed:.0f} ms, shown in {shown:.0f} ms (medians)"


def measure_taps(browser, host, slowdown):
    for name, (mode, taps, script) in TAPPED.items():
        with new_context(browser, SIZES["upright"], real_time=True) as context:
            phone = Phone(context, host.url, "table").open(saved(IN_MODE.format(mode))).until_kept()
            phone.page.touchscreen.tap(**phone.find("menu"))
            phone.page.wait_for_selector("[data-screen=turn]")
            points = [phone.find(each) for each in taps]
            yield f"a tap on {name}, {tap_ms(phone, '#voice', points, slowdown, script)}"
    with new_context(browser, SIZES["upright"], real_time=True) as context:
        phone = Phone(context, host.url).blank()
        phone.page.evaluate(ANSWERS)
        yield f"a tap on an empty page, {tap_ms(phone, 'p', [{'x': 99, 'y': 99}], slowdown)}"


def load_ms(context, url, slowdown, empty):
    """From the start of the navigation, in a new tab."""
    phone = Phone(context, url, "table")
    context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    ms = phone.blank().page.evaluate(LOADED) if empty else phone.open().page.evaluate(TAKES_PRESSES)
    phone.page.close()
    return ms


def cpu_percent(browser, phone):
    """Of one core, in all of Chromium's processes together. The median spell is taken, because
    Chromium has chores of its own now and then."""
    session = browser.new_browser_cdp_session()

    def seconds():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    def spell():
        began, before = time.monotonic(), seconds()
        phone.page.wait_for_timeout(SPELL_S * 1000)
        used = sum(cpu - before.get(process, 0) for process, cpu in seconds().items())
        return 100 * used / (time.monotonic() - began)

    return statistics.median(spell() for _ in range(SPELLS))


def first_visit_bytes(browser, host, code):
    """All that the host sends, uncompressed, until the page can play offline."""
    host.revalidates, host.sent = True, []
    with new_context(browser, locale=code) as context:
        Phone(context, host.url).open().until_kept()
    return sum(size for _, size in host.sent)


def measure(browser, host):
    sizes = [first_visit_bytes(browser, host, code) / 1e6 for code in CODES]
    yield f"a first visit: {min(sizes):.2f} to {max(sizes):.2f} MB, by its language"

    for slowdown in (1, SLOWER):
        yield from measure_taps(browser, host, slowdown)

    context = new_context(browser, SIZES["upright"], real_time=True)
    Phone(context, host.url, "table").open(saved(PAUSED)).until_kept().page.close()
    for slowdown in (1, SLOWER):
        for name, empty in (("an empty page has loaded", True), ("it takes presses", False)):
            times = [load_ms(context, host.url, slowdown, empty) for _ in range(LOADS)]
            median, worst = statistics.median(times), max(times)
            yield f"{name}, CPU at 1/{slowdown}: median {median:.0f} ms, worst {worst:.0f} ms"

    phone = Phone(context, host.url, "table").open()
    for button, screen in (("error", "paused"), ("menu", "turn")):
        phone.page.touchscreen.tap(**phone.find(button))
        percent = cpu_percent(browser, phone)
        assert phone.screen == screen
        yield f"{screen}: {percent:.1f}% of a core"
    yield f"an empty page: {cpu_percent(browser, phone.blank()):.1f}% of a core"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        print(f"Headless Chromium {browser.version} on {os.cpu_count()} cores")
        for line in measure(browser, Host(Path(folder))):
            print(f"{line} (load average {os.getloadavg()[0]:.1f})", flush=True)
