"""A scrolling list of links and settings."""

from ...language.font import SMALL
from ...rules.buttons import BONUS, DEAL, ERROR, MENU, OK, STEP, UNDO
from ...rules.events import CLICK, Refusal
from ..context import Context
from ..draw.canvas import Canvas, Widget
from ..draw.lettering import END
from ..menus.lines import Link, Stepper
from ..screen import Screen, describe_as_is
from ..widgets.labels import PLAIN, show_title
from .question import ask_to_end_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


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

    def __init__(
        self, ui: Context, title: str, lines: "Callable[[Context], list]", blank: str = ""
    ) -> None:
        """`title` names a text, and `blank` goes in it. `lines` makes the lines afresh after each
        change, for they follow the settings."""
        super().__init__(ui)
        self._title, self._blank = title, blank
        self._make_lines = lines
        self._lines: list = []
        self._pack = self.table.pack
        self._at = 0
        self._top = 0
        self._changing: Stepper | None = None

    def press(self, button: str) -> str:
        lines, changing = self._current_lines(), self._changing
        if button in (ERROR, DEAL, BONUS):
            raise Refusal("no.use")
        if button in STEP:
            if changing:
                changing.change(STEP[button])
            else:
                self._at = (self._at + STEP[button]) % len(lines)
            return CLICK
        if changing:
            self._changing, self._lines = None, []
            if button == UNDO:
                changing.cancel()
            else:
                changing.confirm()
        elif button == UNDO:
            self.ui.back()
        elif button == OK:
            self._choose(lines[self._at])
        if button == MENU:
            self.ui.close_menus()
        return CLICK

    def draw(self, canvas: Canvas) -> None:
        lines = self._current_lines()
        self._top = max(min(self._top, self._at), self._at - len(_ROWS) + 1)
        show_title(canvas, self._heading(), f"{self._at + 1}/{len(lines)}")
        for row, at in zip(_ROWS, range(self._top, len(lines))):
            is_lit = at == self._at
            line = is_lit and self._changing or lines[at]
            canvas.show(row, (line.label, line.value, is_lit, line is self._changing))

    def hint(self) -> str:
        if self._changing:
            return self.text("hint.changing") + "  " + self.text("hint.cancel")
        about = self._current_lines()[self._at].help
        return (self.text(about) + "  " if about else "") + self.text("hint.menu")

    def describe(self) -> list:
        line = self._changing or self._current_lines()[self._at]
        phrases = describe_as_is(self._heading(), f"{line.label} {line.value}".rstrip(" ›"))
        return phrases + (describe_as_is(self.text(line.help)) if line.help else [])

    def _heading(self) -> str:
        return self.text(self._title).format(self._blank) if self._blank else self.text(self._title)

    def _current_lines(self) -> list:
        if not self._lines or self._pack is not self.table.pack:
            self._lines, self._pack = self._make_lines(self.ui), self.table.pack
            self._at = min(self._at, len(self._lines) - 1)
        return self._lines

    def _choose(self, line: "Link | Stepper") -> None:
        game = self.table.game
        if isinstance(line, Link):
            line.action()
        elif line.ends_game and game and game.under_way:
            ask_to_end_game(self.ui, False)
        elif len(line.values) == 2:
            line.change(1)
            line.confirm()
        else:
            self._changing = line
            return
        self._lines = []


def submenu(ui: Context, title: str, lines: "Callable[[Context], list]", value: str = "") -> Link:
    return Link(ui.table.pack.texts[title], lambda: ui.open(Menu(ui, title, lines)), value + " ›")
