"""The menus that change a game under way."""

from ...rules import by_hand
from ...rules.game import PAUSED, Game
from ...rules.settings import MOST_TEAMS
from ..context import Context
from ..screens.menu import Menu, submenu
from ..screens.question import Question
from ..widgets.track import PAWNS
from .lines import Link, Stepper

LOADED_ON_DEMAND = True  # on a board, so it must keep no state


def game_menu(ui: Context) -> Menu:
    return Menu(ui, "menu.game", _lines)


def _lines(ui: Context) -> list:
    game, texts = _game(ui), ui.table.pack.texts

    def end_turn() -> None:
        ui.close_menus()
        by_hand.end_turn(game)

    def ask() -> None:
        ui.open(Question(ui, "ask.end-turn", end_turn))

    found = [who_plays_link(ui)]
    if game.phase == PAUSED:
        found.insert(0, Link(texts["menu.end-turn"], ask))
    if not game.printed:
        found.append(submenu(ui, "menu.pawns", _pawns))
    if not (game.printed or game.is_alone):
        answer = texts["yes" if game.is_last_round else "no"]
        found.append(Link(texts["menu.last-round"], lambda: by_hand.flip_last_round(game), answer))
    return found


def who_plays_link(ui: Context, value: str = "") -> Link:
    return Link(ui.table.pack.texts["menu.who"], lambda: ui.open(_WhoPlays(ui)), value + " ›")


class _WhoPlays(Menu):
    """Who sits out is settled when it is left."""

    def __init__(self, ui: Context) -> None:
        super().__init__(ui, "menu.who", self._team_lines)
        self._game = _game(ui)
        self._out = self._game.out

    def leave(self) -> None:
        by_hand.sit_out(self._game, self._out)

    def _team_lines(self, _ui: Context) -> list:
        count = len(self._game.teams)
        found = [self._line(team) for team in range(count)]
        if count < MOST_TEAMS:
            found.append(Link(self.text("menu.join"), self._join, PAWNS[count]))
        return found

    def _line(self, team: int) -> Link:
        state = self.text("who.out" if self._out >> team & 1 else "who.in")
        return Link(self.team_name(team), lambda: self._flip(team), state)

    def _flip(self, team: int) -> None:
        out = by_hand.flipped(self._game, self._out, team)

        def end() -> None:
            self._out = out
            self.ui.close_menus()

        if by_hand.would_end(self._game, out):
            self.ui.open(Question(self.ui, "ask.sit-out", end))
        else:
            self._out = out

    def _join(self) -> None:
        self.leave()
        self.table.add_team()
        self.ui.close_menus()
        self.ui.announce("joined")


def _pawns(ui: Context) -> list:
    game, name = _game(ui), ui.table.pack.texts["team"]

    def line(team: int) -> Stepper:
        return Stepper(
            game.teams[team].position,
            range(game.length),
            lambda space: (name.format(PAWNS[team]), str(space)),
            lambda space: by_hand.move_pawn(game, team, space),
        )

    return [line(team) for team in range(len(game.teams))]


def _game(ui: Context) -> Game:
    assert ui.table.game
    return ui.table.game
