"""Short, usual and long games, and about how long each takes."""

from ..rules.settings import Settings

LENGTHS = (15, 30, 45)
_NAMES = ("length.short", "length.usual", "length.long")
# Estimated: a team scores five points a minute, and a change of turn takes so long.
_SECONDS_A_SPACE = 25
_SECONDS_BETWEEN_TURNS = 25


def length_name(length: int, texts: "dict[str, str]") -> str:
    if length in LENGTHS:
        return texts[_NAMES[LENGTHS.index(length)]]
    return texts["length.own"].format(length)


def about_minutes(settings: Settings, length: int, texts: "dict[str, str]") -> str:
    """To the nearest five, or in hours."""
    each_turn = settings.seconds + _SECONDS_BETWEEN_TURNS
    seconds = settings.teams * length * _SECONDS_A_SPACE * each_turn // settings.seconds
    minutes = max(1, (seconds + 150) // 300) * 5
    if minutes < 100:
        return texts["about.minutes"].format(minutes)
    return texts["about.hours"].format((minutes + 30) // 60)
