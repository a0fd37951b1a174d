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
            self._paint(x, y, ((1 << height) - 1,) * width, colour)

    def pixel(self, x: int, y: int, colour: int) -> None:
        self._paint(x, y, (1,), colour)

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
                self._paint(x, y, columns, colour)

    def _paint(self, x: int, y: int, columns: tuple[int, ...], colour: int) -> None:
        """Give this colour to the pixels that are set in the columns."""
        if x < 0 or x + len(columns) > self._width:
            x, columns = max(0, x), columns[max(0, -x) : max(0, self._width - x)]
        start, length, ink = _ink(columns, y, self._width, self._height)
        place = slice(start + x, start + x + length)
        old = int.from_bytes(self._bytes[place])
        self._bytes[place] = (old | ink if colour else old & ~ink).to_bytes(length)


@functools.lru_cache(4096)
def _columns(data: bytes, width: int, height: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """A bitmap's clear pixels and its set ones, each column as a number with its top in bit 0."""
    whole = (1 << height) - 1
    ink = tuple(int.from_bytes(data[x::width], "little") & whole for x in range(width))
    return tuple(whole ^ column for column in ink), ink


@functools.lru_cache(8192)
def _ink(columns: tuple[int, ...], y: int, width: int, height: int) -> tuple[int, int, int]:
    """The columns at a frame's left edge: where its bytes begin, how many, and their bits."""
    top = max(0, y) // 8 * 8
    bottom = min(height, y + max(columns, default=0).bit_length())
    moved = [column << y if y > 0 else column >> -y for column in columns]
    pages = [bytes(column >> row & 0xFF for column in moved) for row in range(top, bottom, 8)]
    data = bytes(width - len(columns)).join(pages) if columns else b""
    return top // 8 * width, len(data), int.from_bytes(data)
