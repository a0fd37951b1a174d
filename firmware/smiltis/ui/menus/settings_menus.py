"""The menus of settings."""

from ...rules import evening
from ...rules.events import Refusal
from ...rules.settings import HOUSE_RULES, values_of
from ..context import Context
from ..game_length import LENGTHS, about_minutes, length_name
from ..screen import signed
from ..screens.menu import Menu, submenu
from ..screens.question import Question
from ..screens.self_test import SelfTest
from ..widgets.track import PAWNS
from .game_menu import who_plays_link
from .lines import Link, Stepper
from .setting_lines import own_words_line, setting_line, stepper, switch

LOADED_ON_DEMAND = True  # on a board, so it must keep no state

_SECONDS = tuple(range(15, 90, 5)) + tuple(range(90, 301, 15))
_HANDICAPS = range(-60, 61, 5)
_PATTERNS = ("1", "112233", "12", "1223", "123", "1233", "13", "132")
_LONGEST_PATTERN_SHOWN = 8


def settings_menu(ui: Context, title: str) -> Menu:
    lines = {
        "menu.setup": _setup,
        "menu.teams": _teams,
        "menu.time": _time,
        "menu.board": _board,
        "menu.house": _house_rules,
        "menu.dealing": _dealing,
        "menu.gadget": _gadget,
    }
    return Menu(ui, title, lines[title])


def _setup(ui: Context) -> list:
    """What a table settles before it plays."""
    return _team_links(ui) + own_words_line(ui) + [submenu(ui, "menu.house", _house_rules)]


def _teams(ui: Context) -> list:
    table, game = ui.table, ui.table.game
    if game and game.under_way:
        lines: list = [who_plays_link(ui, str(len(game.teams)))]
    else:
        lines = [setting_line(ui, "teams", "menu.team-count")]
    lines += _team_links(ui)
    terms = table.record_terms()
    if any(table.evening.wins):
        left = evening.without_wins(table.evening)
        lines.append(_clearing(ui, "menu.clear-wins", "ask.clear-wins", left))
    if evening.record_on(table.evening, terms):
        left = evening.without_record(table.evening, terms)
        lines.append(_clearing(ui, "menu.clear-record", "ask.clear-record", left))
    return lines


def _time(ui: Context) -> list:
    seconds = setting_line(ui, "seconds", "menu.seconds", _text(ui, "seconds").format, _SECONDS)
    return [seconds] + [_handicap(ui, name, team) for team, name in _team_names(ui)]


def _board(ui: Context) -> list:
    settings, texts = ui.table.settings, ui.table.pack.texts
    kind = switch(ui, "printed", "menu.board", "board.screen", "board.printed")
    if settings.printed:
        return [kind]

    def with_minutes(length: int) -> "tuple[str, str]":
        return length_name(length, texts), about_minutes(settings, length, texts)

    def short(pattern: str) -> str:
        is_long = len(pattern) > _LONGEST_PATTERN_SHOWN
        return pattern[: _LONGEST_PATTERN_SHOWN - 1] + "…" if is_long else pattern

    finish = setting_line(ui, "finish", "menu.finish", lambda value: texts["finish." + value])
    finish.help = "help.finish"
    return [
        kind,
        stepper(ui, "length", LENGTHS, with_minutes),
        setting_line(ui, "length", "menu.length"),
        setting_line(ui, "pattern", "menu.pattern", short, _PATTERNS),
        finish,
    ]


def _house_rules(ui: Context) -> list:
    allowed = ui.table.settings.allowed

    def line(rule: str) -> Link:
        flipped = [other for other in HOUSE_RULES if (other in allowed) != (other == rule)]
        answer = _text(ui, "yes" if rule in allowed else "no")
        return Link(_text(ui, "house." + rule), lambda: ui.table.change("allowed", flipped), answer)

    return [line(rule) for rule in HOUSE_RULES]


def _dealing(ui: Context) -> list:
    way = switch(ui, "fair", "menu.dealing", "dealing.blind", "dealing.fair")
    return [way] + _levels(ui, _team_names(ui))


def _gadget(ui: Context) -> list:
    def bars(value: int) -> str:
        return "■" * value + "□" * (4 - value)

    lines = [
        setting_line(ui, "volume", "menu.volume", bars),
        setting_line(ui, "brightness", "menu.brightness", bars),
    ]
    if not ui.health.controller:  # else the wiring has chosen
        lines.append(setting_line(ui, "panel", "menu.panel"))
    for line in lines:
        line.previews = True
    return lines + [Link(_text(ui, "menu.self-test"), lambda: ui.open(SelfTest(ui)))]


def _team_links(ui: Context) -> list:
    """Each leads to a team's own page: its level, its size and its handicap."""
    settings = ui.table.settings

    def link(team: int, name: str) -> Link:
        def lines(ui: Context) -> list:
            size = setting_line(ui, "players", "menu.size", _text(ui, "players").format, team=team)
            level = _levels(ui, [(team, _text(ui, "menu.level"))])
            return level + [size, _handicap(ui, _text(ui, "menu.time"), team)]

        level = _text(ui, "levels." + settings.levels[team]) if settings.fair else ""
        return Link(name, lambda: ui.open(Menu(ui, "team", lines, PAWNS[team])), level + " ›")

    return [link(team, name) for team, name in _team_names(ui)]


def _levels(ui: Context, labels: "list[tuple[int, str]]") -> list:
    def refuse() -> None:
        raise Refusal("no.levels")

    def line(team: int, label: str) -> Stepper:
        def show(level: str) -> "tuple[str, str]":
            return label, _text(ui, "levels." + level)

        level = stepper(ui, "levels", values_of("levels"), show, team)
        level.help = "help.levels"
        return level

    if not ui.table.settings.fair:
        return []
    if not (ui.table.pack.words and ui.table.pack.words.has_levels):
        return [Link(_text(ui, "no.levels"), refuse, "")]
    return [line(team, label) for team, label in labels]


def _handicap(ui: Context, label: str, team: int) -> Stepper:
    def show(handicap: int) -> "tuple[str, str]":
        seconds = _text(ui, "seconds").format(ui.table.settings.seconds_with(handicap))
        return label + " " + signed(handicap) if handicap else label, seconds

    line = stepper(ui, "handicaps", _HANDICAPS, show, team)
    line.help = "help.handicap"
    return line


def _clearing(ui: Context, label: str, question: str, left: evening.Evening) -> Link:
    def ask() -> None:
        ui.open(Question(ui, question, lambda: ui.table.set_evening(left)))

    return Link(_text(ui, label), ask)


def _team_names(ui: Context) -> "list[tuple[int, str]]":
    return [(at, _text(ui, "team").format(PAWNS[at])) for at in range(ui.table.settings.teams)]


def _text(ui: Context, name: str) -> str:
    return ui.table.pack.texts[name]
