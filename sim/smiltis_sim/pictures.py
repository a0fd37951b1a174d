"""The panel's pixels as image files."""

from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops, ImageOps

_SCALE = 4
_FILM_SCALE = 3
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


class Film:
    """A GIF that is encoded frame by frame, since Pillow's `save_all` keeps every frame whole."""

    def __init__(self) -> None:
        self._encoded = bytearray()
        self._shown: Image.Image | None = None  # the last frame that was encoded
        self._waiting: tuple[int, bytes] | None = None  # the next, whose length is not known yet
        self._scene_ms = 0

    @property
    def is_empty(self) -> bool:
        return self._waiting is None

    def add(self, ms: int, glass: bytes) -> None:
        """Frames come in order. `ms` counts from the last `cut`."""
        if not self._waiting or self._waiting[1] != glass:
            self._encode(self._scene_ms + ms)
            self._waiting = (self._scene_ms + ms, glass)

    def cut(self, ms: int) -> None:
        """End a scene that has lasted so long."""
        self._scene_ms += ms

    def save(self, file: BinaryIO) -> None:
        """Once, after the last `cut`."""
        self._encode(self._scene_ms + _LAST_FRAME_MS)
        file.write(self._encoded)
        file.write(b";")

    def _encode(self, until_ms: int) -> None:
        if not self._waiting:
            return
        since_ms, glass = self._waiting
        image, changed = photo(glass, _FILM_SCALE), None
        if self._shown:
            changed = ImageChops.difference(image, self._shown).getbbox()
        else:
            self._encoded += b"".join(GifImagePlugin.getheader(image, info={"loop": 0})[0])
        box = changed or (0, 0, *image.size)
        length = min(_LONGEST_FRAME_MS, max(0, until_ms - since_ms))
        self._encoded += b"".join(GifImagePlugin.getdata(image.crop(box), box[:2], duration=length))
        self._shown = image
