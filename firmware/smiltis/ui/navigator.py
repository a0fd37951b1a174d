"""Which screen is up: the game's own, or the topmost of the menus that lie over it."""

from .. import heap
from ..rules.events import REFUSED, Refusal
from ..rules.game import DEAF_MS
from .canvas import Canvas
from .context import Context
from .labels import FOOTER
from .routes import SCREENS, VIEWS
from .screen import NEVER, NOTICE_MS, PAGE_MS, Screen, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table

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
        self._drawn: Screen | None = None
        self._first_page_at = 0
        self._has_menus = False

    @property
    def screen(self) -> Screen:
        if self.overlays:
            return self.overlays[-1]
        game = self.table.game
        phase = game.phase if game else None
        if phase is not self._base_phase or game is not self._base_game:
            kind = SCREENS[phase]
            if type(self._base) is not kind or game is not self._base_game:
                self._base = kind(self)
            self._base_game, self._base_phase = game, phase
        return self._base

    def open_menu(self, title: str = "menu") -> None:
        if not self._has_menus:
            self._has_menus = True
            heap.make_room()
        from . import menus  # only now: the menus are a sixth of the start's time

        self.open(menus.main_menu(self) if title == "menu" else menus.settings_menu(self, title))

    def close_menus(self) -> None:
        super().close_menus()
        self.table.pack.texts.forget()  # the menus' texts are a few KB

    def describe(self) -> list:
        """The screen and its notice in words. See `Screen.describe`."""
        notice = plain(self.table.pack.texts[self.notice]) if self.notice else []
        return self.screen.describe() + notice

    def press(self, button: str, now: int) -> str:
        self.notice, self._first_page_at = None, now
        try:
            return self.screen.press(button)
        except Refusal as refusal:
            self.announce(refusal.args[0], now + REFUSAL_MS)
            return REFUSED

    def draw(self, now: int) -> int:
        """Bring the canvas up to date. Returns the milliseconds for which it will stay so."""
        screen, canvas, pack = self.screen, self.canvas, self.table.pack
        wait = screen.tick(now)
        if screen is not self._base:
            screen = self.screen  # its time may have run out
        if screen is not self._drawn or pack.fonts is not canvas.fonts:
            self._drawn, self._first_page_at = screen, now
            canvas.clear(pack)
        game = self.table.game
        if game and now < game.moved_on_at + DEAF_MS:  # the pages begin when the hint is whole
            self._first_page_at = game.moved_on_at + DEAF_MS
        # 50 ms early, so that no page turns just as a scenario looks.
        shown = max(0, now - self._first_page_at) + 50
        screen.page, screen.turns_pages = shown // PAGE_MS, False
        hint = screen.draw(canvas)
        if screen.shows_health or self._warned or self.notice_ends:
            wait = min(wait, self._update_notice(screen, now))
        if self.notice is None or self.notice == _FLAT:
            self.notice = _FLAT if self.health.flat else None
        line = canvas.texts[self.notice] if self.notice else screen.hint_line(canvas, hint)
        canvas.show(FOOTER, (line, bool(self.notice)) if line else None)
        return min(wait, PAGE_MS - shown % PAGE_MS) if screen.turns_pages else wait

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
