"""The docs' picture of the page. `make pictures-web` runs this."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from games import saved
from phone import Host, Phone, chromium, new_context

GAP, CORNER = 40, 36
VIEWS = (
    (
        (400, 720),
        "deck K Ā S:horse T E; start; press ok; wait 3; press ok ok ok; wait 16; press menu",
    ),
    (
        (720, 340),
        "set language en; set board printed; deck R B T; start; press right ok; wait 3; press menu",
    ),
)


def photograph(browser, host, size, scenario):
    view = {"viewport": dict(zip(("width", "height"), size, strict=True)), "device_scale_factor": 2}
    phone = Phone(new_context(browser, view), host.url).open(saved(scenario)).press("menu")
    return Image.open(io.BytesIO(phone.page.screenshot()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        host = Host(Path(folder))
        photos = [photograph(browser, host, *view) for view in VIEWS]
    sheet = Image.new("RGBA", (sum(photo.width + GAP for photo in photos) - GAP, photos[0].height))
    left = 0
    for photo in photos:
        mask = Image.new("L", photo.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *photo.size), CORNER, 255)
        sheet.paste(photo, (left, (sheet.height - photo.height) // 2), mask)
        left += photo.width + GAP
    sheet.quantize().save(sys.argv[1], optimize=True)
