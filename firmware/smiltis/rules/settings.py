"""What the table and the maker can set."""

MOST_TEAMS = 6
LONGEST_PATTERN = 99
HOUSE_RULES = ("names", "slang", "dialect", "abbreviations", "foreign")
PANELS = ("SSD1306", "SH1106", "SSD1309")

# The least and the most of each number. `players` and `handicaps` hold one for each team.
LIMITS = {
    "teams": (2, MOST_TEAMS),
    "players": (2, 6),
    "seconds": (15, 300),
    "handicaps": (-60, 60),
    "length": (10, 99),
    "volume": (1, 4),
    "brightness": (1, 4),
}
_SHORTEST_TURN = 10


class Settings:
    def __init__(self) -> None:
        self.language = "lv"
        self.teams = 2
        self.players = [2] * MOST_TEAMS
        self.seconds = 60
        self.handicaps = [0] * MOST_TEAMS  # seconds added to a team's turn
        self.length = 30
        self.pattern = "123"
        self.printed = False
        self.fair = True
        self.allowed: list[str] = []  # the house rules that the table said yes to
        self.sound = True
        self.volume = 4
        self.brightness = 3
        self.panel = PANELS[0]

    def turn_seconds(self, team: int) -> int:
        return max(_SHORTEST_TURN, self.seconds + self.handicaps[team])


def is_pattern(pattern: str) -> bool:
    """Whether these digits can repeat along a board: modes only, and a 1 on the start."""
    return pattern[:1] == "1" and len(pattern) <= LONGEST_PATTERN and not pattern.strip("123")
