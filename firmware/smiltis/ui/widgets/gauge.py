"""The battery's bars."""

from ..draw.canvas import Canvas, Widget


class _Gauge(Widget):
    def paint(self, canvas: Canvas, value: int) -> None:
        pen = canvas.pen
        pen.rect(self.x, self.y, 11, 7, 1)
        pen.vline(self.x + 11, self.y + 2, 3, 1)
        for bar in range(value):
            pen.vline(self.x + 2 + 2 * bar, self.y + 2, 3, 1)


GAUGE = _Gauge(116, 4, 12, 7)
