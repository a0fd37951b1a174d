"""MicroPython's `framebuf`, for the one pixel format that the panel uses."""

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
        if height > 0:
            for column in range(x, x + width):
                self._paint(column, y, (1 << height) - 1, colour)

    def pixel(self, x: int, y: int, colour: int) -> None:
        self._paint(x, y, 1, colour)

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
        self,
        source: "Source | FrameBuffer",
        x: int,
        y: int,
        key: int = -1,
        palette: Source | None = None,
    ) -> None:
        """The palette is in the tuple form: (bytes, width, height, format)."""
        if isinstance(source, FrameBuffer):
            source = (bytes(source._bytes), source._width, source._height, MONO_VLSB)
        data, width, height, _ = source
        colours = (palette[0][0] & 1, palette[0][1] & 1) if palette else (0, 1)
        whole = (1 << height) - 1
        for column in range(width):
            ink = (
                int.from_bytes(data[column : width * ((height + 7) // 8) : width], "little") & whole
            )
            for rows, colour in zip((whole ^ ink, ink), colours, strict=True):
                if colour != key:
                    self._paint(x + column, y, rows, colour)

    def _paint(self, x: int, y: int, rows: int, colour: int) -> None:
        """Set the pixels of a column whose bits are set in `rows`, with bit 0 at `y`."""
        if not 0 <= x < self._width:
            return
        rows = (rows << y if y >= 0 else rows >> -y) & (1 << self._height) - 1
        data = self._bytes
        while rows:
            if bits := rows & 0xFF:
                data[x] = data[x] | bits if colour else data[x] & ~bits
            rows >>= 8
            x += self._width
