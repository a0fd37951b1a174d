"""A game as bytes. Under 450 of them share a flash block with seven more saves."""

import struct

from ..rules import chance
from ..rules.cards import MOST_CARDS, MOST_LETTERS, letters
from ..rules.deck import Deck
from ..rules.game import COUNTDOWN, LAST_WORD, PAUSED, READY, SUMMARY, TURN, TURNS, WON, Game, Team
from ..rules.settings import LIMITS, Settings, is_pattern
from ..rules.turn import SANDGLASS, Turn

PATH = "/data/game/save"  # alone in its folder, which keeps its rewrites cheap
VERSION = 1

_PHASES = (READY, TURN, PAUSED, LAST_WORD, SUMMARY, WON)
_GAME = "<BBBBBIIHHh"
_TURN = "<BHHBBBH"
_DECK = "<BBHHH"
_TEAM = "<BHHHH"
_LONGEST_TURN_MS = 1000 * (max(LIMITS["seconds"]) + max(LIMITS["handicaps"]))


def encode(game: "Game | None") -> bytes:
    if game is None:
        return b""
    turn, deck = game.turn, game.deck
    phase = READY if game.phase == COUNTDOWN else game.phase
    head = (_PHASES.index(phase), game.team, game.length, game.printed, game.choice)
    score = (turn.mode, turn.points, turn.errors, turn.bonus, turn.marker, turn.counted)
    fields = [
        struct.pack(_GAME, *(head + (game.sand_ms, game.full_ms) + game.summed)),
        game.pattern.encode(),
        b"".join([struct.pack(_TEAM, *team) for team in game.teams]),
        struct.pack(_DECK, deck.stacked, deck.in_order, *deck.random_state),
        deck.language.encode(),
        deck.alphabet.encode(),
        deck.stock,
        deck.used,
        struct.pack(_TURN, *(score + (min(turn.steps, 0xFFFF),))),
    ]
    fields.extend(turn.rows)
    return b"".join([bytes((len(field),)) + field for field in fields])


def decode(body: bytes, settings: Settings, version: int = VERSION) -> "Game | None":
    """The saved game. A turn that was running comes back paused. Raises for a damaged one."""
    if version != 1:
        raise ValueError("no such version")
    if not body:
        return None
    head, pattern, teams, order, language, alphabet, stock, used, score, *rows = _split(body)

    stacked, in_order, a, b, c = struct.unpack(_DECK, order)
    deck = Deck(language.decode(), alphabet.decode(), b"", 0, bool(stacked))
    deck.restore((stock, used, bool(in_order), (a, b, c)))

    game = Game(settings, deck)
    phase, game.team, game.length, printed, game.choice, *rest = struct.unpack(_GAME, head)
    game.sand_ms, game.full_ms, points, errors, move = rest
    game.summed = (points, errors, move)
    game.phase = PAUSED if _PHASES[phase] == TURN else _PHASES[phase]
    game.printed = bool(printed)
    game.pattern = pattern.decode()
    places = range(0, len(teams), struct.calcsize(_TEAM))
    game.teams = tuple([Team(*struct.unpack_from(_TEAM, teams, at)) for at in places])

    mode, *numbers = struct.unpack(_TURN, score)
    game.turn = TURNS[mode]()
    game.turn.classic = settings.classic
    game.turn.restore(tuple(numbers) + (tuple(rows),))
    if not (_is_possible_board(game) and _is_possible_turn(game) and _is_possible_deck(game)):
        raise ValueError("no game can come to this")
    return game


def _is_possible_board(game: Game) -> bool:
    finished = [number for number, team in enumerate(game.teams) if team.position >= game.length]
    return (
        _is_within("teams", len(game.teams))
        and _is_within("length", game.length)
        and is_pattern(game.pattern)
        and game.team < len(game.teams)
        and game.choice < len(TURNS)
        and finished == ([game.team] if game.phase == WON else [])
        and game.teams[game.team].position <= game.length
    )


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
