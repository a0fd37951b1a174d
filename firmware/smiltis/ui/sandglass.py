"""A sandglass whose sand runs."""

from .canvas import Canvas, Widget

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
        above, drip = value
        below = self._grains - above
        pen = canvas.pen
        middle, neck = self.x + self.width // 2, self.y + self.height // 2
        pen.hline(self.x, self.y, self.width, 1)
        pen.hline(self.x, self.y + self.height - 1, self.width, 1)
        pen.pixel(middle - 1, neck, 1)
        pen.pixel(middle + 1, neck, 1)
        rows = len(self._reach)
        for row, reach in enumerate(self._reach):
            for y in (neck - 1 - row, neck + 1 + row):
                pen.pixel(middle - reach - 1, y, 1)
                pen.pixel(middle + reach + 1, y, 1)
            # The top bulb empties into a hollow, and the bottom one fills into a heap.
            sand = min(above, 2 * reach + 1)
            above -= sand
            pen.hline(middle - reach, neck - 1 - row, (sand + 1) // 2, 1)
            pen.hline(middle + reach + 1 - sand // 2, neck - 1 - row, sand // 2, 1)
            sand = min(below, 2 * self._reach[rows - 1 - row] + 1)
            below -= sand
            pen.hline(middle - sand // 2, neck + rows - row, sand, 1)
        if drip is not None:
            for y in range(neck + drip, neck + rows, 2):
                pen.pixel(middle, y, 1)
