"""The menus that change a game under way."""

from ...rules import by_hand
from ...rules.events import WIN
from ...rules.game import PAUSED, Game
from ...rules.settings import MOST_TEAMS
from ..context import Context
from ..screen import NOTICE_MS
from ..screens.menu import submenu
from ..screens.question import Question
from ..widgets.track import PAWNS
from .lines import Link, Stepper


def lines(ui: Context) -> list:
    game, texts = _game(ui), ui.table.pack.texts

    def end_turn() -> None:
        by_hand.end_turn(game)
        ui.close_menus()

    def ask() -> None:
        ui.open(Question(ui, "ask.end-turn", end_turn))

    found: list = [submenu(ui, "menu.who", who_plays)]
    if game.phase == PAUSED:
        found.insert(0, Link(texts["menu.end-turn"], ask))
    if not game.printed:
        found.append(submenu(ui, "menu.pawns", _pawns))
    if not (game.printed or game.is_alone):
        answer = texts["yes" if game.is_last_round else "no"]
        found.append(Link(texts["menu.last-round"], lambda: by_hand.flip_last_round(game), answer))
    return found


def who_plays(ui: Context) -> list:
    game, texts = _game(ui), ui.table.pack.texts
    count = len(game.teams)

    def join() -> None:
        by_hand.join(game)
        ui.table.change("teams", count + 1)
        ui.close_menus()
        ui.announce("joined", game.now + NOTICE_MS)

    def line(team: int) -> Link:
        def flip() -> "str | None":
            by_hand.sit_out_or_return(game, team)
            if not game.is_over:
                return None
            ui.close_menus()  # its turn was the last of the last round
            return WIN

        return Link(_name(ui, team), flip, texts["who.out" if game.sits_out(team) else "who.in"])

    found = [line(team) for team in range(count)]
    return found + ([Link(texts["menu.join"], join, PAWNS[count])] if count < MOST_TEAMS else [])


def _pawns(ui: Context) -> list:
    game = _game(ui)

    def line(team: int) -> Stepper:
        def put(space: int) -> None:
            by_hand.move_pawn(game, team, space)

        return Stepper(_name(ui, team), game.teams[team].position, range(game.length), str, put)

    return [line(team) for team in range(len(game.teams))]


def _game(ui: Context) -> Game:
    assert ui.table.game
    return ui.table.game


def _name(ui: Context, team: int) -> str:
    return ui.table.pack.texts["team"].format(PAWNS[team])
