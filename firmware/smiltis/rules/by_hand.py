"""What a table may do to a game from the menu, as it could with cardboard. No score is lost.

The changes of one visit to the menu are one step for `undo` between turns. If they put every
value back, the game is as if they had never been made.
"""

from .buttons import DEAL
from .evening import Evening
from .events import Refusal
from .game import LAST_WORD, PAUSED, Game
from .race import Team, replaced

LOADED_ON_DEMAND = True  # on a board, so it must keep no state


def join(game: Game) -> None:
    """A new team takes the next pawn, on the space of the hindmost team that plays."""
    spaces = [team.position for at, team in enumerate(game.teams) if not game.sits_out(at)]
    game.begin_change()
    game.teams += (Team(min(spaces + [game.length - 1]), 0, 0, 0, 0),)
    game.end_change()


def flipped(game: Game, out: int, team: int) -> int:
    """The bits of the teams that sit out, once this one has left or come back."""
    out ^= 1 << team
    if out == (1 << len(game.teams)) - 1:
        raise Refusal("no.team")
    return out


def would_end(game: Game, out: int) -> bool:
    """Whether the last round would be over if these teams sat out."""
    before, game.out = game.snapshot(), out
    if game.between_turns and game.sits_out(game.team):
        game.pass_on()
    ends = game.is_over
    game.restore(before)
    return ends


def sit_out(game: Game, out: int) -> None:
    """Their pawns stay where they are. A team in mid-turn finishes that turn."""
    if out != game.out:
        game.begin_change()
        game.out = out
        game.end_change()


def move_pawn(game: Game, team: int, space: int) -> None:
    """To any space before the finish."""
    _, *totals = game.teams[team]
    before = game.begin_change()
    game.teams = replaced(game.teams, team, Team(space, *totals))
    game.beyond = replaced(game.beyond, team, 0)
    game.sets_record = before.sets_record and game.teams[0] == before.teams[0]
    game.end_change()


def flip_last_round(game: Game) -> None:
    """Make this round the last, or take that back. A pawn at the finish makes it so for good."""
    if game.is_last_round and not game.called_last:
        raise Refusal("ready.last-round")
    game.begin_change()
    game.called_last = not game.called_last
    game.end_change()


def set_evening(game: Game, evening: Evening) -> None:
    game.begin_change()
    game.evening = evening
    game.end_change()


def set_up_again(game: Game) -> None:
    """Give a game that is not under way the board and the teams of the settings. With the same
    teams as when the menu was opened, a rematch keeps its starter and who sits out."""
    before = game.begin_change()
    game.take_board()
    if len(game.teams) != game.settings.teams:
        game.take_teams()
        if len(game.teams) == len(before.teams):
            game.team, game.starter, game.out = before.team, before.starter, before.out
    game.sets_record = True
    game.end_change()


def end_turn(game: Game) -> None:
    """From the pause to the summary, as if time were up and nobody had got the last word."""
    assert game.phase == PAUSED
    game.phase, game.sand_ms = LAST_WORD, 0
    game.press(DEAL)
