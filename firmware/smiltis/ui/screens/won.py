"""The end of a game: the winner and the evening's tally, or whether one team's record fell."""

from ...rules.buttons import LEFT, OK, RIGHT
from ...rules.events import CLICK
from ..draw.canvas import CENTRE, Canvas
from ..screen import GameScreen, plain
from ..widgets.labels import HEADING, PLAIN, Label, Picture
from ..widgets.track import PAWNS, show_track
from .results import Results

_CUP = Picture((6, 19, 23, 20))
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

    def draw(self, canvas: Canvas) -> str:
        canvas.show(_CUP, "♔")
        canvas.show(_HEADLINE, self._headline(PAWNS[self.game.team]))
        canvas.show(_TALLY, self.in_turn(canvas.pages(self._tally())))
        show_track(canvas, self.game)
        return "hint.won"

    def describe(self) -> list:
        return plain(self._headline(self.team_name()), self._tally()) + self.describe_race()

    def _headline(self, winner: str) -> str:
        if not self.game.is_alone:
            return self.text("won") + " " + winner
        return self.text("won.record" if self._record_fell() else "won.stands")

    def _tally(self) -> str:
        game = self.game
        if not game.is_alone:
            wins = [PAWNS[team] + str(count) for team, count in enumerate(game.evening.wins)]
            return self.text("won.wins") + "  " + " ".join(wins)
        turns, former = game.teams[0].turns, game.evening.former
        if not former:
            return self.text("turns").format(turns)
        return self.text("turns.before" if turns < former else "turns.record").format(turns, former)

    def _record_fell(self) -> bool:
        former = self.game.evening.former
        return not former or self.game.teams[0].turns < former
