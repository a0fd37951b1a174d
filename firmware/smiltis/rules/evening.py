"""What outlasts a game: each pawn's wins, and the records of one team alone."""

from collections import namedtuple

from .settings import MOST_TEAMS

MOST_WINS = 99
MOST_TURNS = 999
MOST_RECORDS = 8

# A record is the fewest turns on some terms: (length, a turn's seconds, level's number, turns).
# The one last played for comes first.
Evening = namedtuple("Evening", ("wins", "records"))
BLANK = Evening((0,) * MOST_TEAMS, ())


def record_on(evening: Evening, terms: tuple) -> int:
    """0 if there is none."""
    return sum([record[-1] for record in evening.records if record[:-1] == terms])


def without_record(evening: Evening, terms: tuple) -> Evening:
    return Evening(evening.wins, tuple([each for each in evening.records if each[:-1] != terms]))


def with_result(evening: Evening, terms: tuple, turns: int) -> Evening:
    record = terms + (min(turns, record_on(evening, terms) or MOST_TURNS),)
    others = without_record(evening, terms).records
    return Evening(evening.wins, (record,) + others[: MOST_RECORDS - 1])


def with_win(evening: Evening, team: int) -> Evening:
    wins = list(evening.wins)
    wins[team] = min(MOST_WINS, wins[team] + 1)
    return Evening(tuple(wins), evening.records)


def without_wins(evening: Evening) -> Evening:
    return Evening(BLANK.wins, evening.records)
