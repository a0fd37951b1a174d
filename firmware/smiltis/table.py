"""What is on the table: the settings, their language, and the game if there is one."""

from .language.pack import Pack
from .rules.buttons import OK
from .rules.deck import Deck
from .rules.game import LAST_WORD, READY, SUMMARY, Game
from .rules.settings import Settings
from .suggestions import Suggestions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Table:
    def __init__(
        self,
        settings: Settings,
        game: "Game | None",
        languages: "list[str]",
        open_pack: "Callable[[str], Pack]",
        fresh_seed: "Callable[[], int]",
    ) -> None:
        self.settings = settings
        self.game = game
        self.languages = languages
        self.pack = open_pack(settings.language)
        self.settings_changed = False  # since the app last looked
        self._open_pack = open_pack
        self._fresh_seed = fresh_seed
        self._suggestions: Suggestions | None = None
        self._drop_outdated_game()

    def new_game(self) -> None:
        """A rematch carries on the last game's random numbers, so one seed fixes an evening."""
        self.game = Game(self.settings, self._new_deck())

    def pack_trouble(self) -> "str | None":
        """The name of a text that says what the gadget is doing without."""
        if self.pack.code != self.settings.language:
            return "warn.language"
        return "warn.words" if self.settings.fair and not self.pack.words else None

    def change(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.settings_changed = True
        if name == "language":
            self._suggestions = None
            self.pack.close()
            self.pack = self._open_pack(self.settings.language)
        self._drop_outdated_game()

    def press(self, button: str) -> str:
        """A press for the game. After a change of language, the next turn has the new deck."""
        game, pack = self.game, self.pack
        assert game
        if game.phase == READY and button == OK and not (game.deck.stacked or self._has_own_deck()):
            game.deck = self._new_deck()
        deck = game.deck
        if not self.settings.fair:
            deck.words = None
        elif deck.words is not pack.words:
            deck.words = pack.words if not deck.stacked and self._has_own_deck() else None
        return game.press(button)

    def suggestions(self) -> "Suggestions | None":
        """The search for words that fit the cards, once the sand has run out on them."""
        game, words = self.game, self.pack.words
        if not (game and words and game.phase in (LAST_WORD, SUMMARY) and game.turn.rows):
            self._suggestions = None
        elif not (self._suggestions and self._suggestions.rows == game.turn.rows):
            self._suggestions = Suggestions(self.pack, game)
        return self._suggestions

    def _has_own_deck(self) -> bool:
        assert self.game
        deck = self.game.deck
        return deck.language == self.pack.code and deck.alphabet == self.pack.alphabet

    def _new_deck(self) -> Deck:
        pack = self.pack
        deck = Deck(pack.code, pack.alphabet, pack.cards, 0 if self.game else self._fresh_seed())
        if self.game:
            deck.random_state = self.game.deck.random_state
        return deck

    def _drop_outdated_game(self) -> None:
        """A game that nobody has played in yet gives way to new teams or a new board."""
        game, settings = self.game, self.settings
        if game and game.phase == READY and not game.under_way:
            wanted = (settings.teams, settings.length, settings.pattern, settings.printed)
            if (len(game.teams), game.length, game.pattern, game.printed) != wanted:
                self.game = None
