"""The pause, with the cards hidden. Here a word is disputed, and an easy team asks for one."""

from ...language.font import LARGE, MEDIUM, SMALL
from ...rules.buttons import BONUS, DEAL, ERROR, LEFT, MENU, RIGHT
from ...rules.events import CLICK
from ...table.word_help import Help
from ..context import Context
from ..draw.canvas import Canvas
from ..draw.lettering import CENTRE
from ..screen import GameScreen, describe_button
from ..widgets.labels import HEADING, PLAIN, Label, Word
from ..widgets.score_bar import show_score_bar
from .question import Question
from .review import Review

_TITLE = Label((0, 16, 128, 15), HEADING, CENTRE)
_LINES = (Label((0, 32, 128, 10), PLAIN, CENTRE), Label((0, 43, 128, 10), PLAIN, CENTRE))
_WORD = Word((0, 16, 128, 37), (LARGE, MEDIUM, SMALL), CENTRE)


class Paused(GameScreen):
    name = "paused"

    def __init__(self, ui: Context) -> None:
        super().__init__(ui)
        self._given: list[str] = []  # words, since the last press of another button

    def press(self, button: str) -> str:
        self.search = None
        if button != BONUS:
            self._given = []
        if button == LEFT:
            self.ui.open(Question(self.ui, "ask.restart", self.game.restart_turn))
        elif button == RIGHT:
            self.ui.open_menu()
        elif button == DEAL:
            self.ui.open(Review(self.ui))
        elif button == BONUS and self.table.offers_word():
            table = self.table
            pack, own = table.cards_pack(), table.own_words()
            self.search = Help(pack, own, self.game, table.lately, self._given)
        else:
            return self.play(button)
        return CLICK

    def draw(self, canvas: Canvas) -> None:
        show_score_bar(canvas, self.game)
        if self._word():
            canvas.show(_WORD, self._word())
            return
        canvas.show(_TITLE, self.text("paused"))
        for label, line in zip(_LINES, self._lines()):
            canvas.show(label, line or None)

    def hint(self) -> str:
        if self._word():
            return self.text("paused.go-on") + "  " + self.text("hint.word")
        lines = self._lines()
        unsaid = [line for line in self._offers() if line not in lines]
        return "  ".join(unsaid + [self.text("hint.paused"), self.text("hint.paused-more")])

    def describe(self) -> dict:
        buttons, lines, search = [describe_button(MENU, "resume")], [], self.search
        if self.game.turn.reviewed():
            buttons.append(describe_button(DEAL, "dispute"))
        if self.table.offers_word():
            buttons.append(describe_button(BONUS, "another-word" if search else "suggest"))
            is_lacking = search and search.done and not search.word
            lines.append(self.text("paused.no-word" if is_lacking else "paused.look-away"))
        buttons += [describe_button(ERROR, "mistake")] + self.describe_undo()
        buttons += [describe_button(LEFT, "start-again"), describe_button(RIGHT, "menu")]
        words = {"title": self.text("paused"), "lines": lines, "word": self._word()}
        return words | {"buttons": buttons} | self.describe_turn()

    def _word(self) -> "str | None":
        return self.search.word if self.search else None

    def _offers(self) -> "list[str]":
        review = self.text("paused.review") if self.game.turn.reviewed() else ""
        return [self.text("paused.go-on"), review]

    def _lines(self) -> "list[str]":
        """The two under the title."""
        if self.ui.health.flat:
            return ["" if self.ui.health.cannot_save else self.text("paused.saved"), ""]
        if self.search and not self.search.word:
            return [self.text("paused.no-word") if self.search.done else "…", ""]
        if self.table.offers_word() and not self.search:
            return [self.text("paused.ask"), self.text("paused.look-away")]
        return self._offers()
