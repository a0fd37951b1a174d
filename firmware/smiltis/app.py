"""The loop: a press or a deadline comes in; then rules, drawing, sound and saving."""

from . import shelf
from .device import display
from .device.board import Board
from .device.entropy import fresh_seed
from .rules import events
from .rules.doubles import Doubles
from .rules.game import TURN
from .saves.keeper import Keeper
from .sounds import NO_PANEL, Sounds
from .table import Table
from .ui.canvas import Canvas
from .ui.navigator import Navigator

DIM_MS = 60_000
OFF_MS = 300_000
_FLASH_MS = 200
_FLASHES_MS = 5 * _FLASH_MS  # three inverted spells
_BATTERY_MS = 20_000
_LOUDEST = 4


class App:
    def __init__(self, board: Board, distrust: int = 0) -> None:
        self._board = board
        self._keeper = Keeper(board, distrust)
        settings, game = self._keeper.load()
        self.table = Table(settings, game, shelf.languages(), shelf.open_pack, fresh_seed)
        self._canvas = Canvas(board.display.frame)
        self.ui = Navigator(self.table, self._canvas, self._keeper.news)
        self._sounds = Sounds(board.buzzer)
        self._doubles = Doubles()
        self.last_press: tuple[str, int, str] | None = None  # button, time, and what came of it
        self.touched = False
        self._unsounded: str | None = None
        self._now = board.clock.now()  # how far the game has got; presses catch up in order
        self._active = self._now  # when the table last did something
        self._redraw_at = self._measure_at = self._now
        self._panel_missing = self._untidy = False
        self.ui.health.flat = self._keeper.stopped

    def step(self) -> int:
        """Do all that is due. Returns the milliseconds until more will be."""
        board, keeper = self._board, self._keeper
        if board.buttons.waiting():
            self._take_presses()
        now = board.clock.now()
        board.buzzer.step(now)
        if now >= self._redraw_at:
            self._pass_time(now)
            self._redraw(now)
        if self._unsounded:  # a press's sound waits for its pixels
            self._sound(self._unsounded)
            self._unsounded = None
        if keeper.is_due(now):
            self._pass_time(now)
            before = keeper.failing, keeper.stopped
            keeper.save(self.table.settings, self.table.game)
            self._untidy = True
            if (keeper.failing, keeper.stopped) != before:
                self.ui.health.flat = keeper.stopped
                self._redraw_at = now
        if self._untidy and board.buzzer.due is None:  # these take long enough to hold a note
            self._untidy = False
            keeper.tidy(self.table.game)
            if self.table.game and not board.buttons.waiting():
                self.table.game.prepare()
        search = self.table.suggestions()
        if search and not search.done:
            search.step()
            if search.done:
                self._redraw_at = now
            return 0
        due = self._redraw_at
        for other in (keeper.due, board.buzzer.due):
            if other is not None and other < due:
                due = other
        return due - board.clock.now()

    def _take_presses(self) -> None:
        """Act on all that wait, each at the time of its edge, and show the result at once."""
        buttons = self._board.buttons
        self.touched = waiting = True
        while waiting:
            button, ticks = buttons.take()
            self._pass_time(self._board.clock.at(ticks))
            now = self._now
            self.last_press = (button, now, self._press(button))
            self._active = now
            waiting = buttons.waiting()
        self._redraw(now)

    def _press(self, button: str) -> str:
        now, table = self._now, self.table
        if self._doubles.is_double(button, now, None if self.ui.overlays else table.game):
            return events.DOUBLE
        if now - self._active >= OFF_MS:
            return events.WAKE
        event = self.ui.press(button, now)
        self._unsounded = event
        if event != events.REFUSED:
            self._keeper.note(now, table.settings_changed)
            table.settings_changed = False
        return event

    def _pass_time(self, now: int) -> None:
        elapsed, game = now - self._now, self.table.game
        if elapsed <= 0:
            return
        self._now = now
        if game and game.phase == TURN:
            self._active = now
            ends = now - elapsed + game.sand_ms
            event = game.pass_time(elapsed)
            if event:
                self._sound(event)
            if event == events.TIME_UP:
                self._doubles.time_up = self._active = ends
                self._keeper.note(ends)

    def _sound(self, event: str) -> None:
        settings = self.table.settings
        volume = settings.volume if settings.sound or self.ui.screen.overrides_mute else 0
        self._sounds.play(event, volume, self._board.clock.now())

    def _redraw(self, now: int) -> None:
        """The pixels come first, and all else after them."""
        ui, idle, wait = self.ui, now - self._active, OFF_MS
        if idle < OFF_MS:
            if ui.screen.shows_health:
                self._check_health(now)
            wait = ui.draw(now)
        self._board.display.send(self._canvas.changed)
        self._redraw_at = now + min(wait, self._set_light(now, idle))
        if self._board.display.retry_at is not None or self._panel_missing:
            self._report_panel(now, idle < OFF_MS)

    def _set_light(self, now: int, idle: int) -> int:
        """Dim, flash or invert the panel. Returns how long it stays so."""
        light, wait = self._light(idle)
        inverted, flashing = self.ui.screen.inverted, now - self._doubles.time_up
        if flashing < _FLASHES_MS:
            wait = min(wait, _FLASH_MS - flashing % _FLASH_MS)
            inverted = inverted or flashing // _FLASH_MS % 2 == 0
        self._board.display.keep(self.table.settings.panel, light, inverted, now)
        return wait

    def _light(self, idle: int) -> "tuple[int, int]":
        """The panel's light after this long without a press, and how long it stays so."""
        if idle < DIM_MS:
            return self.table.settings.brightness, DIM_MS - idle
        if idle < OFF_MS:
            return display.DIM, OFF_MS - idle
        return display.OFF, OFF_MS

    def _check_health(self, now: int) -> None:
        ui, board = self.ui, self._board
        if now >= self._measure_at:
            self._measure_at = now + _BATTERY_MS
            board.battery.measure()
            if board.battery.flat != self._keeper.stopped:
                self._keeper.note(now)
        health = ui.health
        health.bars, health.millivolts = board.battery.bars, board.battery.millivolts
        health.address = board.display.bus.address
        health.held = board.buttons.held()
        health.cannot_save = self._keeper.failing

    def _report_panel(self, now: int, awake: bool) -> None:
        """With no panel to say it on: beep, blink, and say it on USB."""
        board = self._board
        retry_at = board.display.retry_at
        if retry_at is not None and not self._panel_missing:
            print("Smiltis: no panel answers at I2C address 0x3C or 0x3D. Check its four wires.")
            self._sounds.play(NO_PANEL, _LOUDEST, now)
        self._panel_missing = retry_at is not None
        board.led.value(self._panel_missing and awake and now // 500 % 2)
        if retry_at is None:
            self._redraw_at = now
        elif awake:
            self._redraw_at = min(self._redraw_at, retry_at)
