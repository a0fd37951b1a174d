"""The end of a game: the winner and the evening's tally, or whether one team's record fell."""

from ...rules.buttons import LEFT, MENU, OK, RIGHT
from ...rules.events import CLICK
from ..draw.canvas import Canvas
from ..draw.lettering import CENTRE
from ..screen import GameScreen, describe_button
from ..widgets.labels import HEADING, PLAIN, Label, Picture
from ..widgets.track import PAWNS, show_track
from .results import Results

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

_CUP = Picture(6, 19, 23, 20)
_HEADLINE = Label((31, 21, 97, 15), HEADING, CENTRE)
_TALLY = Label((0, 42, 128, 10), PLAIN, CENTRE)


class Won(GameScreen):
    name = "won"

    def press(self, button: str) -> str:
        if button == OK:
            self.table.new_game()
        elif button in (LEFT, RIGHT):
            self.ui.open(Results(self.ui, self.game))
        else:
            return super().press(button)
        return CLICK

    def draw(self, canvas: Canvas) -> None:
        canvas.show(_CUP, "♔")
        canvas.show(_HEADLINE, self._headline(PAWNS[self.game.team]))
        canvas.show(
            _TALLY, self.current([page for line in self._lines() for page in canvas.pages(line)])
        )
        show_track(canvas, self.game)

    def describe(self) -> dict:
        """The results have the tally, and how far each team got."""
        game = self.game
        buttons = [describe_button(OK, "rematch"), describe_button("new-game", "new-game")]
        return Results(self.ui, game).describe() | {
            "title": self._headline(self.team_name(game.team)),
            "lines": self._lines() if game.is_alone else [],
            "buttons": buttons + self.describe_undo() + [describe_button(MENU, "menu")],
            "team": game.team,
            "race": self.describe_race(),
        }

    def taps(self) -> dict:
        return {"new-game": self.table.end_game}

    def _headline(self, winner: str) -> str:
        game = self.game
        if not game.is_alone:
            return self.text("won") + " " + winner
        if not (game.sets_record and game.record):  # it may have been cleared since
            return self.text("won.finish")
        return self.text("won.record" if game.record != game.former_record else "won.stands")

    def _lines(self) -> "list[str]":
        game = self.game
        if game.is_alone:
            return [self._turns()] + [self.text("won.no-record")] * (not game.sets_record)
        teams = range(len(game.teams))
        wins = " ".join([PAWNS[team] + str(game.evening.wins[team]) for team in teams])
        past = [f"{PAWNS[at]}+{game.beyond[at]}" for at in teams if game.reach(at) >= game.length]
        lines = [self.text("won.beyond") + "  " + " ".join(past)] if len(past) > 1 else []
        return lines + [self.text("won.wins") + "  " + wins]

    def _turns(self) -> str:
        game = self.game
        turns, former = game.teams[0].turns, game.former_record
        if not (former and game.record and game.sets_record):
            return self.text("turns").format(turns)
        return self.text("turns.before" if turns < former else "turns.record").format(turns, former)
