"""MicroPython's `framebuf`, for the one pixel format that the panel uses."""

import functools

MONO_VLSB = 0

Buffer = bytearray | memoryview
Source = tuple[bytes | memoryview, int, int, int]


class FrameBuffer:
    def __init__(self, buffer: Buffer, width: int, height: int, format: int) -> None:
        if format != MONO_VLSB or len(buffer) < width * ((height + 7) // 8):
            raise ValueError("not a whole MONO_VLSB buffer")
        self._bytes, self._width, self._height = buffer, width, height

    def fill(self, colour: int) -> None:
        self._bytes[:] = (b"\xff" if colour else b"\0") * len(self._bytes)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            self._paint(x, y >> 3, _strips(((1 << height) - 1,) * width, y & 7), colour)

    def pixel(self, x: int, y: int, colour: int) -> None:
        self._paint(x, y >> 3, _strips((1,), y & 7), colour)

    def hline(self, x: int, y: int, width: int, colour: int) -> None:
        self.fill_rect(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int) -> None:
        self.fill_rect(x, y, 1, height, colour)

    def rect(
        self, x: int, y: int, width: int, height: int, colour: int, fill: bool = False
    ) -> None:
        if fill:
            self.fill_rect(x, y, width, height, colour)
        for edge in (y, y + height - 1):
            self.hline(x, edge, width, colour)
        for edge in (x, x + width - 1):
            self.vline(edge, y, height, colour)

    def blit(
        self, source: Source, x: int, y: int, key: int = -1, palette: Source | None = None
    ) -> None:
        """The source and the palette are in the tuple form: (bytes, width, height, format)."""
        data, width, height, _ = source
        colours = (palette[0][0] & 1, palette[0][1] & 1) if palette else (0, 1)
        both = _columns(bytes(data[: width * ((height + 7) // 8)]), width, height)
        for columns, colour in zip(both, colours, strict=True):
            if colour != key:
                self._paint(x, y >> 3, _strips(columns, y & 7), colour)

    def _paint(self, x: int, page: int, strips: list[bytes], colour: int) -> None:
        """Give this colour to the pixels that are set in the strips, one for each page."""
        for strip in strips:
            left, right = max(0, x), min(self._width, x + len(strip))
            if left < right and 0 <= 8 * page < self._height:
                place = slice(page * self._width + left, page * self._width + right)
                old = int.from_bytes(self._bytes[place])
                ink = int.from_bytes(strip[left - x : right - x])
                self._bytes[place] = (old | ink if colour else old & ~ink).to_bytes(right - left)
            page += 1


@functools.lru_cache(4096)
def _columns(data: bytes, width: int, height: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """A bitmap's clear pixels and its set ones, each column as a number with its top in bit 0."""
    whole = (1 << height) - 1
    ink = tuple(int.from_bytes(data[x::width], "little") & whole for x in range(width))
    return tuple(whole ^ column for column in ink), ink


@functools.lru_cache(8192)
def _strips(columns: tuple[int, ...], down: int) -> list[bytes]:
    """The columns, moved so many rows down, as a row of bytes for each page."""
    rows = max(columns, default=0).bit_length() + down
    return [bytes(column << down >> top & 0xFF for column in columns) for top in range(0, rows, 8)]
