"""All that a screen may use. It imports no screen, so screens can import it."""

from .draw.canvas import Canvas
from .notices import NOTICE_MS, Health, Notices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table.table import Table


class Context:
    def __init__(self, table: "Table", canvas: Canvas, news: "str | None") -> None:
        self.table = table
        self.canvas = canvas
        self.health = Health()
        self.notices = Notices(news)
        self.overlays: list[Any] = []  # the screens that lie over the game's own, the top one last
        self.pressed_at = 0

    def open(self, screen: "Any") -> None:
        self.overlays.append(screen)

    def open_menu(self) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.overlays.pop().leave()
        if self.table.game and not self.overlays:
            self.table.game.leave_menu()

    def close_menus(self) -> None:
        while self.overlays:
            self.back()

    def announce(self, name: str) -> None:
        """Show this text for a moment, in answer to a press."""
        self.notices.announce(name, self.pressed_at + NOTICE_MS)
