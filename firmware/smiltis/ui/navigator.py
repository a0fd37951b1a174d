"""Which screen is up: the game's own, or the topmost of the menus that lie over it."""

from ..rules import game as phases
from ..rules.events import REFUSED, Refusal
from .canvas import Canvas
from .health import Health
from .labels import FOOTER
from .screen import NEVER, Screen
from .screens.paused import Paused
from .screens.ready import Ready
from .screens.summary import Summary
from .screens.turn import TurnScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table

REFUSAL_MS = 1750
WARNING_MS = 4250
_FLAT = "warn.flat"

_SCREENS = {
    phases.READY: Ready,
    phases.TURN: TurnScreen,
    phases.LAST_WORD: TurnScreen,
    phases.PAUSED: Paused,
    phases.SUMMARY: Summary,
}


def _screen_for(phase: "str | None") -> "type[Screen]":
    """A game under way needs neither its first screen nor its last, so they load when shown."""
    if phase is None:
        from .screens.welcome import Welcome

        return Welcome
    if phase == phases.WON:
        from .screens.won import Won

        return Won
    return _SCREENS[phase]


class Navigator:
    def __init__(self, table: "Table", canvas: Canvas, news: "str | None" = None) -> None:
        self.table = table
        self.canvas = canvas
        self.health = Health()
        self.overlays: list[Screen] = []
        self.notice = news  # names the text that stands in for the hint
        self._notice_ends: int | None = None  # else it stays until a press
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
            kind = _screen_for(phase)
            if type(self._base) is not kind or game is not self._base_game:
                self._base = kind(self)
            self._base_game, self._base_phase = game, phase
        return self._base

    def open(self, screen: Screen) -> None:
        self.overlays.append(screen)

    def open_menu(self) -> None:
        from .menus import main_menu  # only now: the menus are a sixth of the start's time

        self.open(main_menu(self))

    def back(self) -> None:
        self.overlays.pop()

    def close_menus(self) -> None:
        self.overlays.clear()

    def announce(self, notice: str, ends: "int | None" = None) -> None:
        self.notice, self._notice_ends = notice, ends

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
        if screen.shows_health or self._warned or self._notice_ends:
            wait = min(wait, self._update_notice(screen, now))
        if self.notice is None or self.notice == _FLAT:
            self.notice = _FLAT if self.health.flat else None
        if canvas.is_new("footer", self.notice or hint):
            canvas.show(FOOTER, (canvas.texts[self.notice or hint], bool(self.notice)))
        return wait

    def _update_notice(self, screen: Screen, now: int) -> int:
        if self._notice_ends is not None and now >= self._notice_ends:
            self.notice = self._notice_ends = None
        warning = self.health.warning() or self.table.pack_trouble()
        if not screen.shows_health:
            warning = None
        if warning != self._warned and not self.notice:
            self._warned = warning
            if warning:
                self.announce(warning, now + WARNING_MS)
        return NEVER if self._notice_ends is None else self._notice_ends - now
