"""Watches the gadget's own parts, and tells the table what is wrong with them."""

from micropython import const

from ..device.board import Board
from ..saves.autosave import Autosave
from ..ui.notices import Health
from .sounds import NO_PANEL, Sounds

_BATTERY_MS = const(20_000)
_BLINK_MS = const(500)
_LOUDEST = const(4)


class Monitor:
    def __init__(self, board: Board, autosave: Autosave, sounds: Sounds, health: Health) -> None:
        self._board = board
        self._autosave = autosave
        self._sounds = sounds
        self._health = health
        self._measure_at = 0
        self._panel_missing = False
        health.controller = board.display.wiring.controller
        self.check_saving()

    def check_saving(self) -> bool:
        """Whether there is news for the screen."""
        health, autosave = self._health, self._autosave
        before = health.cannot_save, health.flat
        health.cannot_save, health.flat = autosave.failing, autosave.stopped
        return (health.cannot_save, health.flat) != before

    def check_parts(self, now: int) -> None:
        board, health = self._board, self._health
        if now >= self._measure_at:
            self._measure_at = now + _BATTERY_MS
            board.battery.measure()
            if board.battery.flat != self._autosave.stopped:
                self._autosave.note(now)
        health.bars, health.millivolts = board.battery.bars, board.battery.millivolts
        health.address = 0 if board.display.wiring.spi else board.display.bus.address
        health.held = board.buttons.held()

    def check_panel(self, now: int, awake: bool) -> "int | None":
        """With no panel to say it on: beep, blink, and say it on USB. Returns when to redraw."""
        retry_at = self._board.display.retry_at
        missing, was_missing = retry_at is not None, self._panel_missing
        if not (missing or was_missing):
            return None
        if not was_missing:
            print("Smiltis: no panel answers at I2C address 0x3C or 0x3D. Check its four wires.")
            self._sounds.play(NO_PANEL, _LOUDEST, now)
        self._panel_missing = missing
        self._board.led.value(missing and awake and now // _BLINK_MS % 2)
        if not missing:
            return now
        return retry_at if awake else None
