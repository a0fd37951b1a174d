"""Which screen is up: the game's own, or the topmost of the menus that lie over it."""

from ..app import heap
from ..rules.events import REFUSED, Refusal
from ..rules.game import DEAF_MS
from .context import Context
from .draw.canvas import Canvas
from .menus import main_menu as menus
from .routes import SCREENS, VIEWS
from .screen import NEVER, NOTICE_MS, PAGE_MS, Screen, plain
from .widgets.labels import FOOTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table.table import Table

REFUSAL_MS = NOTICE_MS
WARNING_MS = 4250
_FLAT = "warn.flat"


class Navigator(Context):
    def __init__(self, table: "Table", canvas: Canvas, news: "str | None" = None) -> None:
        super().__init__(table, canvas, VIEWS, news)
        self._warned: str | None = None
        self._base = Screen(self)
        self._base_game: object = None
        self._base_phase: str | None = ""
        self._base_route: object = None
        self._drawn = self._base
        self._first_page_at = 0
        self._pressed = ""
        self._ahead: dict[str, tuple] = {}  # by button: the canvas as its press would leave it
        self.has_spare_work = False

    @property
    def screen(self) -> Screen:
        if self.overlays:
            return self.overlays[-1]
        game = self.table.game
        phase = None if game is None else game.phase
        if phase is not self._base_phase or game is not self._base_game:
            route = SCREENS[phase]
            if route != self._base_route or game is not self._base_game:
                self._base = route(self)
            self._base_game, self._base_phase, self._base_route = game, phase, route
        return self._base

    def open_menu(self, title: str = "menu") -> None:
        self.open(menus.main_menu(self) if title == "menu" else menus.settings_menu(self, title))

    def close_menus(self) -> None:
        super().close_menus()
        self.table.pack.texts.forget()  # the menus' texts are a few KB

    def describe(self) -> list:
        """The screen and its notice in words. See `Screen.describe`."""
        notice = plain(self.table.pack.texts[self.notice]) if self.notice else []
        return self.screen.describe() + notice

    def press(self, button: str, now: int) -> str:
        if self.notice:
            self.notice = None
        try:
            event = self.screen.press(button)
        except Refusal as refusal:
            (name,), canvas, event = refusal.args, self.canvas, REFUSED
            canvas.show(FOOTER, (self.table.pack.texts[name], True))
            canvas.send(canvas.changed)  # nothing else has changed
            self._ahead.clear()  # those were drawn over what the panel had before
            self.announce(name, now + REFUSAL_MS)
        self._first_page_at, self._pressed = now, button
        return event

    def draw(self, now: int) -> int:
        """Bring the canvas up to date. Returns the milliseconds for which it will stay so."""
        screen = self.screen
        wait = screen.tick(now)
        if screen is not self._base:
            screen = self.screen  # its time may have run out
        if self._ahead:  # if that guess was wrong, the drawing below puts it right
            if self._pressed in self._ahead:
                self.canvas.restore(self._ahead[self._pressed])
            self._ahead.clear()
        next_page_in = self._turn_page(screen, now)
        hint = screen.draw(self.canvas)
        self._pressed, self.has_spare_work = "", screen.has_spare_work
        wait = min(wait, self._draw_footer(hint, now))
        return min(wait, next_page_in) if screen.turns_pages else wait

    def do_spare_work(self) -> None:
        """A piece of what makes the next press quicker. It changes nothing that is seen."""
        screen, canvas = self._drawn, self.canvas
        buttons = [button for button in screen.likely_buttons() if button not in self._ahead]
        before = canvas.state()
        if buttons:
            self._draw_ahead(screen, buttons[0])
        self.has_spare_work = len(buttons) > 1 or screen.prepare(canvas)
        canvas.restore(before)

    def _draw_ahead(self, screen: Screen, button: str) -> None:
        fields, canvas = dict(screen.__dict__), self.canvas
        screen.press(button)
        screen.page = 0
        line = screen.hint_line(canvas, screen.draw(canvas))
        canvas.show(FOOTER, (line, False) if line else None)
        self._ahead[button] = canvas.state()
        for name, value in fields.items():
            setattr(screen, name, value)

    def _turn_page(self, screen: Screen, now: int) -> int:
        """Returns the milliseconds until the screen's next page."""
        if screen is not self._drawn or self.table.pack.fonts is not self.canvas.fonts:
            self._drawn, self._first_page_at = screen, now
            self.canvas.clear(self.table.pack)
            if heap.is_tight():
                self.canvas.forget()
                self.table.pack.forget()
        game = self.table.game
        if game is not None and now < game.moved_on_at + DEAF_MS:
            self._first_page_at = game.moved_on_at + DEAF_MS  # when the hint is whole
        # 50 ms early, so that no page turns just as a scenario looks.
        shown = max(0, now - self._first_page_at) + 50
        screen.page, screen.turns_pages = shown // PAGE_MS, False
        return PAGE_MS - shown % PAGE_MS

    def _draw_footer(self, hint: str, now: int) -> int:
        """Returns the milliseconds until its notice ends."""
        screen, canvas, wait = self._drawn, self.canvas, NEVER
        if screen.shows_health or self._warned or self.notice_ends:
            wait = self._update_notice(screen, now)
        notice = self.notice
        if notice == _FLAT or (notice is None and self.health.flat):
            notice = self.notice = _FLAT if self.health.flat else None
        line = canvas.texts[notice] if notice else screen.hint_line(canvas, hint)
        canvas.show(FOOTER, (line, notice is not None) if line else None)
        return wait

    def _update_notice(self, screen: Screen, now: int) -> int:
        if self.notice_ends is not None and now >= self.notice_ends:
            self.notice = self.notice_ends = None
        warning = self.health.warning() or self.table.pack_trouble()
        if not screen.shows_health:
            warning = None
        if warning != self._warned and not self.notice:
            self._warned = warning
            if warning:
                self.announce(warning, now + WARNING_MS)
        return NEVER if self.notice_ends is None else self.notice_ends - now
