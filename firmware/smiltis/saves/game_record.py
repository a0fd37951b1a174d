"""A game as bytes. Under 450 of them share a flash block with seven more saves."""

import struct

from ..rules.deck import Deck
from ..rules.game import LAST_WORD, PAUSED, READY, SUMMARY, TURN, TURNS, WON, Game, Team
from ..rules.settings import Settings

PATH = "/data/game/save"  # alone in its folder, which keeps its rewrites cheap
VERSION = 1

_PHASES = (READY, TURN, PAUSED, LAST_WORD, SUMMARY, WON)
_GAME = "<BBBBBIIHHh"
_TURN = "<BHHBBBH"
_DECK = "<BBHHH"
_TEAM = "<BHHHH"


def encode(game: "Game | None") -> bytes:
    if game is None:
        return b""
    turn, deck = game.turn, game.deck
    head = (_PHASES.index(game.phase), game.team, game.length, game.printed, game.choice)
    score = (turn.mode, turn.points, turn.errors, turn.bonus, turn.marker, turn.counted)
    fields = [
        struct.pack(_GAME, *(head + (game.sand_ms, game.full_ms) + game.summed)),
        game.pattern.encode(),
        b"".join([struct.pack(_TEAM, *team) for team in game.teams]),
        struct.pack(_DECK, deck.stacked, deck.in_order, *deck.luck),
        deck.language.encode(),
        deck.alphabet.encode(),
        deck.stock,
        deck.used,
        struct.pack(_TURN, *(score + (min(turn.steps, 0xFFFF),))),
    ]
    fields.extend(turn.rows)
    return b"".join([bytes((len(field),)) + field for field in fields])


def decode(body: bytes, settings: Settings) -> "Game | None":
    """The saved game. A turn that was running comes back paused."""
    if not body:
        return None
    fields = _split(body)
    head, pattern, teams, luck, language, alphabet, stock, used, score = fields[:9]

    stacked, in_order, a, b, c = struct.unpack(_DECK, luck)
    deck = Deck(language.decode(), alphabet.decode(), b"", 0, bool(stacked))
    deck.restore((stock, used, bool(in_order), (a, b, c)))

    game = Game(settings, deck)
    numbers = struct.unpack(_GAME, head)
    phase, game.team, game.length, printed, game.choice, game.sand_ms, game.full_ms = numbers[:7]
    game.summed = (numbers[7], numbers[8], numbers[9])
    game.phase = PAUSED if _PHASES[phase] == TURN else _PHASES[phase]
    game.printed = bool(printed)
    game.pattern = pattern.decode()
    places = range(0, len(teams), struct.calcsize(_TEAM))
    game.teams = tuple([Team(*struct.unpack_from(_TEAM, teams, at)) for at in places])

    numbers = struct.unpack(_TURN, score)
    game.turn = TURNS[numbers[0]]()
    game.turn.restore(numbers[1:] + (tuple(fields[9:]),))
    return game


def _split(body: bytes) -> "list[bytes]":
    fields = []
    at = 0
    while at < len(body):
        end = at + 1 + body[at]
        fields.append(body[at + 1 : end])
        at = end
    if at != len(body):
        raise ValueError("cut short")
    return fields
