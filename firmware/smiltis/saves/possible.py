"""Whether play could have come to what a save holds. If not, the save is damaged."""

from ..rules import chance
from ..rules.cards import MOST_CARDS, MOST_LETTERS, letters
from ..rules.evening import MOST_RECORDS, MOST_TURNS, MOST_WINS, Evening
from ..rules.game import PAUSED, READY, TURNS, Game
from ..rules.settings import MOST_TEAMS, is_pattern, values_of
from ..rules.turn import SANDGLASS, Turn

LOADED_ON_DEMAND = True  # on a board, so it must keep no state


def is_evening(evening: Evening) -> bool:
    wins, records = evening
    return (
        len(wins) == MOST_TEAMS
        and max(wins) <= MOST_WINS
        and len({record[:-1] for record in records}) == len(records) <= MOST_RECORDS
        and all([0 < record[-1] <= MOST_TURNS for record in records])
    )


def is_game(game: Game) -> bool:
    return _is_board(game) and _is_finish(game) and _is_turn(game) and _is_deck(game)


def _is_board(game: Game) -> bool:
    count = len(game.teams)
    return (
        count in values_of("teams")
        and game.length in values_of("length")
        and is_pattern(game.pattern)
        and max(game.team, game.starter, game.previous) < count
        and game.choice < len(TURNS)
        and max([team.position for team in game.teams]) <= game.length
        and max(game.explained + (game.explaining,)) <= values_of("players")[-1]
        and game.out < (1 << count) - 1
        and not (game.phase == READY and game.sits_out(game.team))
    )


def _is_finish(game: Game) -> bool:
    finished = [at for at, team in enumerate(game.teams) if team.position == game.length]
    if not game.is_over:
        return game.team not in finished if game.finishes_round else not finished
    if not finished:
        return game.called_last
    return game.team in finished if game.finishes_round else finished == [game.team]


def _is_turn(game: Game) -> bool:
    turn = game.turn
    if game.between_turns:
        return turn.state() == Turn().state() and turn.mode == SANDGLASS and not game.sand_ms
    longest = values_of("seconds")[-1] + values_of("handicaps")[-1]
    return (
        turn.is_possible()
        and game.sand_ms <= game.full_ms
        and 1000 <= game.full_ms <= 1000 * longest
        and (game.phase == PAUSED) == (game.sand_ms > 0)
    )


def _is_deck(game: Game) -> bool:
    deck = game.deck
    cards = deck.stock + deck.used + b"".join(game.turn.rows)
    return (
        0 < len(cards) <= MOST_CARDS
        and max(letters(cards)) < len(deck.alphabet) <= MOST_LETTERS
        and chance.is_state(deck.random_state)
    )
