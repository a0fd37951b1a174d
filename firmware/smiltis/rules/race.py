"""The race along the board: where the pawns stand, whose turn it is, and who wins."""

from collections import namedtuple

from .dealing import LEVELS
from .evening import BLANK, MOST_TURNS, MOST_WINS, Evening, for_teams
from .settings import MOST_TEAMS, Settings
from .turn import Turn

_MOST_TOTAL = 9999
_ZEROS = (0,) * MOST_TEAMS
# What `undo` restores.
_FIELDS = (
    "teams team previous is_over out called_last by_hand beyond explained explaining evening"
).split()

Team = namedtuple("Team", ("position", "turns", "points", "errors", "best"))


class Race:
    """The board and the way to finish are fixed at the start. Times, levels and team sizes are
    read from the settings turn by turn, so the table can change them as it goes."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.length = settings.length
        self.pattern = settings.pattern
        self.printed = settings.printed
        self.finishes_round = settings.finish == "round"
        self.teams = (Team(0, 0, 0, 0, 0),) * settings.teams
        self.starter = 0  # a round begins with its place, also while it sits out
        self.team = 0  # whose turn it is, or who won
        self.previous = 0  # whose turn it was
        self.is_over = False
        self.out = 0  # a bit for each team that sits out
        self.called_last = False  # the table has made this round the last
        self.by_hand = False  # the table has changed the race from the menu
        self.beyond = _ZEROS  # each team's spaces past the finish
        self.explained = _ZEROS  # each team's last explainer
        self.explaining = 0  # that of the turn under way
        self.evening = for_teams(BLANK, settings.teams)

    @property
    def is_played(self) -> bool:
        return any([team.turns for team in self.teams])

    @property
    def is_last_round(self) -> bool:
        return self.called_last or any([team.position == self.length for team in self.teams])

    @property
    def is_alone(self) -> bool:
        """Whether this is one team's race against its record."""
        return len(self.teams) == 1 and not self.printed

    @property
    def record(self) -> int:
        """The fewest turns on this length, time and level; 0 if there is none."""
        return self.evening.record if self.is_alone and self.evening.terms == self._terms() else 0

    def fixed_settings(self) -> "tuple[tuple[str, object], ...]":
        """Each that cannot change in a race, with its value in this one."""
        return (
            ("teams", len(self.teams)),
            ("length", self.length),
            ("pattern", self.pattern),
            ("printed", self.printed),
            ("finish", "round" if self.finishes_round else "first"),
        )

    def sits_out(self, team: int) -> bool:
        return bool(self.out >> team & 1)

    def follow(self, evening: Evening, last: "Race | None") -> None:
        """Carry on an evening. In a rematch, who sat out still does, and the starter moves on."""
        self.evening = for_teams(evening, len(self.teams))
        if last and len(last.teams) == len(self.teams):
            self.out, self.team = last.out, last.starter
            self.pass_on()
            self.starter = self.team

    def next_explainer(self) -> int:
        last = self.explained[self.team]
        return last + 1 if last < self.settings.players[self.team] else 1

    def advance(self, turn: Turn) -> None:
        """Move the team by its turn, and pass on."""
        at = self.previous = self.team
        old = self.teams[at]
        reach = 0 if self.printed else max(0, old.position + turn.move)
        moved = Team(
            min(self.length, reach),
            min(_MOST_TOTAL, old.turns + 1),
            min(_MOST_TOTAL, old.points + turn.points),
            min(_MOST_TOTAL, old.errors + turn.errors),
            max(old.best, turn.points),
        )
        self.teams = replaced(self.teams, at, moved)
        self.beyond = replaced(self.beyond, at, reach - moved.position)
        self.explained = replaced(self.explained, at, self.explaining)
        if moved.position == self.length and not self.finishes_round:
            self._end()
        else:
            self.pass_on()

    def would_win(self, turn: Turn) -> bool:
        """Whether the move by this turn would end the race with its team as the winner."""
        team = self.team
        if not self.is_last_round and self.teams[team].position + turn.move < self.length:
            return False
        before = self.standing()
        self.advance(turn)
        wins = self.is_over and self.team == team
        self.restore(before)
        return wins

    def pass_on(self) -> None:
        """To the next team that plays or, after the last round, to the winner."""
        while not self.is_over:
            self.team = (self.team + 1) % len(self.teams)
            if self.team == self.starter and self.is_last_round:
                self.team = max(range(len(self.teams)), key=self._rank)
                self._end()
            elif not self.sits_out(self.team):
                break

    def standing(self) -> tuple:
        return tuple([getattr(self, name) for name in _FIELDS])

    def restore(self, standing: tuple) -> None:
        for name, value in zip(_FIELDS, standing):
            setattr(self, name, value)

    def _rank(self, at: int) -> tuple:
        team, seat = self.teams[at], (at - self.starter) % len(self.teams)
        return team.position + self.beyond[at], team.points, -seat

    def _terms(self) -> "tuple[int, int, int]":
        return self.length, self.settings.turn_seconds(0), LEVELS.index(self.settings.levels[0])

    def _end(self) -> None:
        self.is_over = True
        wins, record, former, terms = self.evening
        if self.is_alone:
            former, terms, turns = self.record, self._terms(), self.teams[0].turns
            record = min(turns, former or MOST_TURNS)
        wins = replaced(wins, self.team, min(MOST_WINS, wins[self.team] + 1))
        self.evening = Evening(wins, record, former, terms)


def replaced(values: tuple, at: int, value: object) -> tuple:
    return values[:at] + (value,) + values[at + 1 :]
