"""Which screen is up: the game's own, or the topmost of the menus that lie over it."""

from ..rules.buttons import ALL
from ..rules.events import CLICK, REFUSED, Refusal
from ..rules.game import READY, SLAPS_MS, SUMMARY, WON
from .context import Context
from .draw.canvas import Canvas
from .menus.main_menu import main_menu
from .notices import WARNING_MS
from .routes import SCREENS
from .screen import PAGE_MS, Screen
from .widgets.labels import FOOTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table.table import Table


class Navigator(Context):
    def __init__(self, table: "Table", canvas: Canvas, news: "str | None") -> None:
        super().__init__(table, canvas, news)
        canvas.clear(table.pack)  # a press may come before the first `draw`
        self._base = self._drawn = Screen(self)
        self._base_for: tuple = ()  # its kind and its game
        self._first_page_at = 0

    @property
    def screen(self) -> Screen:
        if self.overlays:
            return self.overlays[-1]
        game = self.table.game
        kind = SCREENS[None if game is None else game.phase]
        if (kind, game) != self._base_for:
            self._base, self._base_for = kind(self), (kind, game)
        return self._base

    def open_menu(self) -> None:
        self.open(main_menu(self))

    def describe(self) -> dict:
        """See `Screen.describe`. While it `waits`, a tap on a button is likely a slap."""
        screen, game, notice = self.screen, self.table.game, self.notices.shown
        return screen.describe() | {
            "name": screen.name,
            "over": bool(self.overlays),
            "waits": bool(game and game.ignores_slaps and screen.name in (SUMMARY, READY, WON)),
            "notice": screen.text(notice) if notice else None,
            "team_label": screen.text("team"),
        }

    def tap(self, name: str, now: int) -> str:
        """A button, or one of the screen's `taps`."""
        if name in ALL:
            return self.press(name, now)
        self.pressed_at = self._first_page_at = now
        self.notices.announce(None)
        try:
            act = self.screen.taps().get(name)
            if not act:  # the screen changed under the finger
                raise Refusal("no.use")
            return act() or CLICK
        except Refusal as refusal:
            self.announce(refusal.args[0])
            return REFUSED

    def press(self, button: str, now: int) -> str:
        self.pressed_at = self._first_page_at = now
        self.notices.announce(None)
        try:
            return self.screen.press(button)
        except Refusal as refusal:
            self.announce(refusal.args[0])
            return REFUSED

    def draw(self, now: int) -> int:
        """Bring the canvas up to date. Returns the milliseconds for which it will stay so."""
        wait = self.screen.tick(now)
        screen, canvas = self.screen, self.canvas  # its time may have run out
        if screen is not self._drawn or self.table.pack.fonts is not canvas.fonts:
            self._begin(screen, now)
        warning = self._warning() if screen.shows_health else None
        wait = min(wait, self.notices.update(now, warning, self.health.flat))
        next_page_in = self._turn_page(screen, now)
        screen.draw(canvas)
        notice = self.notices.shown
        line = canvas.texts[notice] if notice else screen.bottom_line(canvas)
        canvas.show(FOOTER, (line, notice is not None) if line else None)
        canvas.repaint()
        return min(wait, next_page_in) if screen.turns_pages else wait

    def _begin(self, screen: Screen, now: int) -> None:
        table, canvas = self.table, self.canvas
        cards_pack = table.cards_pack()
        if canvas.fonts is not table.pack.fonts and cards_pack is not table.pack:
            self.notices.announce("cards.next-turn", now + WARNING_MS)
        self._drawn, self._first_page_at = screen, now
        table.pack.forget()
        canvas.clear(table.pack)
        canvas.card_fonts = cards_pack.fonts

    def _turn_page(self, screen: Screen, now: int) -> int:
        """Returns the milliseconds until the screen's next page."""
        game = self.table.game
        if game is not None and now < game.moved_on_at + SLAPS_MS:
            self._first_page_at = game.moved_on_at + SLAPS_MS  # when the hint is whole
        # 50 ms early, so that no page turns just as a scenario looks.
        shown = max(0, now - self._first_page_at) + 50
        screen.page, screen.turns_pages = shown // PAGE_MS, False
        return PAGE_MS - shown % PAGE_MS

    def _warning(self) -> "str | None":
        table = self.table
        if table.pack.code != table.settings.language:
            lack = "warn.language"
        elif table.settings.own_words and table.own_list.is_damaged:
            lack = "warn.own-words"
        else:
            lack = "warn.words" if table.settings.fair and table.pack.lacks_words else ""
        return self.health.warning() or lack or None
