"""After a turn: its points and mistakes as spaces, and the move. They can be corrected."""

from ...language.font import LARGE, MEDIUM, SCORE, SMALL
from ...rules.turn import move_of
from ..draw.canvas import END, Canvas, Widget
from ..screen import BONUS_HINTS, GameScreen, plain, signed
from ..widgets.labels import HEADING, PLAIN, Label
from ..widgets.track import PAWNS

_TEAM = Label((0, 0, 88, 15), HEADING)
_UNIT = Label((88, 4, 40, 10), PLAIN, END)
_COUNTS = [Label((0, top, 62, 10), PLAIN) for top in (17, 29)]
_SPACES = [Label((62, top, 33, 10), PLAIN) for top in (17, 29)]
_MOVE = Label((95, 16, 33, 25), (LARGE, SCORE, MEDIUM, SMALL), END)


class _Words(Widget):
    """Shows (heading, words). The words are in the deck's language, and so in its font."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        heading, words = value
        _, _, right, _ = canvas.write(canvas.fonts[SMALL], heading, 0, self.y)
        left, font = right + 4 if heading else 0, canvas.card_fonts[SMALL]
        if left + font.width(words) > self.width:
            words = canvas.shorten(font, words, self.width - left)
        canvas.write(font, words, left, self.y)


_WORDS = _Words(0, 42, 128, 10)


class Summary(GameScreen):
    name = "summary"

    def draw(self, canvas: Canvas) -> str:
        turn, texts = self.game.turn, canvas.texts
        canvas.show(_TEAM, self._heading())
        sums = (
            ("summary.scored", turn.points, move_of(turn.points, 0)),
            ("summary.mistakes", turn.errors, move_of(0, turn.errors)),
        )
        for row, (name, count, spaces) in enumerate(sums):
            if canvas.is_new(name, count):
                canvas.show(_COUNTS[row], texts[name].format(count))
                canvas.show(_SPACES[row], "→ " + signed(spaces) if turn.mode else None)
        if turn.mode:
            canvas.show(_UNIT, texts["summary.spaces"])
            canvas.show(_MOVE, signed(turn.move))
        words = self._words()
        if canvas.is_new("words", words):
            canvas.card_fonts = self.table.cards_pack().fonts
            self._word_pages = self._paged(canvas, words)
        canvas.show(_WORDS, self.in_turn(self._word_pages))
        return "hint.summary"

    def hint_text(self, hint: str) -> str:
        text = self.text(hint) + "  " + self.text("hint.correct")
        return self.without("  ".join(self._bonus() + [text]), self.idle_buttons())

    def describe(self) -> list:
        game, words = self.game, self._words()
        phrases = plain(self.team_name()) + self.describe_score()
        if game.turn.mode:
            phrases.append(("move", str(game.turn.move)))
        if game.would_win(game.turn):
            phrases += plain(self.text("summary.wins"))
        elif not game.printed:
            phrases.append(("space", str(game.destination)))
        if words:
            phrases += plain(
                self.text("summary.words").format(", ".join(words)), self._fitted().rstrip(":")
            )
        return phrases + plain(*self._bonus())

    def _heading(self) -> str:
        game = self.game
        if game.printed:
            return self.team_name()
        if game.would_win(game.turn):
            return PAWNS[game.team] + " " + self.text("summary.wins")
        return f"{PAWNS[game.team]} {game.teams[game.team].position} → {game.destination}"

    def _bonus(self) -> "list[str]":
        bonus = self.game.turn.bonus
        return [self.text(BONUS_HINTS[bonus])] if bonus else []

    def _words(self) -> "list[str]":
        search = self.table.suggestions()
        return search.found() if search and search.done else []

    def _fitted(self) -> str:
        search = self.table.suggestions()
        return self.text("summary.fitted").format(search.count if search else 0)

    def _paged(self, canvas: Canvas, words: "list[str]") -> list:
        """Each page has the heading, unless one word alone leaves no room for it."""
        font, heading = canvas.card_fonts[SMALL], self._fitted()
        room = _WORDS.width - canvas.fonts[SMALL].width(heading) - 4
        pages: list = []
        for line in canvas.wrap_in(font, ", ".join(words), room) if words else ():
            pages.append((heading if font.width(line) <= room else "", line.rstrip(",")))
        return pages or [None]
