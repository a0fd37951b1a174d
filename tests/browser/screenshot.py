"""The docs' picture of the page. `make pictures-web` runs this."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from games import saved
from phone import Host, Phone, chromium, new_context

SCREEN = {"viewport": {"width": 375, "height": 720}, "device_scale_factor": 1.5}
GAP, RIM, CORNER, CASE = 24, 12, 40, "#100d17"
GO = "press ok; wait 3;"
PRINTED = "set language en; set board printed;"


def turns(*points):
    return "".join(f"{GO} wait 61; press error{' right' * count} ok; wait 2;" for count in points)


# Each phone's colours, the game that it finds saved, and the taps that follow.
VIEWS = (
    ("light", f"set language en; set teams 3; start; {turns(13, 9, 15, 11, 7, 19)}", ()),
    (
        "light",
        f"{PRINTED} deck R:horse B T; start; pick mode 2; {GO} wait 17; press menu",
        ("menu",),
    ),
    (
        "dark",
        f"set board printed; deck S:hand K A U L E; start; pick mode 3; {GO} wait 9; press menu",
        ("menu", "ok", "ok", "add 2", "ok", "add 1"),
    ),
)


def photograph(browser, host, scheme, scenario, taps):
    context = new_context(browser, SCREEN, color_scheme=scheme, reduced_motion="reduce")
    phone = Phone(context, host.url, "table").open(saved(scenario)).tap(*taps).wait(100)
    phone.page.evaluate("document.fonts.ready.then(() => {})")
    return Image.open(io.BytesIO(phone.page.screenshot()))


def in_a_case(photo):
    phone = Image.new("RGBA", (photo.width + 2 * RIM, photo.height + 2 * RIM))
    ImageDraw.Draw(phone).rounded_rectangle((0, 0, *phone.size), CORNER, CASE)
    mask = Image.new("L", photo.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *photo.size), CORNER - RIM, 255)
    phone.paste(photo, (RIM, RIM), mask)
    return phone


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        host = Host(Path(folder))
        phones = [in_a_case(photograph(browser, host, *view)) for view in VIEWS]
    width, height = phones[0].size
    sheet = Image.new("RGBA", (len(phones) * (width + GAP) - GAP, height))
    for place, phone in enumerate(phones):
        sheet.paste(phone, (place * (width + GAP), 0))
    sheet.save(sys.argv[1], optimize=True)
