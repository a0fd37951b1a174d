"""For the maker: every button, the panel, the buzzer and the battery."""

from micropython import const

from ...rules import buttons
from ...rules.events import POINT
from ...version import VERSION
from ..context import Context
from ..draw.canvas import Canvas, Widget
from ..draw.lettering import CENTRE
from ..screen import Screen
from ..widgets.labels import PLAIN, Label

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

SYMBOLS = "✓✗↻◀▶★↶≡"  # in the order of `buttons.ALL`
_LEAVE_MS = const(30_000)  # so that a stuck or dead button cannot keep anyone here
_LOOK_MS = const(250)
_STUCK_MS = const(2000)


class _Key(Widget):
    def paint(self, canvas: Canvas, value: tuple) -> None:
        symbol, seen = value
        canvas.pen.rect(self.x, self.y, self.width, self.height, 1, seen)
        canvas.fit(symbol, (self.x, self.y + 1, self.width, self.height), PLAIN, CENTRE, seen)


class _Edge(Widget):
    """A side of the border. With the wrong kind of panel set, the left or the right one is lost."""

    def paint(self, canvas: Canvas, value: object) -> None:
        canvas.pen.rect(self.x, self.y, self.width, self.height, 1)


_BORDER = (_Edge(0, 0, 1, 53), _Edge(127, 0, 1, 53), _Edge(1, 0, 126, 1), _Edge(1, 52, 126, 1))
_KEYS = [_Key(5 + 15 * place, 3, 13, 13) for place in range(8)]
_VERDICT = Label((2, 19, 124, 10), PLAIN, CENTRE)
_PANEL = Label((2, 30, 124, 10), PLAIN, CENTRE)
_BATTERY = Label((2, 41, 124, 10), PLAIN, CENTRE)


class SelfTest(Screen):
    """Each press beeps. `bonus` swaps light and dark, so that every pixel gets tried both ways."""

    name = "self-test"
    shows_health = True
    overrides_mute = True
    works_on_flat_cells = True

    def __init__(self, ui: Context) -> None:
        super().__init__(ui)
        self._seen: set[str] = set()
        self._pressed_at: int | None = None
        self._down_since: dict[str, int] = {}
        self._stuck = ""

    def press(self, button: str) -> str:
        if button == buttons.MENU and button in self._seen:
            self.ui.back()
        if button == buttons.BONUS:
            self.inverted = not self.inverted
        self._seen.add(button)
        self._pressed_at = None
        return POINT

    def tick(self, now: int) -> int:
        if self._pressed_at is None:
            self._pressed_at = now
        if now - self._pressed_at >= _LEAVE_MS:
            self.ui.back()
        since = self._down_since = {b: self._down_since.get(b, now) for b in self.ui.health.held}
        stuck = [now - since.get(button, now) >= _STUCK_MS for button in buttons.ALL]
        self._stuck = "".join([SYMBOLS[place] for place in range(len(stuck)) if stuck[place]])
        return _LOOK_MS

    def draw(self, canvas: Canvas) -> None:
        health, texts = self.ui.health, canvas.texts
        for edge in _BORDER:
            canvas.show(edge, True)
        for place, button in enumerate(buttons.ALL):
            canvas.show(_KEYS[place], (SYMBOLS[place], button in self._seen))
        canvas.show(_VERDICT, self._verdict())
        bus = f"0x{health.address:02X}" if health.address else "SPI"
        canvas.show(_PANEL, f"{health.controller or self.table.settings.panel}, {bus}, v{VERSION}")
        if health.millivolts is None:
            canvas.show(_BATTERY, texts["test.no-reading"])
        else:
            source = texts["test.usb" if health.bars is None else "test.battery"]
            tenths = (health.millivolts + 50) // 100
            canvas.show(_BATTERY, source.format(tenths // 10, tenths % 10))

    def describe(self) -> dict:
        return super().describe() | {
            "title": self.text("menu.self-test"),
            "lines": [self._verdict()],
        }

    def _verdict(self) -> str:
        if self._stuck:
            return self.text("test.stuck").format(self._stuck)
        return self.text("test.done" if len(self._seen) == len(buttons.ALL) else "test.press")
