"""Brings the fields of an older saved game up to date, a version at a time.

Each step spells out its own layouts, since today's may change.
"""

import struct

from ..rules.race import time_and_level
from ..rules.settings import Settings

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

_WON = 5


def to_version_3(fields: "list[bytes]", version: int, settings: Settings) -> "list[bytes]":
    if version not in (1, 2):
        raise ValueError("no such version")
    if not fields:
        return [bytes(6), b""]
    return _from_2(_from_1(fields, settings) if version == 1 else fields, settings)


def _from_1(fields: "list[bytes]", settings: Settings) -> "list[bytes]":
    """Team 1 started, all played, a team's turns gave its explainer, and there was no tally."""
    phase, team = fields[0][:2]
    turns = [struct.unpack_from("<BH", fields[2], at)[1] for at in range(0, len(fields[2]), 9)]
    sizes = settings.players
    explained = [done and (done - 1) % size + 1 for done, size in zip(turns + [0] * 6, sizes)]
    order = [0, (team - 1) % len(turns), 0, explained[team] % sizes[team] + 1]
    wins = bytes([phase == _WON and at == team for at in range(len(turns))])
    return [b"", bytes(8) + wins, bytes(order + [0] * 3 + explained) + bytes(12)] + fields


def _from_2(fields: "list[bytes]", settings: Settings) -> "list[bytes]":
    """There was one record, and a game did not know its terms: they are taken from the settings.
    The tally was as long as the teams, and counted games alone, which are no wins."""
    mark, evening, *game = fields
    if mark:
        raise ValueError("not of version 2")
    turns, former, length, seconds, level = struct.unpack_from("<HHBHB", evening)
    wins = evening[8:] if len(evening) > 9 else b""
    records = struct.pack("<BHBH", length, seconds, level, turns) if turns else b""
    head = [wins + bytes(6 - len(wins)), records]
    if not game:
        return head
    is_won = game[1][0] == _WON
    move = struct.unpack_from("<h", game[1], 17)[0]
    last_mode = 1 if move else 0  # it tells only whether there was a move to show
    played_on = (seconds, level) if is_won and turns else time_and_level(settings, 0)
    flags = (last_mode, 0, former if is_won else 0)
    return head + [struct.pack("<BBHHBHB", *(flags + played_on + played_on)) + bytes(4)] + game
