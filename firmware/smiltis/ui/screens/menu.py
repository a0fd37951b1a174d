"""A scrolling list of links and settings."""

from ...language.font import SMALL
from ...rules.buttons import MENU, OK, STEP, UNDO
from ...rules.events import CLICK, Refusal
from ...rules.settings import SETTINGS
from ..canvas import END, Canvas, Widget
from ..context import Context
from ..labels import PLAIN, TITLE
from ..menu_items import Choice, Link
from ..screen import Screen, plain
from .question import ask_to_end_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FIXED_IN_A_GAME = [setting.name for setting in SETTINGS if setting.fixed]


class _Row(Widget):
    """Shows (label, value, chosen, changing). What `left` and `right` act on is light."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        label, setting, chosen, changing = value
        if changing:
            setting = "◀" + setting + "▶"
        width = min(canvas.fonts[SMALL].width(setting), 76)
        left = self.width - 2 - width
        if chosen:
            start = left - 2 if changing else 0
            canvas.pen.fill_rect(start, self.y, self.width - start, self.height, 1)
        canvas.fit(label, (2, self.y + 1, left - 5, 10), PLAIN, dark=chosen and not changing)
        canvas.fit(setting, (left, self.y + 1, width, 10), PLAIN, END, chosen)


_ROWS = [_Row(0, 16 + 12 * row, 128, 12) for row in range(3)]


class Menu(Screen):
    name = "menu"
    repeats = True

    def __init__(self, ui: Context, title: str, lines: "Callable[[Context], list]") -> None:
        """`lines` makes the lines afresh each time, for they follow the settings."""
        super().__init__(ui)
        self._title = title
        self._lines = lines
        self._at = 0
        self._top = 0
        self._changing = False

    def press(self, button: str) -> str:
        lines = self._current_lines()
        line = lines[self._at]
        if button == MENU:
            self.ui.close_menus()
        elif button in STEP:
            if self._changing:
                line.change(STEP[button])
            else:
                self._at = (self._at + STEP[button]) % len(lines)
        elif button not in (OK, UNDO):
            raise Refusal("no.use")
        elif self._changing:
            self._changing = False
        elif button == UNDO:
            self.ui.back()
        else:
            self._choose(line)
        return CLICK

    def draw(self, canvas: Canvas) -> str:
        lines = self._current_lines()
        self._top = max(min(self._top, self._at), self._at - len(_ROWS) + 1)
        canvas.show(TITLE, (canvas.texts[self._title], f"{self._at + 1}/{len(lines)}"))
        for place, row in enumerate(_ROWS, self._top):
            chosen = place == self._at
            if place < len(lines):
                line = lines[place]
                canvas.show(row, (line.label, line.value, chosen, chosen and self._changing))
            else:
                canvas.show(row, None)
        return "hint.changing" if self._changing else "hint.menu"

    def describe(self) -> list:
        line = self._current_lines()[self._at]
        return plain(self.text(self._title), (line.label + " " + line.value).rstrip(" ›"))

    def _current_lines(self) -> list:
        lines = self._lines(self.ui)
        self._at = min(self._at, len(lines) - 1)
        return lines

    def _choose(self, line: "Link | Choice") -> None:
        game = self.table.game
        if isinstance(line, Link):
            line.action()
        elif line.name in _FIXED_IN_A_GAME and game and game.under_way:
            ask_to_end_game(self.ui, False)
        elif len(line.values) == 2:
            line.change(1)
        else:
            self._changing = True
