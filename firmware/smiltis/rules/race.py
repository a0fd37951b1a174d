"""The race along the board: where the pawns stand, whose turn it is, and who wins."""

from collections import namedtuple

from .dealing import LEVELS
from .evening import BLANK, record_on, with_result, with_win
from .settings import MOST_TEAMS, Settings
from .turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MIXED = (0, 0)  # in place of a turn's seconds and level, if its level was changed under way
_MOST_TOTAL = 9999
_ZEROS = (0,) * MOST_TEAMS

Team = namedtuple("Team", ("position", "turns", "points", "errors", "best"))

# What `undo` restores: what the menu can set, and what follows from that and from play.
_SET = "teams out called_last evening length pattern printed finish".split()
_FOLLOWING = (
    "starter team previous is_over round_is_over beyond explained explaining"
    " sets_record former_record played_on turn_on"
).split()
Snapshot = namedtuple("Snapshot", _SET + _FOLLOWING)  # type: ignore[misc]


class Race:
    """The board and the way to finish are fixed once somebody has played. Times, levels and team
    sizes are read from the settings turn by turn, so the table can change them as it goes."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.take_board()
        self.take_teams()
        self.previous = 0  # whose turn it was
        self.is_over = False
        self.round_is_over = False  # the last round is, but for teams that joined too late for it
        self.called_last = False  # the table has made this round the last
        self.beyond = _ZEROS  # each team's spaces past the finish
        self.explained = _ZEROS  # each team's last explainer
        self.explaining = 0  # that of the turn under way
        self.evening = BLANK
        self.sets_record = True  # if it is one team's, and nothing spoils it
        self.former_record = 0  # as it stood before this race ended
        self.played_on = MIXED  # the seconds and the level of the last turn that was confirmed
        self.turn_on = MIXED  # and of the turn under way

    def take_board(self) -> None:
        settings = self.settings
        self.length, self.pattern = settings.length, settings.pattern
        self.printed, self.finish = settings.printed, settings.finish

    def take_teams(self) -> None:
        self.teams = (Team(0, 0, 0, 0, 0),) * self.settings.teams
        self.starter = 0  # a round begins with its place, also while it sits out
        self.team = 0  # whose turn it is, or who won
        self.out = 0  # a bit for each team that sits out

    @property
    def finishes_round(self) -> bool:
        return self.finish == "round"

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
    def terms(self) -> tuple:
        """Those of its record: the length, the seconds and the level."""
        played_on = self.played_on if self.is_played and self.sets_record else None
        return (self.length,) + (played_on or time_and_level(self.settings, 0))

    @property
    def record(self) -> int:
        """The fewest turns on its terms; 0 if there is none."""
        return record_on(self.evening, self.terms) if self.is_alone else 0

    def sits_out(self, team: int) -> bool:
        return bool(self.out >> team & 1)

    def follow(self, last: "Race") -> None:
        """In a rematch of the same teams, who sat out still does, and the starter moves on."""
        if len(last.teams) == len(self.teams):
            self.out, self.team = last.out, last.starter
            self.pass_on()
            self.starter = self.team

    def next_explainer(self) -> int:
        last = self.explained[self.team]
        return last + 1 if last < self.settings.players[self.team] else 1

    def reach(self, team: int) -> int:
        """Its space, counting those past the finish."""
        return self.teams[team].position + self.beyond[team]

    def advance(self, turn: Turn) -> None:
        """Move the team by its turn, and pass on."""
        at = self.previous = self.team
        old = self.teams[at]
        if self.turn_on == MIXED or (old.turns and self.turn_on != self.played_on):
            self.sets_record = False
        reach = 0 if self.printed else max(0, old.position + turn.move)
        moved = Team(
            min(self.length, reach),
            min(_MOST_TOTAL, old.turns + 1),
            min(_MOST_TOTAL, old.points + turn.points),
            min(_MOST_TOTAL, old.errors + turn.errors),
            max(old.best, turn.points),
        )
        self.teams = replaced(self.teams, at, moved)
        self.beyond = replaced(
            self.beyond, at, reach - moved.position if self.finishes_round else 0
        )
        self.explained = replaced(self.explained, at, self.explaining)
        self.played_on = self.turn_on
        if moved.position == self.length and not self.finishes_round:
            self._end()
        else:
            self.pass_on()

    def would_win(self, turn: Turn) -> bool:
        """Whether the move by this turn would end the race with its team as the winner."""
        team = self.team
        if not self.is_last_round and self.teams[team].position + turn.move < self.length:
            return False
        before = self.snapshot()
        self.advance(turn)
        wins = self.is_over and self.team == team
        self.restore(before)
        return wins

    def pass_on(self) -> None:
        """To the next team that plays or, after the last round, to the winner."""
        teams = range(len(self.teams))
        if self.round_is_over and not self.is_last_round:  # the table has taken that back
            self.round_is_over, self.team = False, self.starter - 1
        while not self.round_is_over:
            self.team = (self.team + 1) % len(teams)
            self.round_is_over = self.team == self.starter and self.is_last_round
            if not (self.round_is_over or self.sits_out(self.team)):
                return
        late = [at for at in teams if not (self.teams[at].turns or self.sits_out(at))]
        if late:
            self.team = late[0]
        else:
            self.team = max(teams, key=self._rank)
            self._end()

    def snapshot(self) -> "Any":
        return Snapshot(*[getattr(self, name) for name in _SET + _FOLLOWING])

    def restore(self, snapshot: tuple) -> None:
        for name, value in zip(_SET + _FOLLOWING, snapshot):
            setattr(self, name, value)

    def is_set_as(self, snapshot: tuple) -> bool:
        """Whether all that the menu can set is as it was then."""
        return self.snapshot()[: len(_SET)] == snapshot[: len(_SET)]

    def _rank(self, at: int) -> tuple:
        return self.reach(at), self.teams[at].points, -((at - self.starter) % len(self.teams))

    def _end(self) -> None:
        self.is_over = True
        self.former_record = self.record
        if not self.is_alone:
            self.evening = with_win(self.evening, self.team)
        elif self.sets_record:
            self.evening = with_result(self.evening, self.terms, self.teams[0].turns)


def time_and_level(settings: Settings, team: int) -> "tuple[int, int]":
    return settings.turn_seconds(team), LEVELS.index(settings.levels[team])


def replaced(values: tuple, at: int, value: object) -> tuple:
    return values[:at] + (value,) + values[at + 1 :]
