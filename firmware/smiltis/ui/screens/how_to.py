"""The rules in a few short pages."""

from ...language.font import SMALL
from ...rules.buttons import LEFT, MENU, OK, RIGHT, UNDO
from ...rules.events import CLICK, Refusal
from ...rules.settings import MODE_DIGITS
from ..context import Context
from ..draw.canvas import Canvas
from ..draw.lettering import CENTRE
from ..screen import Screen, describe_button
from ..widgets.labels import PLAIN, Label, show_title

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

# The names of each topic's title and text. In a text, a line break starts a new page.
TOPICS = (
    (("topic.game", "how.game"),)
    + tuple([("mode." + digit, "how." + digit) for digit in MODE_DIGITS])
    + (("topic.bonus", "how.bonus"), ("topic.buttons", "how.buttons"), ("mode.0", "how.0"))
)
_LINES = 4  # on a page. The last stands in the hint's place
_ROWS = [Label((0, 18 + 12 * line, 128, 10), PLAIN, CENTRE) for line in range(_LINES - 1)]


class HowTo(Screen):
    name = "how-to"

    def __init__(self, ui: Context, title: str, text: str) -> None:
        super().__init__(ui)
        self._title, self._text = title, text
        self._page = 0
        self._lay_out()

    def press(self, button: str) -> str:
        if button == MENU:
            self.ui.close_menus()
        elif button in (OK, LEFT, RIGHT, UNDO):
            self._page += -1 if button == LEFT else 1
            if button == UNDO or not 0 <= self._page < len(self.pages):
                self.ui.back()
        else:
            raise Refusal("no.use")
        return CLICK

    def draw(self, canvas: Canvas) -> None:
        if self._pack is not self.table.pack:
            self._lay_out()
        show_title(canvas, self.text(self._title), f"◀{self._page + 1}/{len(self.pages)}▶")
        for label, line in zip(_ROWS, self.pages[self._page]):
            canvas.show(label, line)

    def bottom_line(self, canvas: Canvas) -> "str | None":
        page = self.pages[self._page]
        if len(page) == _LINES:
            return page[-1]
        return super().bottom_line(canvas) if len(page) < len(_ROWS) else None

    def describe(self) -> dict:
        """The page has room for a whole topic."""
        return {
            "title": self.text(self._title),
            "lines": self.text(self._text).split("\n"),
            "buttons": [describe_button(MENU, "close"), describe_button(UNDO, "back")],
            "topic": self._text,
        }

    def _lay_out(self) -> None:
        self._pack = self.table.pack
        self.pages = []
        for part in self.text(self._text).split("\n"):
            lines = self.ui.canvas.wrap(part, SMALL, 128)
            self.pages += [lines[at : at + _LINES] for at in range(0, len(lines), _LINES)]
        self._page = min(self._page, len(self.pages) - 1)
