"""What the menus hold. A setting's line is made from its row in `rules.settings`."""

from ..rules.settings import BARS, PATTERNS, SETTINGS, Setting, Several  # noqa: F401  (released)
from .context import Context
from .menu_items import Choice, Link
from .screens.menu import Menu
from .screens.question import ask_to_end_game
from .screens.results import Results
from .track import PAWNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..table import Table

_LONGEST_VALUE = 8


def main_menu(ui: Context) -> Menu:
    return Menu(ui, "menu", _main)


def settings_menu(ui: Context, title: str) -> Menu:
    return Menu(ui, title, lambda ui: _settings_in(ui.table, title))


def _main(ui: Context) -> list:
    table, texts = ui.table, ui.table.pack.texts
    settings, game = table.settings, table.game
    language = Choice(
        table, texts["menu.language"], "language", table.languages, lambda _: table.pack.name
    )
    lines = [
        _submenu(ui, "menu.how-to", _how_to),
        language,
        _submenu(ui, "menu.teams", value=str(settings.teams)),
        _submenu(ui, "menu.time", value=texts["seconds"].format(settings.seconds)),
        _submenu(ui, "menu.board"),
        _submenu(ui, "menu.house"),
    ]
    lines += _settings_in(table, "menu")
    lines.append(_submenu(ui, "menu.gadget", _gadget))
    if game:
        # Last, so that one press of `left` reaches the way out.
        lines.append(Link(texts["menu.results"], lambda: ui.open(Results(ui, game))))
        lines.append(Link(texts["menu.new-game"], lambda: ask_to_end_game(ui, True)))
    return lines


def _how_to(ui: Context) -> list:
    from .screens.how_to import TOPICS, HowTo  # most evenings need neither this nor the self-test

    def line(title: str, text: str) -> Link:
        return Link(ui.table.pack.texts[title], lambda: ui.open(HowTo(ui, title, text)))

    return [line(title, text) for title, text in TOPICS]


def _gadget(ui: Context) -> list:
    def test() -> None:
        from .screens.self_test import SelfTest

        ui.open(SelfTest(ui))

    self_test = Link(ui.table.pack.texts["menu.self-test"], test)
    return _settings_in(ui.table, "menu.gadget") + [self_test]


def _submenu(ui: Context, title: str, lines: "Callable | None" = None, value: str = "") -> Link:
    """Without `lines`, it holds the settings that name it."""

    def enter() -> None:
        ui.open(Menu(ui, title, lines) if lines else settings_menu(ui, title))

    return Link(ui.table.pack.texts[title], enter, value + " ›")


def _settings_in(table: "Table", menu: str) -> list:
    lines = []
    for setting in SETTINGS:
        hidden = setting.unless and getattr(table.settings, setting.unless)
        if setting.menu == menu and not hidden:
            lines += _lines_of(table, setting)
    return lines


def _lines_of(table: "Table", setting: Setting) -> list:
    if isinstance(setting, Several):
        return [_tick_box(table, setting, value) for value in setting.values]
    texts, values = table.pack.texts, setting.offered or setting.values or (False, True)

    def line(label: str, team: "int | None" = None) -> Choice:
        return Choice(table, label, setting.name, values, lambda v: _show(setting, v, texts), team)

    if setting.each_team:
        name = texts["team"].format
        return [line(name(PAWNS[team]), team) for team in range(table.settings.teams)]
    return [line(texts[setting.label or "menu." + setting.key])]


def _tick_box(table: "Table", setting: Setting, value: str) -> Link:
    texts, chosen = table.pack.texts, getattr(table.settings, setting.name)
    flipped = [other for other in setting.values if (other in chosen) != (other == value)]
    answer = texts["yes" if value in chosen else "no"]
    return Link(texts[setting.label + value], lambda: table.change(setting.name, flipped), answer)


def _show(setting: Setting, value: "Any", texts: "dict[str, str]") -> str:
    if isinstance(value, bool):
        word = setting.words[value]
        return texts[word if word in Setting.words else setting.key + "." + word]
    if isinstance(value, str):
        return value if len(value) <= _LONGEST_VALUE else value[: _LONGEST_VALUE - 1] + "…"
    if setting.unit == BARS:
        return "■" * value + "□" * (setting.values[-1] - value)
    sign = "" if setting.values[0] >= 0 else "−" if value < 0 else "+"
    number = sign + str(abs(value))
    return texts[setting.unit].format(number) if setting.unit else number
