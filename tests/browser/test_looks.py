"""The gadget's look: its layout and pixels, and what a screen reader gets."""

import io

import pytest
from PIL import Image

from games import saved
from phone import FULL, PACKAGES, SIZES
from smiltis_sim import pictures

ROWS = (("undo", "left", "right", "menu"), ("bonus", "deal"), ("error", "ok"))
NAMES = {
    "lv": "Atsaukt|Pa kreisi|Pa labi|Izvēlne|Bonuss|Citas kartītes|Kļūda|Labi",
    "en": "Undo|Left|Right|Menu|Bonus|Other cards|Mistake|OK",
}


@pytest.mark.parametrize("script", [None, FULL], ids=["plain", "with a notice"])
@pytest.mark.parametrize("size", SIZES)
def test_the_buttons_lie_as_on_the_device_and_all_is_in_view(new_phone, size, script):
    phone = new_phone(SIZES[size]).open(script=script)
    phone.page.screenshot()  # the panel is fitted when a frame is drawn
    view, panel = SIZES[size]["viewport"], phone.page.locator("#panel").bounding_box()
    rows = [[phone.box(button) for button in row] for row in ROWS]
    for row in rows:
        assert len({box["y"] for box in row}) == 1
        assert all(a["x"] + a["width"] < b["x"] for a, b in zip(row, row[1:], strict=False))
    small, medium, large = (row[-1] for row in rows)
    assert small["y"] < medium["y"] < large["y"]
    assert 44 <= small["height"] <= medium["height"] < large["height"]
    assert 44 <= small["width"] < large["width"]
    edge, reach = ("x", "width") if "sideways" in size else ("y", "height")
    assert panel[edge] + panel[reach] < rows[0][0][edge]
    for box in (panel, rows[0][0], large):
        assert 0 <= box["x"] <= view["width"] - box["width"]
        assert 0 <= box["y"] <= view["height"] - box["height"]
    bezel = phone.page.locator("#bezel").bounding_box()
    assert 0 < panel["y"] - bezel["y"] < bezel["height"] - panel["height"]
    assert panel["width"] >= 0.7 * min(view.values())


@pytest.mark.parametrize("size", SIZES)
def test_each_pixel_of_the_panel_is_a_sharp_square(new_phone, size):
    phone = new_phone(SIZES[size]).open(saved("start; press ok; wait 3; press menu"))
    ratio = SIZES[size].get("device_scale_factor", 1)
    scale = round(phone.page.locator("#panel").bounding_box()["width"] * ratio / 128)
    shot = Image.open(io.BytesIO(phone.page.locator("#bezel").screenshot())).convert("L")
    shot = shot.crop(shot.point(lambda level: level > 100).getbbox())
    expected = pictures.bitmap(phone.glass).resize((128 * scale, 64 * scale))
    assert len(shot.getcolors()) == 2
    assert shot.point(lambda level: 255 * (level > 100), "1") == expected.crop(expected.getbbox())


@pytest.mark.parametrize(("locale", "language"), [("lv-LV", "lv"), ("en-GB", "en")])
def test_a_first_visit_is_in_the_browsers_language(new_phone, locale, language):
    phone = new_phone(locale=locale).open()
    assert phone.page.get_attribute("html", "lang") == language
    for name, button in zip(NAMES[language].split("|"), sum(ROWS, ()), strict=True):
        named = phone.page.get_by_role("button", name=name, exact=True)
        assert named.get_attribute("data-button") == button


def test_cards_and_score_are_announced_as_they_change_and_the_seconds_are_not(new_phone):
    phone = new_phone().open(saved("set language en; deck K A S:horse T E L; start"))
    assert phone.page.get_attribute("#voice", "aria-live") == "polite"
    assert phone.begin_turn().announced == (
        "Cards: K, A, S (horse), T, E. Joker. Marked: K. Points: 0. Mistakes: 0."
    )
    assert phone.press("deal").announced == "A letter costs a point."
    assert phone.press("ok").wait(5000).announced == "An animal? +1. Points: 1."
    assert phone.press("deal").announced == "Cards: L, A, S (horse), T, E. Marked: L. Points: 0."
    assert phone.press("menu").described == "Paused. Points: 0. Mistakes: 0. Seconds left: 53."


def test_the_help_pauses_the_turn_and_axe_finds_no_fault(new_phone):
    phone = new_phone(real_time=True).open(saved("set seconds 300; start"), FULL)
    phone.page.evaluate((PACKAGES / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    audit = "axe.run().then((r) => r.violations.map((v) => v.id + ' ' + v.nodes[0].html))"
    phone.page.keyboard.press("Space")
    phone.page.wait_for_selector("[data-screen=turn]")
    assert phone.page.evaluate(audit) == []
    phone.page.click("#help")
    assert phone.screen == "paused"
    assert phone.page.locator("#legend svg:visible").count() == 8
    assert phone.page.evaluate(audit) == []
    phone.page.keyboard.press("Escape")
    phone.page.click("#language")
    assert phone.page.evaluate(audit) == []
