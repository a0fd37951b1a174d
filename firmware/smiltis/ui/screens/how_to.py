"""The rules in a few short pages."""

from ...language.font import SMALL
from ...rules.buttons import LEFT, MENU, OK, RIGHT, UNDO
from ...rules.events import CLICK, Refusal
from ...rules.settings import MODE_DIGITS
from ..canvas import Canvas
from ..context import Context
from ..labels import PLAIN, TITLE, Label
from ..screen import Screen, plain

# The names of each topic's title and text. In a text, a line break starts a new page.
TOPICS = (
    (("topic.game", "how.game"),)
    + tuple([("mode." + digit, "how." + digit) for digit in MODE_DIGITS])
    + (("topic.bonus", "how.bonus"), ("topic.buttons", "how.buttons"), ("mode.0", "how.0"))
)
_LINES = [Label((0, 13 + 10 * line, 128, 10), PLAIN) for line in range(4)]


class HowTo(Screen):
    name = "how-to"

    def __init__(self, ui: Context, title: str, text: str) -> None:
        super().__init__(ui)
        self._title = title
        self._page = 0
        self.pages = []
        for part in self.table.pack.texts[text].split("\n"):
            lines = ui.canvas.wrap(part, SMALL, 128)
            self.pages += [lines[at : at + len(_LINES)] for at in range(0, len(lines), len(_LINES))]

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

    def draw(self, canvas: Canvas) -> str:
        canvas.show(TITLE, (canvas.texts[self._title], f"{self._page + 1}/{len(self.pages)}"))
        page = self.pages[self._page]
        for place, label in enumerate(_LINES):
            canvas.show(label, page[place] if place < len(page) else None)
        return "hint.how-to"

    def describe(self) -> list:
        return plain(" ".join(self.pages[self._page]))
