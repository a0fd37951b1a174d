"""The lines of a menu."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ...table.table import Table


class Link:
    """A line that does something when it is chosen. The action may return an event."""

    help = ""  # the name of a text that the hint shows while the line is lit

    def __init__(self, label: str, action: "Callable[[], str | None]", value: str = "›") -> None:
        self.label = label
        self.action = action
        self.value = value


class Stepper:
    """A line that steps a value round, and hands it to `put` when the table is done."""

    help = ""
    name = ""  # of the setting that it changes

    def __init__(
        self,
        label: str,
        current: "Any",
        values: "Sequence",
        show: "Callable[[Any], str]",
        put: "Callable[[Any], None]",
    ) -> None:
        self.label = label
        self.values = list(values)
        self.value = show(current)
        self._first = self._current = current
        self._show, self._put = show, put

    def change(self, step: int) -> None:
        # A scenario may have set a value that the menu does not offer.
        values = self.values
        if self._current not in values:
            values = sorted(values + [self._current])
        self._current = values[(values.index(self._current) + step) % len(values)]
        self.value = self._show(self._current)

    def keep(self) -> None:
        if self._current != self._first:
            self._put(self._current)

    def cancel(self) -> None:
        """Leave the value as it was."""


class Choice(Stepper):
    """A setting's line. Each step acts at once, so that the table sees and hears what it does."""

    def __init__(
        self,
        table: "Table",
        label: str,
        name: str,
        values: "Sequence",
        show: "Callable[[Any], str]" = str,
        team: "int | None" = None,
    ) -> None:
        def put(value: "Any") -> None:
            if team is not None:
                each = list(getattr(table.settings, name))
                each[team] = value
                value = each
            table.change(name, value)

        setting = getattr(table.settings, name)
        super().__init__(label, setting if team is None else setting[team], values, show, put)
        self.name = name

    def change(self, step: int) -> None:
        super().change(step)
        self._put(self._current)

    def keep(self) -> None:
        pass

    def cancel(self) -> None:
        if self._current != self._first:
            self._put(self._first)
