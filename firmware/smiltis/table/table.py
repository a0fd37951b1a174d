"""The settings and the game, if there is one, kept in step with each other."""

from ..language.own_words import OwnWords
from ..language.pack import Pack
from ..rules import by_hand
from ..rules.buttons import UNDO
from ..rules.dealing import LEVELS
from ..rules.deck import Deck
from ..rules.evening import Evening
from ..rules.events import CLICK
from ..rules.game import COUNTDOWN, READY, SUMMARY, TURN, Game
from ..rules.race import time_and_level
from ..rules.settings import FIXED_IN_A_GAME, Settings
from .languages import Languages
from .own_list import OwnList
from .word_search import Lately

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_REMATCH = "rematch"


class Table:
    def __init__(
        self,
        settings: Settings,
        game: "Game | None",
        evening: Evening,
        fresh_seed: "Callable[[], int]",
    ) -> None:
        self.settings = settings
        self.game = game
        self.languages = Languages(settings.language)
        self.pack = self.languages.pack
        self.own_list = OwnList()
        self.lately = Lately()
        self.settings_changed = False  # since the app last looked
        self._fresh_seed = fresh_seed
        self._won: Game | None = None  # the game before a rematch, for `undo`
        self._evening = evening  # while there is no game to hold it
        self._follow_game()  # the power may have gone between their two saves

    @property
    def evening(self) -> Evening:
        return self.game.evening if self.game else self._evening

    def new_game(self) -> None:
        """A rematch carries on the last game's random numbers, so one seed fixes an evening."""
        game = Game(self.settings, self._new_deck())
        game.evening = self.evening
        if self.game:
            game.follow(self.game)
        self._won, self.game = self.game, game

    def end_game(self) -> None:
        self._evening, self.game, self._won = self.evening, None, None

    def set_evening(self, evening: Evening) -> None:
        self._evening = evening
        if self.game:
            by_hand.set_evening(self.game, evening)

    def record_terms(self) -> tuple:
        """Those of the record that is being played for, or would be."""
        if self.game:
            return self.game.terms
        return (self.settings.length,) + time_and_level(self.settings, 0)

    def change(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.settings_changed = True
        game = self.game
        if name == "language":
            self.languages.change(str(value), self._language_of_cards())
            self.pack = self.languages.pack
        if game and name in FIXED_IN_A_GAME and game.phase == READY and not game.under_way:
            by_hand.set_up_again(game)
        if name == "own_words":
            self.own_words()  # which lets go of them if they are off
        if game and not game.between_turns:
            self._prepare_deck(game)

    def add_team(self) -> None:
        assert self.game
        self.settings.forget_teams_after(len(self.game.teams))
        by_hand.join(self.game)
        self._follow_game()

    def undoable(self) -> "str | None":
        """What `undo` would take back, such as "point"."""
        game = self.game
        assert game
        return game.undoable() or (_REMATCH if self._won and not game.under_way else None)

    def press(self, button: str) -> str:
        """A press for the game."""
        game = self.game
        assert game is not None
        if game.phase == TURN:  # its deck was prepared on the way in
            return game.press(button)
        if button == UNDO and game.phase == READY and self.undoable() == _REMATCH:
            assert self._won
            self.game, self._won = self._won, None
            self.game.pass_time(0, game.now)
            return CLICK
        self._prepare_deck(game)
        if game.phase == SUMMARY:
            self._won = None  # no `undo` leads back to the first `ready` any more
        event = game.press(button)
        if button == UNDO:
            self._follow_game()
        return event

    def pass_time(self, ms: int, now: int) -> "str | None":
        game = self.game
        if game is None:
            return None
        if game.phase == COUNTDOWN and ms >= game.countdown_ms:  # a turn begins
            self.settings_changed |= self.settings.forget_teams_after(len(game.teams))
            if not (game.deck.stacked or _is_of(game.deck, self.pack)):
                game.deck = self._new_deck()
            self._prepare_deck(game)
        return game.pass_time(ms, now)

    def cards_pack(self) -> Pack:
        """The pack of the cards on the table. A turn keeps its own through a change of language."""
        return self.languages.pack_for(self._language_of_cards())

    def own_words(self) -> "OwnWords | None":
        """If they are switched on, and of the cards' language."""
        return self.own_list.words_in(self.cards_pack(), self.settings.own_words)

    def offers_word(self) -> bool:
        """Whether the team in the turn may ask for a word."""
        game = self.game
        easy = game and game.turn.rows and self.settings.levels[game.team] == LEVELS[0]
        return bool(easy and self.settings.fair and self.cards_pack().words)

    def _language_of_cards(self) -> "str | None":
        game = self.game
        return game.deck.language if game and not game.between_turns else None

    def _prepare_deck(self, game: Game) -> None:
        """For fair dealing it needs its language's words, and the team's level."""
        deck, pack = game.deck, self.cards_pack()
        fair = self.settings.fair and not deck.stacked and _is_of(deck, pack)
        deck.words = pack.words if fair else None
        deck.own = self.own_words() if fair else None
        deck.level = self.settings.levels[game.team]

    def _new_deck(self) -> Deck:
        pack = self.pack
        deck = Deck(pack.code, pack.alphabet, pack.cards, 0 if self.game else self._fresh_seed())
        if self.game:
            deck.random_state, deck.own_turns = self.game.deck.state()[-2:]
        return deck

    def _follow_game(self) -> None:
        """The settings show the teams and the board of a game that is not over."""
        game = self.game
        for name in FIXED_IN_A_GAME if game and not game.is_over else ():
            value = getattr(game, name)
            value = len(value) if name == "teams" else value
            if value != getattr(self.settings, name):
                setattr(self.settings, name, value)
                self.settings_changed = True


def _is_of(deck: Deck, pack: Pack) -> bool:
    return deck.language == pack.code and deck.alphabet == pack.alphabet
