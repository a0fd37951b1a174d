"""How the table view looks. The page is handed the gallery's descriptions, with no game played."""

import pytest

from games import CODES, descriptions, saved
from phone import PACKAGES

SIZES = [(320, 568), (568, 320), (390, 750), (844, 390), (768, 1024), (1024, 768), (1920, 1080)]
SCREENS = """welcome-six ready-chains ready-crowded ready-handicap ready-printed countdown
    passwords-bonus all-three chains-alone chains-long sandglass paused-word last-word-pictures
    summary-chains summary-start review-passwords won won-by-hand results menu menu-finish
    question-sit-out how-to""".split()
INTRO = [0, 1, 2]

_TAKE_OVER = """async (assets) => {
  const { showIntro, showTable } = await import(assets + "table/table.js");
  const { translate } = await import(assets + "texts.js");
  window.show = ([view, language, page]) => (translate(language), showTable(view), showIntro(page));
  await Promise.all([...document.fonts].map((font) => font.load()));
}"""
# What sticks out of the screen or of its own box, and what is too small for a finger.
_FAULTS = """(cases) => cases.flatMap(([name, ...shown]) => {
  show(shown);
  const parts = "button, input, h2, h3, p, bdi, li, .card, .figure, .aside, .sign, .caption";
  return [...document.querySelectorAll(`#table :is(${parts})`)].flatMap((part) => {
    const box = part.getBoundingClientRect();
    if (box.width <= 1 || part.closest(".unseen, .toast")) return [];
    const frame = (part.parentElement.closest(".tray, .caption") ?? document.body)
      .getBoundingClientRect();
    const scrolls = part.closest(".scrolls") && !part.closest(".tray");
    const overflows = (way) => part[`scroll${way}`] > part[`client${way}`] + 1;
    const faults = {
      outside: box.left < frame.left - 1 || box.right > frame.right + 1 ||
        (!scrolls && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1)),
      wide: !part.matches(".card, .place, .triumph") && overflows("Width"),
      tall: part.matches(".next, .total") && overflows("Height"),
      small: part.matches("button") && Math.min(box.width, box.height) < 35,
    };
    return Object.keys(faults).filter((fault) => faults[fault])
      .map((fault) => `${name} ${shown[1]}: ${fault} ${part.tagName}.${part.className}`);
  });
})"""
_LETTER_HEIGHT = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = getComputedStyle(document.querySelector(".cards .letter")).font;
  return pen.measureText("T").actualBoundingBoxAscent;
}"""


def cases(codes):
    screens = [[name, descriptions(name)[code], code, None] for name in SCREENS for code in codes]
    welcome = descriptions("welcome")
    return screens + [["intro", welcome[code], code, page] for page in INTRO for code in codes]


@pytest.fixture
def page(new_phone, host):
    options = {"real_time": True, "reduced_motion": "reduce", "service_workers": "block"}
    page = new_phone(look="table", **options).open(saved("start")).hide().page
    page.evaluate(_TAKE_OVER, host.asset(""))
    return page


def test_every_language_fits_at_every_size(page):
    page.evaluate("(cases) => void (window.cases = cases)", cases(CODES))
    faults = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}×{height} {each}" for each in page.evaluate(f"({_FAULTS})(cases)")]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_fault_on_any_screen(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.evaluate((PACKAGES / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    audit = """async ([name, ...shown]) => { show(shown);
      const rules = { "target-size": { enabled: true } };
      const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
      return violations.map((fault) => `${name}: ${fault.id} ${fault.nodes[0].html}`) }"""
    assert [fault for case in cases(["lv"]) for fault in page.evaluate(audit, case)] == []


@pytest.mark.parametrize(
    ("size", "pixels_a_mm", "least_mm"),
    [((360, 640), 160 / 25.4, 9), ((1920, 1080), 1920 / 950, 90)],
    ids=["a phone", "a TV of 43 inches"],
)
def test_the_letters_of_mode_2_are_large(page, size, pixels_a_mm, least_mm):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.evaluate("show", [descriptions("all-three")["en"], "en", None])
    assert page.evaluate(_LETTER_HEIGHT) / pixels_a_mm >= least_mm


def test_a_screen_that_the_page_does_not_know_gets_its_title_lines_and_buttons(page):
    button = {"tap": "ok", "does": "roll <them>", "note": ""}
    new = {"name": "dice", "title": "Dice", "lines": ["Team ▲ throws"], "buttons": [button]}
    page.evaluate("show", [descriptions("how-to")["en"] | new, "en", None])
    assert page.inner_text("#table").split() == "Dice Triangles throws roll <them>".split()
    assert page.get_attribute("#table button", "data-pick") == "ok"
