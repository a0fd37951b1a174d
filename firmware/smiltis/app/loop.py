"""The loop: a press or a deadline comes in; then rules, drawing, sound and saving."""

from ..device.board import Board
from ..device.entropy import fresh_seed
from ..rules import events
from ..rules.buttons import STEP
from ..rules.game import LONG_AGO, TURN
from ..saves.autosave import Autosave
from ..table.table import Table
from ..ui.draw.canvas import Canvas
from ..ui.navigator import Navigator
from . import heap
from .light import OFF_MS, Light
from .monitor import Monitor
from .press_filter import PressFilter
from .repeater import Repeater
from .sounds import Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class App:
    def __init__(self, board: Board, skip_game: bool = False, skip_settings: bool = False) -> None:
        self._board = board
        self._autosave = Autosave(board, skip_game, skip_settings)
        settings, game, evening = self._autosave.load()
        self.table = Table(settings, game, evening, fresh_seed)
        self._canvas = Canvas(board.display.frame)
        self.ui = Navigator(self.table, self._canvas, self._autosave.news)
        self._now = board.clock.now()  # how far the game has got; presses catch up in order
        self._sounds = Sounds(board.buzzer)
        self._filter = PressFilter()
        self._repeater = Repeater(board.buttons)
        self._light = Light(board.display, settings, self._now)
        self._monitor = Monitor(board, self._autosave, self._sounds, self.ui.health)
        self.last_press: tuple[str, int, str] | None = None  # button, time, and what came of it
        self.touched = False
        self._unsounded: str | None = None
        self._redraw_at = self._due = self._now
        self._just_saved = False
        self._untidy = False  # a press, or a turn's clock, has left garbage

    def step(self) -> int:
        """Do all that is due. Returns the milliseconds until more will be."""
        board, autosave = self._board, self._autosave
        if board.buttons.waiting():
            self._take_presses()
            self._due = 0
        now = board.clock.now()
        if now < self._due:  # a nap in a note, or a button that has come up
            return self._due - now
        board.buzzer.step(now)
        if self._repeater.due is not None and now >= self._repeater.due:
            self._repeat(now)
        if now >= self._redraw_at:
            self._pass_time(now)
            self._redraw(now)
        if self._unsounded:  # a press's sound waits for its pixels
            self._sound(self._unsounded)
            self._unsounded = None
        if autosave.is_due(now):
            self._save(now)
        if board.buzzer.due is None and not board.buttons.waiting() and self._do_spare_work(now):
            return 0
        self._due = self._next_due()
        return self._due - board.clock.now()

    def change(self, name: str, value: object) -> None:
        """Change a setting from outside the menu, as a page's own language button does."""
        now = self._board.clock.now()
        self._pass_time(now)
        self.table.change(name, value)
        self._note_change(now)
        self._light.active_at = self._redraw_at = self._due = now

    def tap(self, name: str) -> None:
        """A finger on the page's table view. Unlike a press it is always meant, so it passes the
        filter, and acts also if the panel has gone dark."""
        if self._board.buttons.waiting():
            self._take_presses()
        self._pass_time(self._board.clock.now())
        self._light.active_at = self._redraw_at = self._due = self._now
        self._repeater.stop()
        self.touched = True
        self._act(name, self.ui.tap)

    def _next_due(self) -> int:
        due = self._redraw_at
        for other in (self._autosave.due, self._board.buzzer.due, self._repeater.due):
            if other is not None and other < due:
                due = other
        return due

    def _take_presses(self) -> None:
        """Act on all that wait, each at the time of its edge, and show the result at once."""
        buttons = self._board.buttons
        self.touched = self._untidy = waiting = True
        while waiting:
            button, ticks = buttons.take()
            self._pass_time(self._board.clock.at(ticks))
            now = self._now
            self.last_press = (button, now, self._press(button))
            self._light.active_at = now
            waiting = buttons.waiting()
        self._redraw(now)

    def _press(self, button: str) -> str:
        now, ui = self._now, self.ui
        self._repeater.stop()
        if self._filter.ignores(button, now, self.table.game, bool(ui.overlays)):
            return events.DOUBLE
        if self._light.is_off(now):
            return events.WAKE
        if ui.overlays and button in STEP and ui.screen.repeats:
            self._repeater.start(button, now)
        return self._act(button, ui.press)

    def _repeat(self, now: int) -> None:
        button = self._repeater.take(now)
        if button:
            self._pass_time(now)
            self._act(button, self.ui.press)
            self._light.active_at = self._redraw_at = now

    def _act(self, name: str, act: "Callable[[str, int], str]") -> str:
        if self._autosave.stopped:
            self._save(self._now)  # which finds out whether there is power again
        if self._autosave.stopped and not self.ui.screen.works_on_flat_cells:
            event = events.REFUSED
        else:
            event = act(name, self._now)
        if event != events.REFUSED:
            self._note_change(self._now)
        self._unsounded = event
        return event

    def _note_change(self, when: int) -> None:
        self._autosave.note(when, self.table.settings_changed)
        self.table.settings_changed = False

    def _pass_time(self, now: int) -> None:
        elapsed, game = now - self._now, self.table.game
        if elapsed <= 0:
            return
        self._now = now
        if game is None:
            return
        phase = game.phase
        event = self.table.pass_time(elapsed, now)
        if event:
            self._sound(event)
        if game.phase == TURN or game.phase != phase:
            self._light.active_at = moment = now if game.phase == TURN else game.time_up_at
            if game.phase != phase:
                self._note_change(moment)

    def _redraw(self, now: int) -> None:
        """The pixels come first, and all else after them."""
        awake, wait = not self._light.is_off(now), OFF_MS
        if awake:
            if self.ui.screen.shows_health or self._autosave.stopped:
                self._monitor.check_parts(now)
            wait = self.ui.draw(now)
        self._board.display.send(self._canvas.changed)
        self._untidy |= self._is_in_turn()
        self._tend_panel(now, awake, wait)

    def _tend_panel(self, now: int, awake: bool, wait: int) -> None:
        ui, game = self.ui, self.table.game
        time_up_at = LONG_AGO if game is None else game.time_up_at
        lit = self._light.update(now, ui.screen.inverted, time_up_at)
        self._redraw_at = now + min(wait, lit)
        retry_at = self._monitor.check_panel(now, awake)
        if retry_at is not None:
            self._redraw_at = min(self._redraw_at, retry_at)

    def _sound(self, event: str) -> None:
        settings = self.table.settings
        volume = settings.volume if settings.sound or self.ui.screen.overrides_mute else 0
        self._sounds.play(event, volume, self._board.clock.now())

    def _save(self, now: int) -> None:
        self._pass_time(now)
        self._autosave.save(self.table.settings, self.table.game, self.table.evening)
        self._just_saved = True
        if self._autosave.stopped and self.table.game:
            self.table.game.interrupt()
        if self._monitor.check_saving():
            self._redraw_at = now

    def _is_in_turn(self) -> bool:
        game = self.table.game
        return game is not None and game.phase == TURN

    def _do_spare_work(self, now: int) -> bool:
        """A piece of what would delay a press, or hold a note. Returns whether there was one."""
        table, search = self.table, self.ui.screen.search
        wanted = heap.TURN_PRESS if self._is_in_turn() else heap.ANY_PRESS
        if self._just_saved:
            self._just_saved = False
            if table.game:
                heap.tidy(heap.STEP)
                table.game.prepare()
        elif not table.languages.is_loaded:  # the start or a change of language has put that off
            heap.tidy(wanted)
            table.languages.load_more()
            if table.languages.is_loaded:
                self._redraw_at = now
        elif search is None or search.done:
            if self._untidy:
                self._untidy = False
                heap.tidy(wanted)
            return False
        elif search.step():
            self._redraw_at = now
            if search.done:
                self._note_change(now)  # a word that helps may have moved the marker
        heap.tidy(heap.STEP if search and not search.done else wanted)
        self._untidy = False
        return True
