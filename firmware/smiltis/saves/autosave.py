"""Loads the game and the settings, and decides when to write them."""

from micropython import const

from .. import paths
from ..device import files
from ..device.board import Board
from ..rules.evening import BLANK, Evening
from ..rules.game import TURN, Game
from ..rules.settings import Settings
from . import saved_game, saved_settings
from .stored_file import DAMAGED, StoredFile

# After a press: mostly its button has come up, and a wait for bounce and the slowest erase
# (400 ms) still end within half a second of it.
_AFTER_PRESS_MS = const(70)
_LONGEST_WAIT_MS = const(22)
# In a running turn. With the margin below and the slowest erase, a cut gives back under 5 s.
_SAND_EVERY_MS = const(4000)
_SAND_MARGIN_MS = const(500)  # no erase for the sand's sake just before time is up


class _Flash:
    """`device.files` as an object, since a joined module is no value."""

    read, write, rewrite, rename = files.read, files.write, files.rewrite, files.rename


class Autosave:
    def __init__(self, board: Board, skip_game: bool, skip_settings: bool) -> None:
        self._board = board
        self._clock = board.clock
        self._game = StoredFile(_Flash, paths.GAME, saved_game.VERSION)
        self._settings = saved_settings.copies(_Flash)
        self._game.suspect = skip_game
        for file in self._settings:
            file.suspect = skip_settings
        board.battery.measure()
        self.stopped = board.battery.flat  # the cells are dying, and have had their last write
        for file in self._settings + [self._game]:
            file.read_only = self.stopped
        self.due: int | None = None
        self.failing = False
        self.news: str | None = None  # names a text about what `load` found
        self._settings_changed = self._put_off = False
        self._write_began = self._write_ended = -1

    def load(self) -> "tuple[Settings, Game | None, Evening]":
        stored = saved_settings.load(self._settings)
        settings = stored or Settings()
        game, evening = self._game.read(
            lambda body, version: saved_game.decode(body, version, settings)
        ) or (None, BLANK)
        troubles = [file.trouble for file in self._settings if file.trouble]
        if self._game.trouble:
            self.news = "save." + self._game.trouble
        elif troubles and not stored:
            self.news = "settings." + troubles[0]
        if DAMAGED in troubles and stored:
            self.note(0, True)
        return settings, game, evening

    def note(self, when: int, settings_changed: bool = False) -> None:
        """Something worth keeping happened at this time."""
        self._settings_changed |= settings_changed
        # A press that was stamped during a write may be a whole erase older than its stamp.
        due = when if self._write_began <= when <= self._write_ended else when + _AFTER_PRESS_MS
        if self.due is None or due < self.due:
            self.due = due

    def is_due(self, now: int) -> bool:
        """A save is put off once, for a contact that may bounce or a tune that is about to end.
        In an erase, the tail of that bounce could not be told from a new tap."""
        if self.due is None or now < self.due:
            return False
        wait = 0
        if not self._put_off:
            tune = self._board.buzzer.remaining(now)
            wait = max(self._board.buttons.settling(), tune if tune <= _LONGEST_WAIT_MS else 0)
        self.due, self._put_off = now + wait, wait > 0
        return not wait

    def save(self, settings: Settings, game: "Game | None", evening: Evening) -> None:
        self._write_began = self._clock.now()
        battery = self._board.battery
        battery.measure()
        if not (self.stopped and battery.flat):
            self._write(settings, saved_game.encode(game, evening))
        self.stopped = battery.flat
        self._write_ended = self._clock.now()
        self.due = None
        if game and game.phase == TURN and game.sand_ms > _SAND_EVERY_MS + _SAND_MARGIN_MS:
            self.due = self._write_began + _SAND_EVERY_MS

    def _write(self, settings: Settings, body: bytes) -> None:
        self._board.begin_write()
        try:
            self._game.save(body)
            if self._settings_changed:
                for file in self._settings:
                    file.save(saved_settings.encode(settings))
            self.failing = self._settings_changed = False
        except OSError:
            self.failing = True  # the next save tries again
        finally:
            self._board.end_write()
