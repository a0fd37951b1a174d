"""The app's icon: a sandglass, small enough to survive any mask that a phone lays over it."""

import functools
import io

from PIL import Image, ImageDraw

CASE = "#1d2026"
_GLASS, _SAND = "#d6eeff", "#f2c14e"
_UNIT = 16  # pixels to a hundredth of the side; it is drawn large, for smooth edges
_UPPER_BULB = ((34, 26), (34, 35), (47, 50))
_SANDS = (
    ((39, 36), (61, 36), (50, 49)),
    ((38, 72), (38, 68), (50, 61), (62, 68), (62, 72)),
    ((49.4, 48), (50.6, 48), (50.6, 62), (49.4, 62)),
)


@functools.cache
def icon(size: int) -> bytes:
    """As PNG."""
    image = Image.new("RGB", (100 * _UNIT, 100 * _UNIT), CASE)
    pen = ImageDraw.Draw(image)
    for sand in _SANDS:
        pen.polygon([(x * _UNIT, y * _UNIT) for x, y in sand], _SAND)
    left = [*_UPPER_BULB, *[(x, 100 - y) for x, y in _UPPER_BULB[1::-1]]]
    for side in (left, [(100 - x, y) for x, y in left]):
        pen.line([(x * _UNIT, y * _UNIT) for x, y in side], _GLASS, 3 * _UNIT, "curve")
    for y in (22, 73):
        pen.rounded_rectangle([n * _UNIT for n in (28, y, 72, y + 5)], 2 * _UNIT, _GLASS)
    file = io.BytesIO()
    small = image.resize((size, size), Image.Resampling.LANCZOS)
    small.quantize(64).save(file, "PNG", optimize=True)
    return file.getvalue()
