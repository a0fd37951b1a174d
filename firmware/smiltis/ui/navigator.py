"""Which screen is up: the game's own, or the topmost of the menus that lie over it."""

from ..rules.events import REFUSED, Refusal
from .canvas import Canvas
from .context import Context
from .labels import FOOTER
from .routes import SCREENS, VIEWS
from .screen import NEVER, Screen, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table

REFUSAL_MS = 1750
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

    def open_menu(self) -> None:
        from .menus import main_menu  # only now: the menus are a sixth of the start's time

        self.open(main_menu(self))

    def describe(self) -> list:
        """The screen and its notice in words. See `Screen.describe`."""
        notice = plain(self.table.pack.texts[self.notice]) if self.notice else []
        return self.screen.describe() + notice

    def press(self, button: str, now: int) -> str:
        self.notice = None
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
            self._drawn = screen
            canvas.clear(pack)
        hint = screen.draw(canvas)
        if screen.shows_health or self._warned or self.notice_ends:
            wait = min(wait, self._update_notice(screen, now))
        if self.notice is None or self.notice == _FLAT:
            self.notice = _FLAT if self.health.flat else None
        if canvas.is_new("footer", self.notice or hint):
            canvas.show(FOOTER, (canvas.texts[self.notice or hint], bool(self.notice)))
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
