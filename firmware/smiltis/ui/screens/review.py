"""A page for each guessed word of the turn, to settle a dispute. After the turn it also shows what
could have been said."""

from ...language.font import SMALL
from ...rules.buttons import ERROR, MENU, STEP, UNDO
from ...rules.events import CLICK, MISTAKE, Refusal
from ...rules.game import SUMMARY
from ...rules.turn import ALL_THREE, PASSWORDS
from ...table.word_search import WordSearch
from ..context import Context
from ..draw.canvas import Canvas, Widget
from ..draw.lettering import CENTRE, END
from ..screen import GameScreen, describe_button, signed
from ..widgets import cards
from ..widgets.labels import BOTTOM_LINE, HEADING, PLAIN, Label, Word

_MOST_CARDS = 6  # side by side


class _Cards(Widget):
    """Shows (alphabet, cards, mode, the text in place of no cards, struck)."""

    def paint(self, canvas: Canvas, value: tuple) -> None:
        alphabet, row, mode, text, struck = value
        has_joker, pitch = mode == PASSWORDS, cards.APART if mode == ALL_THREE else cards.PITCH
        count = len(row) + has_joker
        left = (self.width - (count - 1) * pitch - cards.WIDTH) // 2
        if not row:
            left, _, _, _ = canvas.fit(text, (0, self.y, self.width, cards.FACE), HEADING, CENTRE)
        elif count > _MOST_CARDS:
            font, places = cards.fitted(canvas.card_fonts, alphabet, row, self.width - 4)
            left = (self.width - font.span(places)) // 2
            canvas.stamp(font, places, left, self.y + (cards.FACE - font.height) // 2, False)
        else:
            if has_joker:
                cards.paint_joker(canvas, left)
            for place, card in enumerate(row, has_joker):
                cards.paint_frame(canvas, left + place * pitch)
                cards.paint_letter(canvas, alphabet, card, left + place * pitch)
        if struck:
            start, middle = max(0, left - 5), self.y + cards.FACE // 2
            canvas.fill((start, middle - 1, self.width - start, middle + 3), 0)
            canvas.fill((start, middle, self.width - start, middle + 2), 1)


_COUNT = Label((0, 2, 40, 10), PLAIN)
_STATE = Label((40, 2, 62, 10), PLAIN, CENTRE)
_SCORE = Label((102, 0, 18, 15), HEADING, END)
_STAR = Label((120, 0, 8, 15), PLAIN, END)
_CARDS = _Cards(0, cards.TOP, 128, cards.FACE)
_WORDS = Word(BOTTOM_LINE, (SMALL,), CENTRE)


class Review(GameScreen):
    name = "review"
    repeats = True

    def __init__(self, ui: Context) -> None:
        """Raises `Refusal` if it would have no page."""
        super().__init__(ui)
        turn = self.game.turn
        self._is_over = self.game.phase == SUMMARY
        # A page is a word's number. One more is for the last cards.
        self._first = turn.guessed - len(turn.reviewed())
        self._last = turn.guessed - (0 if self._is_over and turn.unguessed_cards() else 1)
        if self._last < self._first:
            raise Refusal("no.review")
        self._found: dict[int, list[str]] = {}  # by page
        self._counts: dict[bytes, int] = {}  # of the words that fit, by their cards
        self._number: int = max(self._first, turn.guessed - 1)
        self._turn_to(self._number)

    def press(self, button: str) -> str:
        if button in STEP:
            if not self._first <= self._number + STEP[button] <= self._last:
                raise Refusal("no.further")
            self._turn_to(self._number + STEP[button])
            return CLICK
        if button == ERROR and self._is_word():
            self.game.strike(self._number)
        elif button not in (UNDO, MENU):
            raise Refusal("no.use")
        self.ui.close_menus()
        return MISTAKE if button == ERROR else CLICK

    def draw(self, canvas: Canvas) -> None:
        turn, number = self.game.turn, self._number
        canvas.show(_COUNT, "◀{}/{}▶".format(*self._place()))
        canvas.show(_STATE, self._state())
        if self._is_word():
            canvas.show(_SCORE, signed(turn.scored(number)))
            canvas.show(_STAR, "★" if turn.bonuses >> number & 1 else None)
        row = self.cards()
        text = "" if row else self.text("review.word").format(number + 1)
        canvas.show(_CARDS, (self.game.deck.alphabet, row, turn.mode, text, self._is_struck()))

    def bottom_line(self, canvas: Canvas) -> "str | None":
        """Words are in the deck's font, and so have a widget of their own."""
        words = canvas.wrap_in(canvas.card_fonts[SMALL], ", ".join(self._words()), _WORDS.width)
        pages = [(line.rstrip(","), True) for line in words if line]
        pages += [(line, False) for line in self._remarks() + canvas.pages(self.hint())]
        line, are_words = self.current(pages)
        if not are_words:
            return line
        canvas.show(_WORDS, line)
        return None

    def cards(self) -> bytes:
        turn = self.game.turn
        return turn.words[self._number].cards if self._is_word() else turn.unguessed_cards()

    def describe(self) -> dict:
        return {
            "title": self.text("menu.review"),
            "lines": self._remarks(),
            "buttons": [describe_button(UNDO, "close")],
            "words": describe_words(self),
            "open": self._number + 1,
            "fitting": self._words(),
        }

    def taps(self) -> dict:
        def strike(number: int) -> str:
            self._turn_to(number)
            return self.press(ERROR)

        pages = range(self._first, self._last + 1)
        taps: dict = {f"word {at + 1}": lambda at=at: self._turn_to(at) for at in pages}
        return taps | {f"strike {at + 1}": lambda at=at: strike(at) for at in pages}

    def _turn_to(self, number: int) -> None:
        search = self.search
        if search and search.done:
            self._found[self._number] = search.words
            self._counts.setdefault(self.cards(), search.count)
        self._number, self.search = number, None
        game, pack, row = self.game, self.table.cards_pack(), self.cards()
        if self._is_over and row and pack.words and number not in self._found:
            mode = game.turn.mode
            counts = mode == PASSWORDS and row not in self._counts
            lately, own = self.table.lately, self.table.own_words()
            self.search = WordSearch(pack, game.deck, mode, row, lately, counts, own)

    def _place(self) -> "tuple[int, int]":
        return self._number - self._first + 1, self._last - self._first + 1

    def _is_word(self) -> bool:
        return self._number < self.game.turn.guessed

    def _is_struck(self) -> bool:
        return bool(self.game.turn.struck >> self._number & 1)

    def _state(self) -> str:
        if not self._is_word():
            return self.text("review.unguessed")
        return self.text("review.struck" if self._is_struck() else "review.strike")

    def _words(self) -> "list[str]":
        return self.search.words if self.search else self._found.get(self._number, [])

    def _remarks(self) -> "list[str]":
        """On the words that fitted."""
        search = self.search
        if search and not search.done:
            return [] if search.words else ["…"]
        if not self._words():
            return [self.text("paused.no-word")] if search or self._number in self._found else []
        count = self._counts.get(self.cards(), search and search.count)
        return [self.text("review.count").format(max(count or 0, len(self._words())))] * (
            self.game.turn.mode == PASSWORDS
        )


def describe_words(screen: GameScreen) -> list:
    """The review's pages as a list. `strike` is the tap that strikes a word, if any does."""
    game, turn = screen.game, screen.game.turn

    def page(number: int, row: bytes, state: str) -> dict:
        return {
            "number": number + 1,
            "label": screen.text("review.word").format(number + 1),
            "cards": cards.describe_cards(game.deck.alphabet, row),
            "state": screen.text(state) if state else "",
            "tap": f"word {number + 1}",
        }

    pages = []
    for number in turn.reviewed():
        struck = bool(turn.struck >> number & 1)
        pages.append(
            page(number, turn.words[number].cards, "review.struck" if struck else "")
            | {"points": turn.scored(number), "bonus": bool(turn.bonuses >> number & 1)}
            | {"struck": struck, "strike": None if struck else f"strike {number + 1}"}
        )
    if game.phase == SUMMARY and turn.unguessed_cards():
        pages.append(page(turn.guessed, turn.unguessed_cards(), "review.unguessed"))
    return pages
