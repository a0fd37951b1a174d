"""The frame being drawn, and which parts of it have changed."""

import framebuf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Edges = tuple[int, int, int, int]  # left, top, right, bottom; the last two lie outside

_NEAR = 24  # so many bytes between two changes are sent sooner than a second transfer

_WHOLE = (0, 0, 128, 64)


class Surface:
    def __init__(self, frame: memoryview) -> None:
        self.frame = frame
        self.pen = framebuf.FrameBuffer(frame, 128, 64, framebuf.MONO_VLSB)
        self.changed: list[Any] = []  # rectangles: x, y, width and height

    def erase(self) -> None:
        self.frame[:] = bytes(len(self.frame))  # twenty times as fast as `fill`
        self.changed[:] = [_WHOLE]

    def fill(self, edges: "Edges", colour: int) -> None:
        left, top, right, bottom = edges
        self.pen.fill_rect(left, top, right - left, bottom - top, colour)

    def touch(self, one: "Edges | None", other: "Edges | None" = None) -> None:
        """Note that pixels have changed in the rectangle round these two."""
        changed = self.changed
        last = changed[-1] if changed else None
        edges = one if one == other else around(one, other)
        if last is _WHOLE or not edges:
            return
        left, top, right, bottom = edges
        top &= ~7  # the panel takes whole pages of eight rows
        height = (bottom + 7 & ~7) - top
        if last:
            x, y, width, rows = last
            start, end = x if x < left else left, x + width if x + width > right else right
            upper = y if y < top else top
            lower = y + rows if y + rows > top + height else top + height
            apart = width * rows + (right - left) * height
            if (end - start) * (lower - upper) < apart + _NEAR * 8:
                changed[-1] = (start, upper, end - start, lower - upper)
                return
        changed.append((left, top, right - left, height))


def around(one: "Edges | None", other: "Edges | None") -> "Edges | None":
    """The smallest rectangle round both. `min` and `max` would take twice as long."""
    if not (one and other):
        return one or other
    left, top, right, bottom = one
    other_left, other_top, other_right, other_bottom = other
    return (
        left if left < other_left else other_left,
        top if top < other_top else other_top,
        right if right > other_right else other_right,
        bottom if bottom > other_bottom else other_bottom,
    )
