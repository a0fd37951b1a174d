"""What the table and the maker can set. The record, the menus and scenarios follow `SETTINGS`."""

from .dealing import LEVELS
from .modes import MODES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

MOST_TEAMS = 6
LONGEST_PATTERN = 99
MODE_DIGITS = "123456789"[: len(MODES) - 1]  # the sandglass is on no space
PATTERNS = ("1", "112233", "12", "1223", "123", "1233", "13", "132")
LENGTHS = (15, 30, 45)  # of a short, a usual and a long game
HOUSE_RULES = ("names", "slang", "dialect", "abbreviations", "foreign")
PANELS = ("SSD1306", "SH1106", "SSD1309")
BARS = "bars"  # a `unit`: the value is drawn as a gauge
_SHORTEST_TURN = 10


class Setting:
    """One setting. The keywords that a row may give are the fields below."""

    values: "Sequence" = ()  # a range, or the names allowed; none for a switch
    words = ("off", "on")  # a switch's two values in a scenario, which also name their texts
    each_team = False  # it holds a list of one value for each team
    fixed = False  # it cannot change while a game is under way
    key = ""  # its name in a scenario, if that differs
    menu = ""  # the name of the title of the menu that has its line
    label = ""  # the name of that line's text, if it is not "menu." and the key
    offered: "Sequence" = ()  # the values that the line steps through, if they are not all
    unit = ""  # the name of a text with a blank for the value
    unless: "tuple[str, ...]" = ()  # switches that hide the line when one is on
    named = False  # its values have texts: the key, a dot and the value
    help = ""  # the name of a text that the hint shows while the line is lit

    def __init__(self, name: str, default: "Any", **fields: "Any") -> None:
        self.name = self.key = name
        self.default = default
        for field, value in fields.items():
            getattr(Setting, field)  # raises for a misspelt one
            setattr(self, field, value)

    def initial(self) -> "Any":
        return [self.default] * MOST_TEAMS if self.each_team else self.default

    def allows(self, stored: "Any") -> bool:
        if not self.each_team:
            return self._allows_one(stored)
        is_list = isinstance(stored, list) and len(stored) == MOST_TEAMS
        return is_list and all([self._allows_one(value) for value in stored])

    def _allows_one(self, value: "Any") -> bool:
        return type(value) is type(self.default) and (not self.values or value in self.values)


class Pattern(Setting):
    def _allows_one(self, value: "Any") -> bool:
        return isinstance(value, str) and is_pattern(value)


class Several(Setting):
    """A list of any of its values."""

    def initial(self) -> "Any":
        return list(self.default)

    def _allows_one(self, value: "Any") -> bool:
        return isinstance(value, list) and all([each in self.values for each in value])


_SECONDS = tuple(range(15, 90, 5)) + tuple(range(90, 301, 15))

# Within a menu, the lines come in this order.
# fmt: off
SETTINGS = (
    Setting("language", "lv"),  # its values are the packs on the gadget
    Setting("teams", 2, values=range(1, MOST_TEAMS + 1), fixed=True,
            menu="menu.teams", label="menu.team-count"),
    Setting("players", 2, values=range(2, 7), each_team=True, menu="menu.teams", unit="players"),
    Setting("seconds", 60, values=range(15, 301),
            menu="menu.time", offered=_SECONDS, unit="seconds"),
    Setting("handicaps", 0, values=range(-60, 61), each_team=True,  # seconds added to a turn
            menu="menu.time", offered=range(-60, 61, 5), help="help.handicap"),
    Setting("printed", False, key="board", words=("screen", "printed"), fixed=True,
            menu="menu.board"),
    Setting("length", 30, values=range(10, 100), fixed=True,
            menu="menu.board", unless=("printed",)),
    Pattern("pattern", "123", fixed=True,
            menu="menu.board", offered=PATTERNS, unless=("printed",)),
    Setting("finish", "first", values=("first", "round"), fixed=True, named=True,
            menu="menu.board", unless=("printed",), help="help.finish"),
    Several("allowed", (), values=HOUSE_RULES, menu="menu.house", label="house."),
    Setting("fair", True, key="dealing", words=("blind", "fair"), menu="menu.dealing"),
    Setting("levels", "normal", values=LEVELS, each_team=True, named=True,
            menu="menu.dealing", help="help.levels"),
    Setting("sound", True, menu="menu"),
    Setting("volume", 4, values=range(1, 5), menu="menu.gadget", unit=BARS),
    Setting("brightness", 3, values=range(1, 5), menu="menu.gadget", unit=BARS),
    Setting("panel", PANELS[0], values=PANELS, menu="menu.gadget"),
)
# fmt: on

# The least and the most of each number.
LIMITS = {s.name: (s.values[0], s.values[-1]) for s in SETTINGS if isinstance(s.values, range)}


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


def is_pattern(pattern: str) -> bool:
    """Whether these digits can repeat along a board: modes only, and a 1 on the start."""
    return pattern[:1] == "1" and len(pattern) <= LONGEST_PATTERN and not pattern.strip(MODE_DIGITS)
