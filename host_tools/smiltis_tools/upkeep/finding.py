"""One thing that the doctor has found out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class Finding:
    """`name` picks the words: a subject, a state, and perhaps a finer state, which only the command
    words apart. `values` fill their blanks. The page has one blank, for the first."""

    def __init__(self, name: str, *values: object) -> None:
        self.name, self.values = name, values
        self.is_fault = name.split(".")[1] not in ("ok", "unknown")
        self.wires: list[str] = []  # those to look at, by the names of the board's pins

    def at(self, gpios: "Iterable[int]", *others: str) -> "Finding":
        self.wires = [f"GP{gpio}" for gpio in gpios] + list(others)
        return self
