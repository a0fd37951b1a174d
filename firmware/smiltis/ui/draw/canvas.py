"""Widgets, and the canvas that repaints only those whose value has changed."""

from ...language.font import SMALL
from .lettering import CENTRE, END, START, Lettering  # noqa: F401  (for the widgets)
from .surface import Box, around  # noqa: F401

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...language.pack import Pack
    from .surface import Edges

_LINE_WIDTH = 128
_MOST_REMEMBERED = 8


class Widget:
    """A rectangle of the screen that shows one value. The widgets of a screen do not overlap."""

    _made = 0

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        self.key = Widget._made = Widget._made + 1  # a dictionary finds a number much sooner

    def edges(self) -> "Edges":
        return self.x, self.y, self.x + self.width, self.y + self.height

    def paint(self, canvas: "Canvas", value: "Any") -> "Edges | None":
        """Draw the value on the rectangle, which is blank. It may return where its ink lies."""
        raise NotImplementedError

    def change(self, canvas: "Canvas", old: "Any", new: "Any") -> None:
        """Go from one value to another. A widget may know a shorter way than this."""
        was = canvas.inks.get(self.key)
        if was:
            canvas.fill(was, 0)
        ink = None if new is None else self.paint(canvas, new) or self.edges()
        canvas.inks[self.key] = ink
        canvas.touch(was, ink)


EVERYTHING = Widget(0, 0, 128, 64)


class Canvas(Lettering):
    def __init__(self, frame: memoryview) -> None:
        super().__init__(frame)
        self.texts: Any = {}
        self.card_fonts = self.fonts  # those of the deck's language, which may be another
        self.inks: dict[int, Any] = {}  # by a widget's key: the edges of what it drew
        self.strips: dict[object, tuple] = {}  # bottom lines that are kept ready, by their values
        self._pages: dict[str, list[str]] = {}
        self._shown: dict[int, object] = {}
        self._groups: dict[object, object] = {}

    def clear(self, pack: "Pack") -> None:
        if pack.fonts is not self.fonts:
            self.fonts, self.texts = pack.fonts, pack.texts
            self._pages.clear()
        self.strips.clear()
        self.card_fonts = self.fonts
        self.erase()
        self._shown.clear()
        self._groups.clear()
        self.inks.clear()

    def forget(self) -> None:
        """What is kept only to save time."""
        self._pages = {}

    def show(self, widget: Widget, value: object) -> None:
        """Paint a widget, unless it shows this value already. None leaves it blank."""
        old = self._shown.get(widget.key)
        if value != old:
            self._shown[widget.key] = value
            widget.change(self, old, value)

    def state(self) -> tuple:
        """All that `show` can change, so that drawing can be tried unseen."""
        memory = (self._shown, self._groups, self.inks)
        return bytes(self.frame), list(self.changed), [dict(each) for each in memory]

    def restore(self, state: tuple) -> None:
        self.frame[:], self.changed[:], (self._shown, self._groups, self.inks) = state

    def pages(self, text: str) -> "list[str]":
        """A text as lines to show in turn. Two spaces part its items, which are kept whole."""
        if text not in self._pages:
            if len(self._pages) >= _MOST_REMEMBERED:
                self._pages.clear()
            lines = self._pages[text] = []
            for line in self.wrap(text, SMALL, _LINE_WIDTH, "  "):
                lines += [line] if "  " in line else self.wrap(line, SMALL, _LINE_WIDTH)
        return self._pages[text]

    def is_new(self, group: object, value: object) -> bool:
        """Whether what a group of widgets is drawn from has changed. It spares asking each."""
        if self._groups.get(group) == value:
            return False
        self._groups[group] = value
        return True
