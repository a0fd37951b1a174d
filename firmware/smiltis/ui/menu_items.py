"""The lines of a menu."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ..table import Table


class Link:
    """A line that does something when it is chosen."""

    def __init__(self, label: str, action: "Callable[[], None]", value: str = "›") -> None:
        self.label = label
        self.action = action
        self.value = value


class Choice:
    """A line that steps a setting round its values."""

    def __init__(
        self,
        table: "Table",
        label: str,
        name: str,
        values: "Sequence",
        show: "Callable[[Any], str]" = str,
        team: "int | None" = None,
    ) -> None:
        self._table = table
        self.label = label
        self.name = name
        self.values = list(values)
        self._team = team
        setting = getattr(table.settings, name)
        self._current = setting if team is None else setting[team]
        self.value = show(self._current)

    def change(self, step: int) -> None:
        # A scenario may have set a value that the menu does not offer.
        values = self.values
        if self._current not in values:
            values = sorted(values + [self._current])
        value = values[(values.index(self._current) + step) % len(values)]
        if self._team is not None:
            each = list(getattr(self._table.settings, self.name))
            each[self._team] = value
            value = each
        self._table.change(self.name, value)
