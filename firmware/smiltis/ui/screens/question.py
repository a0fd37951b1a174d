"""Asks before something is thrown away. The answer starts at no, so a stray `ok` is harmless."""

from ...rules.buttons import ERROR, MENU, OK, STEP, UNDO
from ...rules.events import CLICK, WIN, Refusal
from ..context import Context
from ..draw.canvas import Canvas, Widget
from ..draw.lettering import CENTRE
from ..screen import Screen, describe_button
from ..widgets.labels import HEADING, PLAIN, Paragraph
from .results import Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LOADED_ON_DEMAND = True  # on a board, so it must keep no state


class _Answer(Widget):
    def paint(self, canvas: Canvas, value: tuple) -> None:
        text, chosen = value
        canvas.pen.rect(self.x, self.y, self.width, self.height, 1, chosen)
        box = (self.x + 2, self.y + 2, self.width - 4, self.height - 3)
        canvas.fit(text, box, HEADING, CENTRE, chosen)


_QUESTION = Paragraph((0, 5, 128, 26), PLAIN, CENTRE)
_NO = _Answer(16, 31, 44, 19)
_YES = _Answer(68, 31, 44, 19)


class Question(Screen):
    name = "question"

    def __init__(self, ui: Context, text: str, action: "Callable[[], None]") -> None:
        super().__init__(ui)
        self._text = text
        self._action = action
        self._yes = False

    def press(self, button: str) -> str:
        if button in STEP:
            self._yes = STEP[button] > 0
        elif button == MENU:
            self.ui.close_menus()
        elif button in (OK, ERROR, UNDO):
            self.ui.back()
            if button == OK and self._yes:
                return self._act()
        else:
            raise Refusal("no.use")
        return CLICK

    def _act(self) -> str:
        game = self.table.game
        was_on = game and not game.is_over
        self._action()
        return WIN if game and was_on and game.is_over else CLICK

    def draw(self, canvas: Canvas) -> None:
        canvas.show(_QUESTION, canvas.texts[self._text])
        canvas.show(_NO, (canvas.texts["no"], not self._yes))
        canvas.show(_YES, (canvas.texts["yes"], self._yes))

    def describe(self) -> dict:
        buttons = [describe_button("no", "no"), describe_button("yes", "yes")]
        return {"title": self.text(self._text), "lines": [], "buttons": buttons}

    def taps(self) -> dict:
        def answer(yes: bool) -> str:
            self._yes = yes
            return self.press(OK)

        return {"yes": lambda: answer(True), "no": lambda: answer(False)}


def ask_to_end_game(ui: Context, leave_menu: bool) -> None:
    """End the game, asking first if it is under way, and show its results one last time."""
    game = ui.table.game
    assert game

    def end() -> None:
        ui.table.end_game()
        if leave_menu:
            ui.close_menus()
        if game.under_way and game.is_played:
            ui.open(Results(ui, game))

    if game.under_way:
        ui.open(Question(ui, "ask.end" if leave_menu else "ask.change", end))
    else:
        end()
