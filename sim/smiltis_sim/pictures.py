"""The panel's pixels as image files."""

from pathlib import Path
from typing import BinaryIO

from PIL import Image, ImageOps

_SCALE = 4
_BEZEL = 3  # pixels of the panel
_PALETTE = (8, 10, 16, 214, 238, 255)
_LAST_FRAME_MS = 1500
_LONGEST_FRAME_MS = 60_000  # a GIF cannot hold a frame for much over ten minutes


def bitmap(glass: bytes) -> Image.Image:
    """128 by 64, one bit a pixel."""
    columns = b"".join(glass[x::128] for x in range(128))
    return Image.frombytes("1", (64, 128), columns, "raw", "1;R").transpose(
        Image.Transpose.TRANSPOSE
    )


def photo(glass: bytes, scale: int = _SCALE, bezel: int = _BEZEL) -> Image.Image:
    """Enlarged, in the colours of a panel."""
    image = ImageOps.expand(bitmap(glass).convert("L").point(lambda v: v // 255), bezel)
    image.putpalette(_PALETTE)
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def save_gif(frames: list[tuple[int, bytes]], end_ms: int, path: Path | BinaryIO) -> None:
    """`frames` are (millisecond, glass), in order."""
    times = [ms for ms, _ in frames] + [max(end_ms, frames[-1][0]) + _LAST_FRAME_MS]
    lengths = [min(_LONGEST_FRAME_MS, b - a) for a, b in zip(times, times[1:], strict=False)]
    images = (photo(glass, 3) for _, glass in frames)
    next(images).save(path, "GIF", save_all=True, append_images=images, duration=lengths, loop=0)
