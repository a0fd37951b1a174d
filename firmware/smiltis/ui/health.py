"""How the gadget itself is doing, as the screens between turns show it."""

from .draw.canvas import Canvas, Widget


class Health:
    def __init__(self) -> None:
        self.bars: int | None = None  # the battery's, from 0 to 4
        self.millivolts: int | None = None
        self.address = 0  # the panel's; 0 on SPI
        self.controller = ""  # the panel's, if the wiring names it; else the setting does
        self.held: list[str] = []  # the buttons that are down
        self.cannot_save = False
        self.flat = False  # the cells are dying, and nothing more is saved

    def warning(self) -> "str | None":
        if self.flat:
            return None  # that has a notice of its own, which stays
        if self.bars == 0:
            return "warn.battery"
        return "warn.saving" if self.cannot_save else None


class Gauge(Widget):
    """Shows the battery's bars."""

    def __init__(self, x: int, y: int) -> None:
        super().__init__(x, y, 12, 7)

    def paint(self, canvas: Canvas, value: int) -> None:
        pen = canvas.pen
        pen.rect(self.x, self.y, 11, 7, 1)
        pen.vline(self.x + 11, self.y + 2, 3, 1)
        for bar in range(value):
            pen.vline(self.x + 2 + 2 * bar, self.y + 2, 3, 1)
