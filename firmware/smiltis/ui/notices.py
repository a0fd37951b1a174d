"""What stands in the hint's place: refusals, news, and warnings about the gadget itself."""

NEVER = 1 << 29
NOTICE_MS = 1750
WARNING_MS = 4250
_FLAT = "warn.flat"


class Health:
    """How the gadget's parts are doing."""

    def __init__(self) -> None:
        self.bars: int | None = None  # the battery's, from 0 to 4
        self.millivolts: int | None = None
        self.address = 0  # the panel's; 0 on SPI
        self.controller = ""  # the panel's, if the wiring names it; else the setting does
        self.held: list[str] = []  # the buttons that are down
        self.cannot_save = False
        self.flat = False  # the cells are dying, so nothing more is saved or played

    def warning(self) -> "str | None":
        if self.bars == 0:
            return "warn.battery"
        return "warn.saving" if self.cannot_save else None


class Notices:
    """Each is the name of a text."""

    def __init__(self, news: "str | None") -> None:
        self.shown = news
        self._ends: int | None = None  # else it stays until a press
        self._warned: str | None = None

    def announce(self, name: "str | None", ends: "int | None" = None) -> None:
        self.shown, self._ends = name, ends

    def update(self, now: int, warning: "str | None", flat: bool) -> int:
        """A warning is given once, and flat cells until they are changed. Returns the milliseconds
        until the notice ends."""
        if flat:
            self.announce(_FLAT)
        elif self.shown == _FLAT or (self._ends is not None and now >= self._ends):
            self.announce(None)
        if warning != self._warned and not self.shown:
            self._warned = warning
            self.announce(warning, now + WARNING_MS if warning else None)
        return NEVER if self._ends is None else self._ends - now
