"""Widgets, and the canvas that repaints only those whose value has changed."""

from ...language.font import SMALL
from .lettering import Lettering

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...language.pack import Pack
    from .surface import Edges

_LINE_WIDTH = 128
_MOST_REMEMBERED = 8


class Widget:
    """A rectangle of the screen that shows one value. Those shown together do not overlap."""

    lies_under = False  # but such a one may have later ones on it, if they change with it

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height

    def edges(self) -> "Edges":
        return self.x, self.y, self.x + self.width, self.y + self.height

    def paint(self, canvas: "Canvas", value: "Any") -> "Edges | None":
        """Draw the value on the rectangle, which is blank. It may return where its ink lies."""
        raise NotImplementedError


class _Shown:
    def __init__(self, widget: Widget) -> None:
        self.widget = widget
        self.value: object = None
        self.ink: Edges | None = None
        self.is_wanted = False


class Canvas(Lettering):
    def __init__(self, frame: memoryview) -> None:
        super().__init__(frame)
        self.texts: Any = {}
        self.card_fonts = self.fonts  # those of the deck's language, which may be another
        self._pages: dict[str, list[str]] = {}
        self._shown: dict[int, _Shown] = {}  # by the widget's id
        self._stale: list[_Shown] = []

    def clear(self, pack: "Pack") -> None:
        self.fonts = self.card_fonts = pack.fonts
        self.texts = pack.texts
        self._pages.clear()
        self._shown.clear()
        self.erase()

    def show(self, widget: Widget, value: object) -> None:
        """Give a widget its value for the next `repaint`. With None, or with none, it is blank."""
        if value is None:
            return
        shown = self._shown.get(id(widget))
        if shown is None:
            shown = self._shown[id(widget)] = _Shown(widget)
        shown.is_wanted = True
        if value != shown.value:
            shown.value = value
            self._stale.append(shown)

    def repaint(self) -> None:
        """Rub out all that has changed or gone, and only then paint, so that widgets can move."""
        for shown in self._shown.values():
            if shown.ink and not shown.is_wanted:
                self.fill(shown.ink, 0)
                self.touch(shown.ink)
                shown.value = shown.ink = None
            shown.is_wanted = False
        for shown in self._stale:
            if shown.ink:
                self.fill(shown.ink, 0)
        for shown in self._stale:
            was, widget = shown.ink, shown.widget
            shown.ink = widget.paint(self, shown.value) or widget.edges()
            self.touch(was, shown.ink)
        self._stale.clear()

    def pages(self, text: str) -> "list[str]":
        """A text as lines to show one by one. Two spaces part its items, which are kept whole."""
        if text not in self._pages:
            if len(self._pages) >= _MOST_REMEMBERED:
                self._pages.clear()
            lines = self._pages[text] = []
            for line in self.wrap(text, SMALL, _LINE_WIDTH, "  "):
                fits = "  " in line or self.fonts[SMALL].width(line) <= _LINE_WIDTH
                lines += [line] if fits else self.wrap(line, SMALL, _LINE_WIDTH)
        return self._pages[text]
