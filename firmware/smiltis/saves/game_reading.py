"""Turns a saved game's bytes back into a game, and refuses those that no play could come to."""

import struct

from ..rules import chance
from ..rules.cards import MOST_CARDS, MOST_LETTERS, letters
from ..rules.deck import Deck
from ..rules.evening import BLANK, MOST_TURNS, MOST_WINS, Evening, with_wins
from ..rules.game import PAUSED, READY, TURN, TURNS, WON, Game
from ..rules.race import Team
from ..rules.settings import LIMITS, MOST_TEAMS, Settings, is_pattern
from ..rules.turn import SANDGLASS, Turn
from .game_layout import DECK, EVENING, GAME, PHASES, RACE, SCORE, TEAM, VERSION

_LONGEST_TURN_MS = 1000 * (max(LIMITS["seconds"]) + max(LIMITS["handicaps"]))


def read(
    body: bytes, settings: Settings, version: "int | None" = None
) -> "tuple[Game | None, Evening]":
    """A turn that was running comes back paused. Raises for a damaged body."""
    if version not in (None, 1, VERSION):
        raise ValueError("no such version")
    if not body:
        return None, BLANK
    fields = _split(body)
    if version == 1 or (version is None and fields[0]):
        game = _game_of(fields, settings)
        _migrate(game)
    else:
        mark, packed, *rest = fields
        record, former, *terms = struct.unpack_from(EVENING, packed)
        wins = tuple(packed[struct.calcsize(EVENING) :])
        if mark or len(wins) > MOST_TEAMS or max(wins + (0,)) > MOST_WINS or record > MOST_TURNS:
            raise ValueError("no evening can come to this")
        evening = Evening(wins, record, former, tuple(terms))
        if not rest:
            return None, evening
        game = _game_of(rest[1:], settings)
        game.evening = evening
        _restore_race(game, struct.unpack(RACE, rest[0]))
    if not (_is_possible_board(game) and _is_possible_turn(game) and _is_possible_deck(game)):
        raise ValueError("no game can come to this")
    return game, game.evening


def _restore_race(game: Game, values: tuple) -> None:
    game.starter, game.previous, game.out, game.explaining, *rest = values
    game.finishes_round, game.called_last, game.by_hand = map(bool, rest[:3])
    game.explained, game.beyond = tuple(rest[3:-MOST_TEAMS]), tuple(rest[-MOST_TEAMS:])


def _migrate(game: Game) -> None:
    """In version 1 team 1 started, all played, and a team's turns gave its explainer."""
    count, sizes = len(game.teams), game.settings.players
    turns = [team.turns for team in game.teams] + [0] * MOST_TEAMS
    game.finishes_round = False
    game.previous = (game.team - 1) % count
    game.explained = tuple([done and (done - 1) % size + 1 for done, size in zip(turns, sizes)])
    game.explaining = game.next_explainer()
    wins = [int(game.is_over and team == game.team) for team in range(count)]
    game.evening = with_wins(BLANK, tuple(wins))


def _game_of(fields: "list[bytes]", settings: Settings) -> Game:
    head, pattern, teams, order, language, alphabet, stock, used, score, *rows = fields

    stacked, in_order, a, b, c = struct.unpack(DECK, order)
    deck = Deck(language.decode(), alphabet.decode(), b"", 0, bool(stacked))
    deck.restore((stock, used, bool(in_order), (a, b, c)))

    game = Game(settings, deck)
    phase, game.team, game.length, printed, game.choice, *rest = struct.unpack(GAME, head)
    game.sand_ms, game.full_ms, points, errors, move = rest
    game.summed = (points, errors, move)
    game.phase = PAUSED if PHASES[phase] == TURN else PHASES[phase]
    game.printed, game.is_over = bool(printed), game.phase == WON
    game.pattern = pattern.decode()
    places = range(0, len(teams), struct.calcsize(TEAM))
    game.teams = tuple([Team(*struct.unpack_from(TEAM, teams, at)) for at in places])

    mode, *numbers = struct.unpack(SCORE, score)
    game.turn = TURNS[mode]()
    game.turn.restore(tuple(numbers) + (tuple(rows),))
    return game


def _is_possible_board(game: Game) -> bool:
    count = len(game.teams)
    return (
        _is_within("teams", count)
        and _is_within("length", game.length)
        and is_pattern(game.pattern)
        and max(game.team, game.starter, game.previous) < count == len(game.evening.wins)
        and game.choice < len(TURNS)
        and max([team.position for team in game.teams]) <= game.length
        and max(game.explained + (game.explaining,)) <= max(LIMITS["players"])
        and game.out < (1 << count) - 1
        and not (game.phase == READY and game.sits_out(game.team))
        and _is_possible_finish(game)
    )


def _is_possible_finish(game: Game) -> bool:
    finished = [at for at, team in enumerate(game.teams) if team.position == game.length]
    if not game.is_over:
        return game.team not in finished if game.finishes_round else not finished
    if not finished:
        return game.called_last
    return game.team in finished if game.finishes_round else finished == [game.team]


def _is_possible_turn(game: Game) -> bool:
    turn = game.turn
    if game.between_turns:
        return turn.state() == Turn().state() and turn.mode == SANDGLASS and not game.sand_ms
    return (
        turn.is_possible()
        and game.sand_ms <= game.full_ms
        and 1000 <= game.full_ms <= _LONGEST_TURN_MS
        and (game.phase == PAUSED) == (game.sand_ms > 0)
    )


def _is_possible_deck(game: Game) -> bool:
    deck = game.deck
    cards = deck.stock + deck.used + b"".join(game.turn.rows)
    return (
        0 < len(cards) <= MOST_CARDS
        and max(letters(cards)) < len(deck.alphabet) <= MOST_LETTERS
        and chance.is_state(deck.random_state)
    )


def _is_within(name: str, value: int) -> bool:
    least, most = LIMITS[name]
    return least <= value <= most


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
