"""A game and its evening as bytes. Under 450 of them share a flash block with seven more saves.

The body is a row of fields, each with its length in front. Version 2 puts an empty field, the
evening and the race before those of version 1. Without a game it ends after the evening.
"""

import struct

from ..rules.evening import BLANK, Evening
from ..rules.game import COUNTDOWN, READY, Game
from ..rules.settings import Settings
from . import game_reading
from .game_layout import DECK, EVENING, GAME, PHASES, RACE, SCORE, TEAM, VERSION  # noqa: F401


def encode(game: "Game | None", evening: Evening = BLANK) -> bytes:
    """A game has its own evening."""
    wins, record, former, terms = game.evening if game else evening
    fields = [b"", struct.pack(EVENING, record, former, *terms) + bytes(wins)]
    if game:
        fields += _game_fields(game)
    elif evening == BLANK:
        return b""
    return b"".join([bytes((len(field),)) + field for field in fields])


def decode(body: bytes, settings: Settings, version: "int | None" = None) -> "Game | None":
    return decode_with_evening(body, settings, version)[0]


def decode_with_evening(
    body: bytes, settings: Settings, version: "int | None" = None
) -> "tuple[Game | None, Evening]":
    return game_reading.read(body, settings, version)


def _game_fields(game: Game) -> "list[bytes]":
    turn, deck = game.turn, game.deck
    phase = READY if game.phase == COUNTDOWN else game.phase
    head = (PHASES.index(phase), game.team, game.length, game.printed, game.choice)
    score = (turn.mode, turn.points, turn.errors, turn.bonus, turn.marker, turn.counted)
    order = (game.starter, game.previous, game.out, game.explaining)
    switches = (game.finishes_round, game.called_last, game.by_hand)
    return [
        struct.pack(RACE, *(order + switches + game.explained + game.beyond)),
        struct.pack(GAME, *(head + (game.sand_ms, game.full_ms) + game.summed)),
        game.pattern.encode(),
        b"".join([struct.pack(TEAM, *team) for team in game.teams]),
        struct.pack(DECK, deck.stacked, deck.in_order, *deck.random_state),
        deck.language.encode(),
        deck.alphabet.encode(),
        deck.stock,
        deck.used,
        struct.pack(SCORE, *(score + (min(turn.steps, 0xFFFF),))),
    ] + list(turn.rows)
