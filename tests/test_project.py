"""What holds the project together: its texts, its built files and its docs."""

import re

from smiltis.device.wiring import HANDHELD
from smiltis.rules.modes import MODES
from smiltis.rules.settings import values_of
from smiltis_sim.scenario import screen_names
from support import PACKS, ROOT

FIRMWARE = ROOT / "firmware/smiltis"
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]


def test_both_languages_have_the_same_texts_with_the_same_blanks():
    lv, en = ({k: v.count("{}") for k, v in PACKS[c].texts.items()} for c in ("lv", "en"))
    assert lv == en


def test_no_text_is_missing_or_unused():
    source = "".join(path.read_text("utf-8") for path in FIRMWARE.rglob("*.py"))
    literals, texts = set(re.findall(r'"([a-z0-9.-]+)"', source)), set(PACKS["en"].texts)
    modes, troubles = range(len(MODES)), ("damaged", "newer")
    endings = {  # of the names that the firmware puts together
        **dict.fromkeys(("mode.", "task.", "example.", "hint.mode-"), modes),
        "how.": modes,
        "house.": values_of("allowed"),
        "levels.": values_of("levels"),
        "finish.": values_of("finish"),
        "save.": troubles,
        "settings.": troubles,
        "undone.": [name[7:] for name in texts if name[:7] == "undone." and name[7:] in literals],
        "hint.": [name for name in screen_names() if f"hint.{name}" in texts],
    }
    families = tuple(name.partition(".")[0] + "." for name in texts if "." in name)
    assert {name for name in literals if name.startswith(families)} - texts == set(endings)
    made = {f"{beginning}{end}" for beginning, ends in endings.items() for end in ends}
    assert (made - texts, texts - literals - made) == (set(), set())


def test_no_command_imports_a_module_that_windows_lacks():
    unix = re.compile(r"(?m)^\s*(import|from) (termios|tty|fcntl|pty|select|pwd|resource)\b")
    sources = [*ROOT.glob("sim/**/*.py"), *ROOT.glob("host_tools/**/*.py")]
    assert unix.search((ROOT / "tests/fake_pico.py").read_text("utf-8"))
    assert [path for path in sources if unix.search(path.read_text("utf-8"))] == []


def test_the_pin_table_follows_the_pin_map():
    table = (ROOT / "hardware/pins.md").read_text("utf-8")
    listed = {name: int(gpio) for gpio, name in re.findall(r"^\| GP(\d+) .*?`(\w+)`", table, re.M)}
    pins = HANDHELD
    named = {"PANEL_SDA": pins.data, "PANEL_SCL": pins.clock, "PANEL_RESET": pins.reset}
    named |= dict(zip(("BUZZER_A", "BUZZER_B"), pins.buzzer, strict=True))
    named |= {"USB_POWER": pins.usb_sense, "LED": pins.led, "VSYS_THIRD": pins.gauge}
    assert listed == named | dict(pins.buttons)
    assert len(set(listed.values())) == len(listed)


def test_the_docs_link_to_files_that_exist():
    link = r'(?:\]\(|src=")([^)#"]+)'
    links = [page.parent / to for page in PAGES for to in re.findall(link, page.read_text("utf-8"))]
    assert len(links) > 20
    assert [path for path in links if not path.exists() and "http" not in str(path)] == []


def test_the_docs_link_to_headings_that_exist():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8").lower())
        return {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}

    links = [
        (page.parent / to if to else page, anchor)
        for page in PAGES
        for to, anchor in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page.read_text("utf-8"))
    ]
    assert len(links) > 10
    assert [(page.name, anchor) for page, anchor in links if anchor not in anchors(page)] == []
