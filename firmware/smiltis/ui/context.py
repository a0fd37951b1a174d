"""All that a screen may use. It imports no screen, so screens can import it."""

from .draw.canvas import Canvas
from .health import Health

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table.table import Table


class Context:
    def __init__(self, table: "Table", canvas: Canvas, views: tuple, news: "str | None") -> None:
        self.table = table
        self.canvas = canvas
        self.views = views  # a row of `routes.VIEWS` for each mode
        self.health = Health()
        self.overlays: list[Any] = []  # the screens that lie over the game's own, the top one last
        self.notice = news  # names the text that stands in for the hint
        self.notice_ends: int | None = None  # else it stays until a press

    def open(self, screen: "Any") -> None:
        self.overlays.append(screen)

    def open_menu(self, title: str = "menu") -> None:
        """The main menu, or the one that holds the settings which name this title."""
        raise NotImplementedError

    def back(self) -> None:
        self.overlays.pop()

    def close_menus(self) -> None:
        self.overlays.clear()

    def announce(self, notice: str, ends: "int | None" = None) -> None:
        self.notice, self.notice_ends = notice, ends
