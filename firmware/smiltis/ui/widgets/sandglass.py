"""A sandglass whose sand runs."""

from ..draw.canvas import Canvas, Widget

DRIP_MS = 1000  # each redraw keeps the chip awake for several milliseconds


class Sandglass(Widget):
    """Shows (grains left, drip): see `value`. Its width and height are odd."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        super().__init__(x, y, width, height)
        rows = (height - 3) // 2
        # How far a bulb's inside reaches from the middle, row by row away from the neck.
        widest = width // 2 - 2
        self._reach = [min(widest, (row * widest * 3 + rows) // (2 * rows)) for row in range(rows)]
        self._grains = sum([2 * reach + 1 for reach in self._reach[:-1]])

    def value(self, left_ms: int, full_ms: int, running: bool) -> tuple:
        """It changes only when the time left passes a multiple of DRIP_MS."""
        drips, all_drips = -(-left_ms // DRIP_MS), full_ms // DRIP_MS
        return -(-self._grains * drips // all_drips), drips % 2 if running else None

    def paint(self, canvas: Canvas, value: tuple) -> None:
        pixel, hline = canvas.pen.pixel, canvas.pen.hline
        middle, neck = self.x + self.width // 2, self.y + self.height // 2
        hline(self.x, self.y, self.width, 1)
        hline(self.x, self.y + self.height - 1, self.width, 1)
        pixel(middle - 1, neck, 1)
        pixel(middle + 1, neck, 1)
        above, away = value[0], 0
        for reach in self._reach:
            away += 1
            # The top bulb empties into a hollow.
            sand = min(above, 2 * reach + 1)
            above -= sand
            hline(middle - reach - 1, neck - away, (sand + 3) // 2, 1)
            hline(middle + reach + 1 - sand // 2, neck - away, sand // 2 + 1, 1)
            pixel(middle - reach - 1, neck + away, 1)
            pixel(middle + reach + 1, neck + away, 1)
        self._paint_heap(canvas, value)

    def _paint_heap(self, canvas: Canvas, value: tuple) -> None:
        """The sand in the bottom bulb, and the stream that falls on it."""
        above, drip = value
        below, pen = self._grains - above, canvas.pen
        middle, neck = self.x + self.width // 2, self.y + self.height // 2
        floor = row = len(self._reach)
        while below > 0 and row:
            width = 2 * self._reach[row - 1] + 1
            sand = below if below < width else width
            pen.hline(middle - sand // 2, neck + row, sand, 1)
            below -= sand
            row -= 1
        if drip is not None:
            for y in range(neck + drip, neck + floor, 2):
                pen.pixel(middle, y, 1)
