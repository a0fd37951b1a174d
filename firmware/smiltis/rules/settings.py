"""What the table and the maker can set. The stored file and scenarios follow `SETTINGS`."""

from .dealing import LEVELS
from .modes import MODES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

MOST_TEAMS = 6
LONGEST_PATTERN = 99
MODE_DIGITS = "123456789"[: len(MODES) - 1]  # the sandglass is on no space
HOUSE_RULES = ("names", "slang", "dialect", "abbreviations", "foreign")
PANELS = ("SSD1306", "SH1106", "SSD1309")
_SHORTEST_TURN = 10


class Setting:
    def __init__(self, name: str, default: "Any", values: "Sequence" = ()) -> None:
        """Without `values`, any value of the default's type is allowed."""
        self.name = name
        self.default = default
        self.values = values

    def initial(self) -> "Any":
        return self.default

    def allows(self, value: "Any") -> bool:
        return type(value) is type(self.default) and (not self.values or value in self.values)


class EachTeam(Setting):
    """A list of one value for each of the six pawns."""

    def initial(self) -> "Any":
        return [self.default] * MOST_TEAMS

    def allows(self, value: "Any") -> bool:
        is_list = isinstance(value, list) and len(value) == MOST_TEAMS
        return is_list and all([Setting.allows(self, each) for each in value])


class Several(Setting):
    """A list of any of its values."""

    def initial(self) -> "Any":
        return list(self.default)

    def allows(self, value: "Any") -> bool:
        return isinstance(value, list) and all([each in self.values for each in value])


class Pattern(Setting):
    def allows(self, value: "Any") -> bool:
        return isinstance(value, str) and is_pattern(value)


SETTINGS = (
    Setting("language", "lv"),
    Setting("teams", 2, range(1, MOST_TEAMS + 1)),
    EachTeam("players", 2, range(2, 7)),
    Setting("seconds", 60, range(15, 301)),
    EachTeam("handicaps", 0, range(-60, 61)),  # seconds added to a turn
    Setting("printed", False),  # the table plays on the printed board
    Setting("length", 30, range(10, 100)),
    Pattern("pattern", "123"),
    Setting("finish", "first", ("first", "round")),
    Several("allowed", (), HOUSE_RULES),
    Setting("fair", True),
    EachTeam("levels", "normal", LEVELS),
    Setting("own_words", True),  # they are used, if the gadget has a list
    Setting("sound", True),
    Setting("volume", 4, range(1, 5)),
    Setting("brightness", 3, range(1, 5)),
    Setting("panel", PANELS[0], PANELS),
)
FIXED_IN_A_GAME = ("teams", "length", "pattern", "printed", "finish")


def values_of(name: str) -> "Sequence":
    return [setting.values for setting in SETTINGS if setting.name == name][0]


class Settings:
    """It has a field for each row of `SETTINGS`."""

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> "Any": ...

        def __setattr__(self, name: str, value: "Any") -> None: ...

    def __init__(self) -> None:
        for setting in SETTINGS:
            setattr(self, setting.name, setting.initial())

    def turn_seconds(self, team: int) -> int:
        return self.seconds_with(self.handicaps[team])

    def seconds_with(self, handicap: int) -> int:
        return max(_SHORTEST_TURN, self.seconds + handicap)

    def forget_teams_after(self, count: int) -> bool:
        """So that a new team starts from the defaults. Returns whether anything changed."""
        changed = False
        for setting in SETTINGS:
            if isinstance(setting, EachTeam):
                old = getattr(self, setting.name)
                setattr(self, setting.name, old[:count] + setting.initial()[count:])
                changed |= getattr(self, setting.name) != old
        return changed


def is_pattern(pattern: str) -> bool:
    """Whether these digits can repeat along a board: modes only, and a 1 on the start."""
    return pattern[:1] == "1" and len(pattern) <= LONGEST_PATTERN and not pattern.strip(MODE_DIGITS)
