"""What is on the table: the settings, their language, and the game if there is one."""

from ..language.pack import Pack
from ..rules.buttons import UNDO
from ..rules.dealing import LEVELS
from ..rules.deck import Deck
from ..rules.evening import BLANK, Evening
from ..rules.events import CLICK
from ..rules.game import COUNTDOWN, LAST_WORD, PAUSED, READY, SUMMARY, TURN, Game
from ..rules.settings import Settings
from .word_search import Lately, Suggestions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..rules.turn import Turn

_REMATCH = "undone.rematch"


class Table:
    def __init__(
        self,
        settings: Settings,
        game: "Game | None",
        languages: "list[str]",
        open_pack: "Callable[[str], Pack]",
        fresh_seed: "Callable[[], int]",
        evening: Evening = BLANK,
        name_of: "Callable[[str], str]" = str,
    ) -> None:
        self.settings = settings
        self.game = game
        self.languages = languages
        self.name_of = name_of  # a language's, without opening its pack
        self.pack = open_pack(settings.language)
        self.is_loaded = False  # the app has read all that a game needs of that pack
        self.settings_changed = False  # since the app last looked
        self._open_pack = open_pack
        self._fresh_seed = fresh_seed
        self._won: Game | None = None  # the game before a rematch, for `undo`
        self._other_pack: Pack | None = None
        self._suggestions: Suggestions | None = None
        self._searched: Turn | None = None  # whose summary they are for; None for help
        self._lately = Lately()
        self._evening = evening  # while there is no game to hold it
        self._follow_game()  # the power may have gone between their two saves
        self._drop_outdated_game()

    @property
    def evening(self) -> Evening:
        return self.game.evening if self.game else self._evening

    def new_game(self) -> None:
        """A rematch carries on the last game's random numbers, so one seed fixes an evening."""
        game = Game(self.settings, self._new_deck())
        game.follow(self.evening, self.game)
        self._won, self.game = self.game, game

    def end_game(self) -> None:
        self._evening, self.game, self._won = self.evening, None, None

    def rewrite_evening(self, evening: Evening) -> None:
        self._evening = evening
        if self.game:
            self.game.note_change()
            self.game.evening = evening

    def pack_trouble(self) -> "str | None":
        """The name of a text that says what the gadget is doing without."""
        if self.pack.code != self.settings.language:
            return "warn.language"
        return "warn.words" if self.settings.fair and self.pack.lacks_words else None

    def change(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.settings_changed = True
        if name == "language":
            self._change_pack()
        self._drop_outdated_game()
        if self.game and self.game.phase == TURN:
            self._fit_deck(False)

    def undoable(self) -> "str | None":
        """What `undo` would take back, as the name of a text."""
        game = self.game
        assert game
        return game.undoable() or (_REMATCH if self._won and not game.under_way else None)

    def press(self, button: str) -> str:
        """A press for the game."""
        game = self.game
        assert game is not None
        if game.phase == TURN:  # its deck was fitted on the way in, or by `change`
            return game.press(button)
        if button == UNDO and game.phase == READY and self.undoable() == _REMATCH:
            assert self._won
            self.game, self._won = self._won, None
            self.game.pass_time(0, game.now)
            return CLICK
        self._fit_deck(False)
        if game.phase == SUMMARY:
            self._won = None  # no `undo` leads back to the first `ready` any more
        teams, was_over = len(game.teams), game.is_over
        event = game.press(button)
        if len(game.teams) != teams:  # a team's joining was taken back
            self.change("teams", len(game.teams))
        if was_over:
            self._follow_game()
        return event

    def pass_time(self, ms: int, now: int) -> "str | None":
        game = self.game
        if game is None:
            return None
        if game.phase == COUNTDOWN and ms >= game.countdown_ms:
            self._fit_deck(True)
        return game.pass_time(ms, now)

    def prepare(self) -> None:
        if self.game:
            self.game.prepare()

    def cards_pack(self) -> Pack:
        """The pack of the cards on the table. A turn keeps its own through a change of language."""
        game = self.game
        if not game or game.between_turns or game.deck.language == self.pack.code:
            self._close_other_pack()
            return self.pack
        if not self._other_pack:
            self._other_pack = self._open_pack(game.deck.language)
        return self._other_pack

    def suggestions(self) -> "Suggestions | None":
        """The search for words that fit the cards: once the sand has run out on them, or in a
        pause for a team that has asked."""
        game = self.game
        if game is None:
            return None
        if game.phase == PAUSED and self._searched is None:
            return self._suggestions
        if not (game.phase in (LAST_WORD, SUMMARY) and game.turn.rows):
            return None
        search = self._suggestions
        if not (search and self._searched is game.turn and search.rows == game.turn.rows):
            self._search(game.turn)
        return self._suggestions

    def offers_word(self) -> bool:
        """Whether the team in the turn may ask for a word."""
        game = self.game
        easy = game and game.turn.rows and self.settings.levels[game.team] == LEVELS[0]
        return bool(easy and self.settings.fair and self.cards_pack().words)

    def ask_for_word(self) -> None:
        self._search(None)

    def _search(self, turn: "Turn | None") -> None:
        """For this turn's summary, or else for help. What the last search showed is not shown
        again soon, but a summary keeps its words through `undo`."""
        assert self.game
        if self._suggestions and (turn is None or turn is not self._searched):
            for word in self._suggestions.found()[: None if self._searched else 1]:
                self._lately.add(word)
        pack, self._searched, self._suggestions = self.cards_pack(), turn, None
        if pack.words:
            self._suggestions = Suggestions(pack, self.game, self._lately, turn is None)

    def _change_pack(self) -> None:
        """The pack of a turn under way stays open: the heap may have no gaps to load it again."""
        game, old, code = self.game, self.pack, self.settings.language
        self._suggestions = None
        if game:
            game.deck.words = None  # their file may be closed here; `_fit_deck` gives others
        in_turn = game and not game.between_turns
        if in_turn and self._other_pack and self._other_pack.code == code:
            self.pack, self._other_pack = self._other_pack, None
            old.close()
            return
        if game and in_turn and game.deck.language == old.code != code:
            self._close_other_pack()
            self._other_pack = old
            old.texts.forget()
        else:
            old.close()
        self.pack = self._open_pack(code)
        self.is_loaded = bool(self._other_pack)  # two packs are read only as far as they are used

    def _fit_deck(self, turn_begins: bool) -> None:
        """A turn begins with the language's own deck, and deals by the words of its deck."""
        game = self.game
        assert game
        if turn_begins and not (game.deck.stacked or _is_of(game.deck, self.pack)):
            game.deck = self._new_deck()
        deck, pack = game.deck, self.cards_pack()
        fair = self.settings.fair and not deck.stacked and _is_of(deck, pack)
        deck.words = pack.words if fair else None
        deck.level = self.settings.levels[game.team]

    def _close_other_pack(self) -> None:
        if self._other_pack:
            self._other_pack.close()
            self._suggestions = None
            self._other_pack = None

    def _new_deck(self) -> Deck:
        pack = self.pack
        deck = Deck(pack.code, pack.alphabet, pack.cards, 0 if self.game else self._fresh_seed())
        if self.game:
            deck.random_state = self.game.deck.random_state
        return deck

    def _differences(self) -> "list[tuple[str, object]]":
        """The teams and the board of the game, as far as the settings now name others."""
        terms = self.game.fixed_settings() if self.game else ()
        return [term for term in terms if getattr(self.settings, term[0]) != term[1]]

    def _follow_game(self) -> None:
        """The menu shows the game under way, also once `undo` has taken back its win."""
        if self.game and self.game.under_way:
            for name, value in self._differences():
                setattr(self.settings, name, value)
                self.settings_changed = True

    def _drop_outdated_game(self) -> None:
        """A game that nobody has played in yet gives way to new teams or a new board."""
        game = self.game
        if game and game.phase == READY and not game.under_way and self._differences():
            self.end_game()


def _is_of(deck: Deck, pack: Pack) -> bool:
    return deck.language == pack.code and deck.alphabet == pack.alphabet
