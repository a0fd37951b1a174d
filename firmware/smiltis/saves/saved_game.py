"""A game and its evening as bytes.

The body is a row of fields, each after a byte that gives its length. Without a game it ends after
field 2. littlefs rewrites a file of up to 512 bytes far more cheaply than a longer one.

1       each pawn's wins, a byte each
2       _RECORD for each record: length, seconds, level, turns
3       _TERMS: the last turn's mode; whether the last round is over; the record before this game;
        seconds and level of the last turn, and of this one; two counts of own words dealt
4       _RACE: the starter, the team that played last, a bit for each team that sits out, the
        explainer; whether the game ends with the round, the round was made the last, and the game
        sets no record; each team's last explainer; each team's spaces past the finish
5       _GAME: the place in _PHASES, team, length, printed board, chosen mode; milliseconds left
        and in all; the last turn's points, mistakes and move
6       the pattern, as text
7       _TEAM for each team: space, turns, points, mistakes, best turn
8       _DECK: whether it is a scenario's, and still in order; the random generator's state
9, 10   the deck's language and alphabet, as text
11, 12  the stock and the used cards, a byte each
13      _SCORE: the turn's mode, points, mistakes, open bonus, marker, counted chains and presses
14...   each face-up row of cards: one in modes 1 and 2; upper, lower and hand in mode 3
"""

import struct

from ..rules.deck import Deck
from ..rules.evening import BLANK, Evening
from ..rules.game import (
    COUNTDOWN,
    LAST_WORD,
    PAUSED,
    READY,
    SUMMARY,
    TURN,
    TURNS,
    WON,
    Game,
    Result,
)
from ..rules.race import Team
from ..rules.settings import MOST_TEAMS, Settings
from . import migrations, possible

VERSION = 3

_PHASES = (READY, TURN, PAUSED, LAST_WORD, SUMMARY, WON)
_RECORD = "<BHBH"
_TERMS = "<BBHHBHBHH"
_RACE = "<7B6B6H"
_GAME = "<BBBBBIIHHh"
_TEAM = "<BHHHH"
_DECK = "<BBHHH"
_SCORE = "<BHHBBBH"


def encode(game: "Game | None", evening: Evening = BLANK) -> bytes:
    """A game has its own evening."""
    wins, records = game.evening if game else evening
    fields = [bytes(wins), b"".join([struct.pack(_RECORD, *record) for record in records])]
    if game:
        fields += _fields_of(game)
    return b"".join([bytes((len(field),)) + field for field in fields])


def decode(body: bytes, version: int, settings: Settings) -> "tuple[Game | None, Evening]":
    """A turn that was running comes back paused. Raises for a damaged body."""
    fields = _split(body)
    if version != VERSION:
        fields = migrations.to_version_3(fields, version, settings)
    wins, records, *rest = fields
    evening = Evening(tuple(wins), tuple(_rows(_RECORD, records)))
    game = _game_of(rest, settings) if rest else None
    if not possible.is_evening(evening) or (game and not possible.is_game(game)):
        raise ValueError("no play can come to this")
    if game:
        game.evening = evening
    return game, evening


def _fields_of(game: Game) -> "list[bytes]":
    turn, deck, last = game.turn, game.deck, game.last_turn
    phase = READY if game.phase == COUNTDOWN else game.phase
    terms = (last.mode, game.round_is_over, game.former_record)
    order = (game.starter, game.previous, game.out, game.explaining)
    switches = (game.finishes_round, game.called_last, not game.sets_record)
    head = (_PHASES.index(phase), game.team, game.length, game.printed, game.choice)
    score = (turn.mode, turn.points, turn.errors, turn.bonus, turn.marker, turn.counted)
    return [
        struct.pack(_TERMS, *(terms + game.played_on + game.turn_on + deck.own_turns)),
        struct.pack(_RACE, *(order + switches + game.explained + game.beyond)),
        struct.pack(_GAME, *(head + (game.sand_ms, game.full_ms) + last[1:])),
        game.pattern.encode(),
        b"".join([struct.pack(_TEAM, *team) for team in game.teams]),
        struct.pack(_DECK, deck.stacked, deck.in_order, *deck.random_state),
        deck.language.encode(),
        deck.alphabet.encode(),
        deck.stock,
        deck.used,
        struct.pack(_SCORE, *(score + (min(turn.steps, 0xFFFF),))),
    ] + list(turn.rows)


def _game_of(fields: "list[bytes]", settings: Settings) -> Game:
    terms, race, head, pattern, teams, order, language, alphabet, stock, used, score = fields[:11]

    stacked, in_order, a, b, c = struct.unpack(_DECK, order)
    deck = Deck(language.decode(), alphabet.decode(), b"", 0, bool(stacked))
    game = Game(settings, deck)

    last_mode, round_is_over, game.former_record, *rest = struct.unpack(_TERMS, terms)
    game.round_is_over = bool(round_is_over)
    game.played_on, game.turn_on = tuple(rest[:2]), tuple(rest[2:4])
    deck.restore((stock, used, bool(in_order), (a, b, c), tuple(rest[4:])))

    game.starter, game.previous, game.out, game.explaining, *rest = struct.unpack(_RACE, race)
    game.finish = "round" if rest[0] else "first"
    game.called_last, game.sets_record = bool(rest[1]), not rest[2]
    game.explained, game.beyond = tuple(rest[3:-MOST_TEAMS]), tuple(rest[-MOST_TEAMS:])

    phase, game.team, game.length, printed, game.choice, *rest = struct.unpack(_GAME, head)
    game.sand_ms, game.full_ms = rest[:2]
    game.last_turn = Result(last_mode, *rest[2:])
    game.phase = PAUSED if _PHASES[phase] == TURN else _PHASES[phase]
    game.printed, game.is_over = bool(printed), game.phase == WON
    game.pattern = pattern.decode()
    game.teams = tuple([Team(*row) for row in _rows(_TEAM, teams)])

    mode, *numbers = struct.unpack(_SCORE, score)
    game.turn = TURNS[mode]()
    game.turn.restore(tuple(numbers) + (tuple(fields[11:]), 0, 0, 0))
    return game


def _rows(layout: str, data: bytes) -> "list[tuple]":
    places = range(0, len(data), struct.calcsize(layout))
    return [struct.unpack_from(layout, data, at) for at in places]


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
