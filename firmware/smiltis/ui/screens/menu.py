"""A scrolling list of links and settings."""

from ...language.font import SMALL
from ...rules.buttons import BONUS, DEAL, ERROR, MENU, OK, RIGHT, STEP, UNDO
from ...rules.events import CLICK, Refusal
from ...rules.settings import SETTINGS
from ..context import Context
from ..draw.canvas import END, Canvas, Widget
from ..menus.lines import Choice, Link, Stepper
from ..screen import Screen, plain
from ..widgets.labels import PLAIN, TITLE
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
    repeats = has_spare_work = True

    def __init__(self, ui: Context, title: str, lines: "Callable[[Context], list]") -> None:
        """`lines` makes the lines afresh after each change, for they follow the settings."""
        super().__init__(ui)
        self._title = title
        self._make_lines = lines
        self._lines: list = []
        self._pack = self.table.pack
        self._at = 0
        self._top = 0
        self._last_step = RIGHT
        self._changing: Stepper | None = None

    def press(self, button: str) -> str:
        lines, changing = self._current_lines(), self._changing
        if button in STEP and not changing:
            self._at, self._last_step = (self._at + STEP[button]) % len(lines), button
            return CLICK
        if button in (ERROR, DEAL, BONUS):
            raise Refusal("no.use")
        if not (button == OK and self._only_takes_or_leaves_line()):
            self._lines = []
        if changing and button in STEP:
            changing.change(STEP[button])
        elif changing:
            self._changing = None
            if button == UNDO:
                changing.cancel()
            else:
                changing.keep()
        elif button == UNDO:
            self.ui.back()
        elif button == OK:
            return self._choose(lines[self._at]) or CLICK
        if button == MENU:
            self.ui.close_menus()
        return CLICK

    def draw(self, canvas: Canvas) -> str:
        lines = self._current_lines()
        self._top = max(min(self._top, self._at), self._at - len(_ROWS) + 1)
        canvas.show(TITLE, (canvas.texts[self._title], f"{self._at + 1}/{len(lines)}"))
        for place, row in enumerate(_ROWS, self._top):
            if place == self._at:
                canvas.show(row, self._lit() + (True, bool(self._changing)))
            elif place < len(lines):
                canvas.show(row, (lines[place].label, lines[place].value, False, False))
            else:
                canvas.show(row, None)
        return "hint.changing" if self._changing else "hint.menu"

    def likely_buttons(self) -> "tuple[str, ...]":
        step = () if self._changing else (self._last_step,)
        return step + (OK,) if self._only_takes_or_leaves_line() else step

    def hint_text(self, hint: str) -> str:
        names = [hint]
        if not self._changing:
            names.insert(0, self._current_lines()[self._at].help)
        else:
            names.append("hint.cancel")
        return "  ".join([self.text(name) for name in names if name])

    def describe(self) -> list:
        about = self._current_lines()[self._at].help
        phrases = plain(self.text(self._title), " ".join(self._lit()).rstrip(" ›"))
        return phrases + (plain(self.text(about)) if about else [])

    def _only_takes_or_leaves_line(self) -> bool:
        """Whether `ok` would only begin to change a value, or end a change that has acted."""
        if self._changing:
            return isinstance(self._changing, Choice)
        line = self._current_lines()[self._at]
        return isinstance(line, Stepper) and len(line.values) != 2 and not self._is_fixed(line)

    def _is_fixed(self, line: Stepper) -> bool:
        game = self.table.game
        return bool(line.name in _FIXED_IN_A_GAME and game and game.under_way)

    def _lit(self) -> "tuple[str, str]":
        line = self._current_lines()[self._at]
        return line.label, (self._changing or line).value

    def _current_lines(self) -> list:
        if not self._lines or self._pack is not self.table.pack:
            self._lines, self._pack = self._make_lines(self.ui), self.table.pack
            self._at = min(self._at, len(self._lines) - 1)
        return self._lines

    def _choose(self, line: "Link | Stepper") -> "str | None":
        if isinstance(line, Link):
            return line.action()
        if self._is_fixed(line):
            ask_to_end_game(self.ui, False)
        elif len(line.values) == 2:
            line.change(1)
            line.keep()
        else:
            self._changing = line
        return None


class _Submenu(Link):
    """Its label is read from the pack only if its line comes into view."""

    def __init__(self, ui: Context, title: str, lines: "Callable", value: str) -> None:
        self._ui, self._title, self.value = ui, title, value + " ›"
        self.action = lambda: ui.open(Menu(ui, title, lines))

    @property
    def label(self) -> str:  # type: ignore[override]
        return self._ui.table.pack.texts[self._title]


def submenu(ui: Context, title: str, lines: "Callable[[Context], list]", value: str = "") -> Link:
    return _Submenu(ui, title, lines, value)
