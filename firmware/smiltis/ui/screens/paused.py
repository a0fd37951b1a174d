"""The pause, with the cards hidden. An easy team can ask for a word here."""

from ...language.font import SMALL
from ...rules.buttons import BONUS, LEFT, RIGHT
from ...rules.events import CLICK
from ..draw.canvas import CENTRE, Canvas, Widget
from ..screen import GameScreen, plain
from ..widgets.labels import HEADING, PLAIN, Label
from ..widgets.score_bar import show_score_bar
from .question import Question


class _Word(Widget):
    """It is small, so that only the one who holds the gadget reads it, and in the deck's font."""

    def paint(self, canvas: Canvas, value: str) -> None:
        font = canvas.card_fonts[SMALL]
        if font.width(value) > self.width:
            value = canvas.shorten(font, value, self.width)
        canvas.write(font, value, (self.width - font.width(value)) // 2, self.y)


_TITLE = Label((0, 16, 128, 15), HEADING, CENTRE)
_FOR_WHOM = Label((0, 19, 128, 10), PLAIN, CENTRE)
_ASK = Label((0, 32, 128, 10), PLAIN, CENTRE)
_WORD = _Word(0, 31, 128, 10)
_GO_ON = Label((0, 43, 128, 10), PLAIN, CENTRE)


class Paused(GameScreen):
    name = "paused"
    _asked = False

    def press(self, button: str) -> str:
        if button == LEFT:
            self.ui.open(Question(self.ui, "ask.restart", self.game.restart_turn))
        elif button == RIGHT:
            self.ui.open_menu()
        elif button == BONUS and self.table.offers_word():
            self._asked = True
            self.table.ask_for_word()
        else:
            return self.play(button)
        return CLICK

    def draw(self, canvas: Canvas) -> str:
        show_score_bar(canvas, self.game)
        title, line, word = self._lines()
        canvas.card_fonts = self.table.cards_pack().fonts
        wanted = ((_FOR_WHOM, title), (_WORD, word)) if word else ((_TITLE, title), (_ASK, line))
        for widget in (_TITLE, _ASK) if word else (_FOR_WHOM, _WORD):
            canvas.show(widget, None)
        for widget, text in wanted:
            canvas.show(widget, text)
        canvas.show(_GO_ON, canvas.texts["paused.go-on"])
        return "hint.paused"

    def describe(self) -> list:
        lines = [line for line in self._lines() if line] + [self.text("paused.go-on")]
        return plain(*lines) + [("seconds", str(self.game.seconds))]

    def _lines(self) -> "tuple[str, str | None, str | None]":
        """The title, what stands under it, and the word if there is one."""
        search = self.table.suggestions() if self._asked else None
        if not search:
            line = self.text("paused.ask") if self.table.offers_word() else None
        elif not search.done:
            line = "…"
        elif search.found():
            return self.text("paused.word"), None, search.found()[0]
        else:
            line = self.text("paused.no-word")
        return self.text("paused"), line, None
