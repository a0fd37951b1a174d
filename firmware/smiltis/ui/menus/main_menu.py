"""The menu that `menu` opens."""

from ...rules.game import SUMMARY
from ..context import Context
from ..screens.how_to import TOPICS, HowTo
from ..screens.menu import Menu, submenu
from ..screens.question import ask_to_end_game
from ..screens.results import Results
from ..screens.review import Review
from .game_menu import game_menu
from .lines import Link
from .setting_lines import language_line, own_words_line, sound_line
from .settings_menus import settings_menu


def main_menu(ui: Context) -> Menu:
    return Menu(ui, "menu", _lines)


def _lines(ui: Context) -> list:
    settings, game, texts = ui.table.settings, ui.table.game, ui.table.pack.texts
    lines: list = []
    if game and game.phase == SUMMARY:
        lines.append(Link(texts["menu.review"], lambda: ui.open(Review(ui))))
    if game and not game.is_over:
        lines.append(Link(texts["menu.game"], lambda: ui.open(game_menu(ui)), " ›"))
    way = texts["dealing.fair" if settings.fair else "dealing.blind"]
    lines += [
        submenu(ui, "menu.how-to", _how_to),
        language_line(ui),
        _settings(ui, "menu.teams", str(settings.teams)),
        _settings(ui, "menu.time", texts["seconds"].format(settings.seconds)),
        _settings(ui, "menu.board"),
        _settings(ui, "menu.house"),
        _settings(ui, "menu.dealing", way),
    ]
    lines += own_words_line(ui)
    lines += [
        sound_line(ui),
        _settings(ui, "menu.gadget"),
    ]
    if game:
        # Last, so that one press of `left` reaches the way out.
        lines.append(Link(texts["menu.results"], lambda: ui.open(Results(ui, game))))
        lines.append(Link(texts["menu.new-game"], lambda: ask_to_end_game(ui, True)))
    return lines


def _settings(ui: Context, title: str, value: str = "") -> Link:
    return Link(ui.table.pack.texts[title], lambda: ui.open(settings_menu(ui, title)), value + " ›")


def _how_to(ui: Context) -> list:
    def line(title: str, text: str) -> Link:
        return Link(ui.table.pack.texts[title], lambda: ui.open(HowTo(ui, title, text)))

    return [line(title, text) for title, text in TOPICS]
