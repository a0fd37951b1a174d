"""What the menus hold."""

from ...language.font import SMALL
from ...rules.evening import BLANK, with_wins
from ...rules.events import Refusal
from ...rules.settings import LENGTHS
from ..context import Context
from ..game_length import about_minutes, length_name
from ..screens.how_to import TOPICS, HowTo
from ..screens.menu import Menu, submenu
from ..screens.question import Question, ask_to_end_game
from ..screens.results import Results
from ..screens.self_test import SelfTest
from . import game_menu
from .lines import Choice, Link, Stepper
from .setting_lines import settings_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.evening import Evening


def main_menu(ui: Context) -> Menu:
    return Menu(ui, "menu", _main)


def settings_menu(ui: Context, title: str) -> Menu:
    return Menu(ui, title, lambda ui: settings_in(ui.table, title))


def _main(ui: Context) -> list:
    table, texts = ui.table, ui.table.pack.texts
    settings, game = table.settings, table.game
    lines: list = [submenu(ui, "menu.game", game_menu.lines)] if _may_change_game(ui) else []
    seconds = texts["seconds"].format(settings.seconds)
    lines += [
        submenu(ui, "menu.how-to", _how_to),
        _language(ui),
        submenu(ui, "menu.teams", _teams, str(settings.teams)),
        submenu(ui, "menu.time", lambda ui: settings_in(table, "menu.time"), seconds),
        submenu(ui, "menu.board", _board),
        submenu(ui, "menu.house", lambda ui: settings_in(table, "menu.house")),
    ]
    way = texts["dealing.fair" if settings.fair else "dealing.blind"]
    lines.append(submenu(ui, "menu.dealing", _dealing, way))
    lines += settings_in(table, "menu")
    lines.append(submenu(ui, "menu.gadget", _gadget))
    if game:
        # Last, so that one press of `left` reaches the way out.
        lines.append(Link(texts["menu.results"], lambda: ui.open(Results(ui, game))))
        lines.append(Link(texts["menu.new-game"], lambda: ask_to_end_game(ui, True)))
    return lines


def _may_change_game(ui: Context) -> bool:
    game = ui.table.game
    return bool(game and not game.is_over)


def _how_to(ui: Context) -> list:
    def line(title: str, text: str) -> Link:
        return Link(ui.table.pack.texts[title], lambda: ui.open(HowTo(ui, title, text)))

    return [line(title, text) for title, text in TOPICS]


def _language(ui: Context) -> Stepper:
    """Only the one that is kept is loaded. A name whose letters the font lacks shows its code."""
    table = ui.table

    def show(code: str) -> str:
        if code == table.settings.language:
            return table.pack.name
        name = table.name_of(code)
        return code.upper() if 0 in table.pack.fonts[SMALL].find(name) else name

    def put(code: str) -> None:
        table.change("language", code)

    label = table.pack.texts["menu.language"]
    return Stepper(label, table.settings.language, table.languages, show, put)


def _teams(ui: Context) -> list:
    table, game = ui.table, ui.table.game
    count, *sizes = settings_in(table, "menu.teams")
    if game and game.under_way:
        count = submenu(ui, "menu.who", game_menu.who_plays, str(len(game.teams)))
    evening, lines = table.evening, [count] + sizes
    if any(evening.wins):
        left = with_wins(evening, (0,) * len(evening.wins))
        lines.append(_clearing(ui, "menu.clear-wins", "ask.clear-wins", left))
    if evening.record:
        left = with_wins(BLANK, evening.wins)
        lines.append(_clearing(ui, "menu.clear-record", "ask.clear-record", left))
    return lines


def _clearing(ui: Context, label: str, question: str, left: "Evening") -> Link:
    def ask() -> None:
        ui.open(Question(ui, question, lambda: ui.table.rewrite_evening(left)))

    return Link(ui.table.pack.texts[label], ask)


def _board(ui: Context) -> list:
    table, settings, texts = ui.table, ui.table.settings, ui.table.pack.texts
    lines = settings_in(table, "menu.board")
    if settings.printed:
        return lines

    def show(length: int) -> str:
        return about_minutes(settings, length, texts)

    lines.insert(1, Choice(table, length_name(settings.length, texts), "length", LENGTHS, show))
    return lines


def _dealing(ui: Context) -> list:
    table = ui.table
    way, *levels = settings_in(table, "menu.dealing")

    def refuse() -> None:
        raise Refusal("no.levels")

    if not table.settings.fair:
        return [way]
    if table.pack.words and table.pack.words.has_levels:
        return [way] + levels
    return [way, Link(table.pack.texts["no.levels"], refuse, "")]


def _gadget(ui: Context) -> list:
    lines = settings_in(ui.table, "menu.gadget")
    if ui.health.controller:  # the wiring has chosen
        lines = [line for line in lines if line.name != "panel"]
    return lines + [Link(ui.table.pack.texts["menu.self-test"], lambda: ui.open(SelfTest(ui)))]
