"""The menu that `menu` opens."""

from ...rules.game import SUMMARY
from ..context import Context
from ..screens.how_to import TOPICS, HowTo
from ..screens.menu import Menu, submenu
from ..screens.question import ask_to_end_game
from ..screens.results import Results
from ..screens.review import Review
from . import game_menu, settings_menus
from .lines import Link


def main_menu(ui: Context) -> Menu:
    return Menu(ui, "menu", _lines)


def _lines(ui: Context) -> list:
    settings, game, texts = ui.table.settings, ui.table.game, ui.table.pack.texts
    lines: list = []
    if game and game.phase == SUMMARY:
        lines.append(Link(texts["menu.review"], lambda: ui.open(Review(ui))))
    if game and not game.is_over:
        lines.append(submenu(ui, "menu.game", game_menu.lines))
    way = texts["dealing.fair" if settings.fair else "dealing.blind"]
    lines += [
        submenu(ui, "menu.how-to", _how_to),
        settings_menus.language_line(ui),
        submenu(ui, "menu.teams", settings_menus.teams, str(settings.teams)),
        submenu(ui, "menu.time", settings_menus.time, texts["seconds"].format(settings.seconds)),
        submenu(ui, "menu.board", settings_menus.board),
        submenu(ui, "menu.house", settings_menus.house_rules),
        submenu(ui, "menu.dealing", settings_menus.dealing, way),
    ]
    lines += settings_menus.own_words_line(ui)
    lines += [
        settings_menus.sound_line(ui),
        submenu(ui, "menu.gadget", settings_menus.gadget),
    ]
    if game:
        # Last, so that one press of `left` reaches the way out.
        lines.append(Link(texts["menu.results"], lambda: ui.open(Results(ui, game))))
        lines.append(Link(texts["menu.new-game"], lambda: ask_to_end_game(ui, True)))
    return lines


def _how_to(ui: Context) -> list:
    def line(title: str, text: str) -> Link:
        return Link(ui.table.pack.texts[title], lambda: ui.open(HowTo(ui, title, text)))

    return [line(title, text) for title, text in TOPICS]
