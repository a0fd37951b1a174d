"""A scrolling list of links and settings."""

from ...language.font import SMALL
from ...rules.buttons import BONUS, DEAL, ERROR, MENU, OK, STEP, UNDO
from ...rules.events import CLICK, Refusal
from ..context import Context
from ..draw.canvas import Canvas, Widget
from ..draw.lettering import END
from ..menus.lines import Link, Stepper
from ..screen import Screen, describe_button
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
        self._language: tuple = ()  # the pack and the setting, when the lines were made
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

    def describe(self) -> dict:
        """The lines that only a gadget has are left out. That leaves its own menu the volume."""
        names = ("menu.brightness", "menu.panel", "menu.self-test", "topic.buttons")
        left_out = [self.text(name) for name in names]
        renamed = {self.text("menu.gadget"): self.text("menu.volume")}
        rows = []
        for at, line in enumerate(self._current_lines()):
            changing = self._changing if at == self._at else None
            line = changing or line
            row = {
                "tap": f"line {at + 1}",
                "label": renamed.get(line.label, line.label),
                "value": line.value.replace("›", "").strip(),
                "leads_on": line.value.endswith("›"),
                "lit": at == self._at,
                "help": self.text(line.help) if line.help else "",
                "choices": changing.describe_values() if changing else None,
            }
            rows += [] if line.label in left_out else [row]
        back = [describe_button(UNDO, "back")] if len(self.ui.overlays) > 1 else []
        return {
            "title": renamed.get(self._heading(), self._heading()),
            "lines": [],
            "buttons": [describe_button(MENU, "close")] + back,
            "rows": rows,
        }

    def taps(self) -> dict:
        """A tap on a line opens it, or shuts it again. A tap on one of its values confirms that."""
        changing = self._changing

        def choose(at: int) -> None:
            if changing:
                self.press(UNDO)
            if not (changing and at == self._at):
                self._at = at
                self.press(OK)

        def confirm(at: int) -> None:
            assert changing
            changing.tap(at)
            self.press(OK)

        lines = range(len(self._current_lines()))
        values = range(len(changing.describe_values()) if changing else 0)
        taps = {f"line {at + 1}": lambda at=at: choose(at) for at in lines}
        return taps | {f"value {at + 1}": lambda at=at: confirm(at) for at in values}

    def _heading(self) -> str:
        return self.text(self._title).format(self._blank) if self._blank else self.text(self._title)

    def _current_lines(self) -> list:
        language = (self.table.pack, self.table.settings.language)
        if not self._lines or self._language != language:
            self._lines, self._language = self._make_lines(self.ui), language
            self._at = min(self._at, len(self._lines) - 1)
        return self._lines

    def _choose(self, line: "Link | Stepper") -> None:
        game = self.table.game
        if isinstance(line, Link):
            line.action()
        elif line.ends_game and game and game.under_way:
            ask_to_end_game(self.ui, False)
        elif len(line.values) == 2:
            line.flip()
        else:
            self._changing = line
            return
        self._lines = []


def submenu(ui: Context, title: str, lines: "Callable[[Context], list]", value: str = "") -> Link:
    return Link(ui.table.pack.texts[title], lambda: ui.open(Menu(ui, title, lines)), value + " ›")
