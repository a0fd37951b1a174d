"""Starts the app, and starts it again from its save if it ever crashes."""

import gc

from micropython import const

from ..device.board import Board
from ..language.sections import PackError
from ..rules.buttons import MENU, OK
from ..saves import crash_log
from ..ui.screens.self_test import SelfTest
from .loop import App
from .no_pack import NoPack

USB_WINDOW_MS = 10_000
_HEALTHY_MS = const(3000)  # an app that ran this long did not crash for what it loaded
_TRIES = const(3)
_LAST_RESORT_MS = const(5000)


class Supervisor:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.app: App | None = None
        self._step = self._start  # what runs while there is no app
        self._crashes = 0  # in a row, each soon after a start and before any press
        self._start_at = 0
        held = board.buttons.held()
        self._self_test = OK in held
        if MENU in held:
            print("Smiltis: starting in 10 s. Ctrl-C stops it.")
            self._start_at = USB_WINDOW_MS

    def run(self) -> None:
        try:
            while True:
                self.cycle()
        finally:
            self._board.buzzer.stop()  # Ctrl-C may come in mid-note

    def cycle(self) -> None:
        """One step and one sleep. Until the app runs, the sleep leaves USB alive."""
        try:
            wait = self._step() if self.app is None else self.app.step()
        except Exception as error:
            wait = 0
            self._recover(error)
        self._board.rest(wait, self.app is None)

    def _start(self) -> int:
        board = self._board
        wait = self._start_at - board.clock.now()
        board.led.value(wait > 0)
        if wait <= 0:
            self._start_app()
        while board.buttons.waiting():
            board.buttons.take()  # pressed at a screen that was not there
        return max(0, wait)

    def _start_app(self) -> None:
        board, crashes = self._board, self._crashes
        try:
            self.app = App(board, skip_game=crashes >= _TRIES, skip_settings=crashes >= 2 * _TRIES)
        except PackError:
            self._step = NoPack(board).step
            return
        if self._self_test:
            self._self_test = False
            self.app.ui.open(SelfTest(self.app.ui))

    def _recover(self, error: Exception) -> None:
        """After a few crashes at the very start, do without the game; then without the settings."""
        board = self._board
        touched = self.app and self.app.touched
        self.app, self._step = None, self._start
        board.buzzer.stop()
        gc.collect()
        if board.battery.flat:
            print("Smiltis: crashed with flat cells, so nothing is logged:", repr(error))
        else:
            board.begin_write()
            try:
                crash_log.add(error)
            except MemoryError:
                pass  # the game matters more than its log
            board.end_write()
        now = board.clock.now()
        self._crashes = 0 if touched or now - self._start_at > _HEALTHY_MS else self._crashes + 1
        self._start_at = now + (_LAST_RESORT_MS if self._crashes >= 3 * _TRIES else 0)
