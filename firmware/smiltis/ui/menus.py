"""What the menus hold."""

from ..rules.settings import HOUSE_RULES, LIMITS, PANELS
from .menu_items import Choice, Link
from .screens.how_to import TOPICS, HowTo
from .screens.menu import Menu
from .screens.question import ask_to_end_game
from .screens.results import Results
from .screens.self_test import SelfTest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .navigator import Navigator

PATTERNS = ("1", "112233", "12", "1223", "123", "1233", "13", "132")
_SECONDS = list(range(15, 90, 5)) + list(range(90, 301, 15))


def main_menu(ui: "Navigator") -> Menu:
    return Menu(ui, "menu", _main)


def _main(ui: "Navigator") -> list:
    table, texts = ui.table, ui.table.pack.texts
    settings, game = table.settings, table.game
    language = Choice(
        table, texts["menu.language"], "language", table.languages, lambda _: table.pack.name
    )
    lines = [
        _submenu(ui, "menu.how-to", _how_to),
        language,
        _submenu(ui, "menu.teams", _teams, str(settings.teams)),
        _submenu(ui, "menu.time", _time, texts["seconds"].format(settings.seconds)),
        _submenu(ui, "menu.board", _board),
        _submenu(ui, "menu.house", _house_rules),
        _switch(ui, "menu.dealing", "fair", "dealing.blind", "dealing.fair"),
        _switch(ui, "menu.sound", "sound", "off", "on"),
        _submenu(ui, "menu.gadget", _gadget),
    ]
    if game:
        # Last, so that one press of `left` reaches the way out.
        lines.append(Link(texts["menu.results"], lambda: ui.open(Results(ui, game))))
        lines.append(Link(texts["menu.new-game"], lambda: ask_to_end_game(ui, True)))
    return lines


def _how_to(ui: "Navigator") -> list:
    def line(title: str, text: str) -> Link:
        return Link(ui.table.pack.texts[title], lambda: ui.open(HowTo(ui, title, text)))

    return [line(title, text) for title, text in TOPICS]


def _teams(ui: "Navigator") -> list:
    table, texts = ui.table, ui.table.pack.texts
    sizes = _for_each_team(ui, "players", _span("players"), texts["players"].format)
    return [Choice(table, texts["menu.team-count"], "teams", _span("teams"))] + sizes


def _time(ui: "Navigator") -> list:
    table, texts = ui.table, ui.table.pack.texts
    unit = texts["seconds"].format

    def handicap(seconds: int) -> str:
        return unit(("−" if seconds < 0 else "+") + str(abs(seconds)))

    handicaps = _for_each_team(ui, "handicaps", _span("handicaps", 5), handicap)
    return [Choice(table, texts["menu.seconds"], "seconds", _SECONDS, unit)] + handicaps


def _board(ui: "Navigator") -> list:
    table, texts = ui.table, ui.table.pack.texts
    lines = [_switch(ui, "menu.board", "printed", "board.screen", "board.printed")]
    if not table.settings.printed:
        lines.append(Choice(table, texts["menu.length"], "length", _span("length")))
        lines.append(Choice(table, texts["menu.pattern"], "pattern", PATTERNS, _pattern))
    return lines


def _pattern(digits: str) -> str:
    return digits if len(digits) <= 8 else digits[:7] + "…"


def _house_rules(ui: "Navigator") -> list:
    table, texts = ui.table, ui.table.pack.texts
    allowed = table.settings.allowed

    def line(rule: str) -> Link:
        flipped = [other for other in HOUSE_RULES if (other in allowed) != (other == rule)]
        value = texts["yes" if rule in allowed else "no"]
        return Link(texts["house." + rule], lambda: table.change("allowed", flipped), value)

    return [line(rule) for rule in HOUSE_RULES]


def _gadget(ui: "Navigator") -> list:
    table, texts = ui.table, ui.table.pack.texts
    return [
        Choice(table, texts["menu.volume"], "volume", _span("volume"), _bars),
        Choice(table, texts["menu.brightness"], "brightness", _span("brightness"), _bars),
        Choice(table, texts["menu.panel"], "panel", PANELS),
        Link(texts["menu.self-test"], lambda: ui.open(SelfTest(ui))),
    ]


def _bars(level: int) -> str:
    return "■" * level + "□" * (4 - level)


def _span(name: str, step: int = 1) -> range:
    return range(LIMITS[name][0], LIMITS[name][1] + 1, step)


def _submenu(ui: "Navigator", title: str, lines: "Callable", value: str = "") -> Link:
    return Link(ui.table.pack.texts[title], lambda: ui.open(Menu(ui, title, lines)), value + " ›")


def _switch(ui: "Navigator", label: str, name: str, off: str, on: str) -> Choice:
    texts = ui.table.pack.texts
    return Choice(ui.table, texts[label], name, (False, True), lambda v: texts[on if v else off])


def _for_each_team(ui: "Navigator", name: str, values: range, show: "Callable") -> list:
    table = ui.table
    label = table.pack.texts["team"].format
    teams = range(table.settings.teams)
    return [Choice(table, label(team + 1), name, values, show, team) for team in teams]
