"""The two kinds of line that a menu has."""

from ..screen import describe_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


class Link:
    """A line that does something when it is chosen."""

    help = ""  # the name of a text that the hint shows while the line is lit

    def __init__(self, label: str, action: "Callable[[], None]", value: str = "›") -> None:
        self.label = label
        self.action = action
        self.value = value


class Stepper:
    """A line that steps a value round, and hands it to `put` once it is confirmed."""

    help = ""
    ends_game = False  # it cannot change while a game is under way
    previews = False  # each step is put at once, so that the table sees or hears what it does

    def __init__(
        self,
        current: "Any",
        values: "Sequence",
        show: "Callable[[Any], tuple[str, str]]",
        put: "Callable[[Any], None]",
    ) -> None:
        """`show` gives the line's label and its text for a value."""
        self.values = values
        self.label, self.value = show(current)
        self._first = self._current = current
        self._show, self._put = show, put

    def change(self, step: int) -> None:
        values = list(self.values)
        if self._first not in values:  # a scenario has set it, or play has
            values = sorted(values + [self._first])
        self._current = values[(values.index(self._current) + step) % len(values)]
        self.label, self.value = self._show(self._current)
        if self.previews:
            self._put(self._current)

    def flip(self) -> None:
        """Put the other of two values."""
        self._put(self.values[self.values[0] == self._first])

    def confirm(self) -> None:
        if self._current != self._first:
            self._put(self._current)

    def cancel(self) -> None:
        if self.previews:
            self._put(self._first)

    def describe_values(self) -> list:
        """What a value changes in the label is its note."""
        values = self._describe_order()
        shown = [self._show(value) for value in values]
        labels = [label for label, _ in shown]
        stem = min(labels, key=len)
        cut = len(stem) if all([label.startswith(stem) for label in labels]) else 0
        return [
            describe_choice(
                f"value {at + 1}", text, values[at] == self._current, label[cut:].strip()
            )
            for at, (label, text) in enumerate(shown)
        ]

    def tap(self, at: int) -> None:
        """Go straight to this one of its values."""
        self.change(at - self._describe_order().index(self._current))

    def _describe_order(self) -> list:
        values = list(self.values)
        return values if self._first in values else sorted(values + [self._first])
