"""The menus of settings. Each public function gives one menu's lines."""

from ...language.font import SMALL
from ...rules import evening
from ...rules.events import Refusal
from ...rules.settings import FIXED_IN_A_GAME, HOUSE_RULES, values_of
from ..context import Context
from ..game_length import LENGTHS, about_minutes, length_name
from ..screen import signed
from ..screens.menu import Menu, submenu
from ..screens.question import Question
from ..screens.self_test import SelfTest
from ..widgets.track import PAWNS
from .game_menu import who_plays_link
from .lines import Link, Stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

_SECONDS = tuple(range(15, 90, 5)) + tuple(range(90, 301, 15))
_HANDICAPS = range(-60, 61, 5)
_PATTERNS = ("1", "112233", "12", "1223", "123", "1233", "13", "132")
_LONGEST_PATTERN_SHOWN = 8


def setup(ui: Context) -> list:
    """What a table settles before it plays."""
    return _team_links(ui) + own_words_line(ui) + [submenu(ui, "menu.house", house_rules)]


def teams(ui: Context) -> list:
    table, game = ui.table, ui.table.game
    if game and game.under_way:
        lines: list = [who_plays_link(ui, str(len(game.teams)))]
    else:
        lines = [_line(ui, "teams", "menu.team-count")]
    lines += _team_links(ui)
    terms = table.record_terms()
    if any(table.evening.wins):
        left = evening.without_wins(table.evening)
        lines.append(_clearing(ui, "menu.clear-wins", "ask.clear-wins", left))
    if evening.record_on(table.evening, terms):
        left = evening.without_record(table.evening, terms)
        lines.append(_clearing(ui, "menu.clear-record", "ask.clear-record", left))
    return lines


def time(ui: Context) -> list:
    seconds = _line(ui, "seconds", "menu.seconds", _text(ui, "seconds").format, _SECONDS)
    return [seconds] + [_handicap(ui, name, team) for team, name in _team_names(ui)]


def board(ui: Context) -> list:
    settings, texts = ui.table.settings, ui.table.pack.texts
    kind = _switch(ui, "printed", "menu.board", "board.screen", "board.printed")
    if settings.printed:
        return [kind]

    def with_minutes(length: int) -> "tuple[str, str]":
        return length_name(length, texts), about_minutes(settings, length, texts)

    def short(pattern: str) -> str:
        is_long = len(pattern) > _LONGEST_PATTERN_SHOWN
        return pattern[: _LONGEST_PATTERN_SHOWN - 1] + "…" if is_long else pattern

    finish = _line(ui, "finish", "menu.finish", lambda value: texts["finish." + value])
    finish.help = "help.finish"
    return [
        kind,
        _stepper(ui, "length", LENGTHS, with_minutes),
        _line(ui, "length", "menu.length"),
        _line(ui, "pattern", "menu.pattern", short, _PATTERNS),
        finish,
    ]


def house_rules(ui: Context) -> list:
    allowed = ui.table.settings.allowed

    def line(rule: str) -> Link:
        flipped = [other for other in HOUSE_RULES if (other in allowed) != (other == rule)]
        answer = _text(ui, "yes" if rule in allowed else "no")
        return Link(_text(ui, "house." + rule), lambda: ui.table.change("allowed", flipped), answer)

    return [line(rule) for rule in HOUSE_RULES]


def dealing(ui: Context) -> list:
    way = _switch(ui, "fair", "menu.dealing", "dealing.blind", "dealing.fair")
    return [way] + _levels(ui, _team_names(ui))


def gadget(ui: Context) -> list:
    def bars(value: int) -> str:
        return "■" * value + "□" * (4 - value)

    lines = [
        _line(ui, "volume", "menu.volume", bars),
        _line(ui, "brightness", "menu.brightness", bars),
    ]
    if not ui.health.controller:  # else the wiring has chosen
        lines.append(_line(ui, "panel", "menu.panel"))
    for line in lines:
        line.previews = True
    return lines + [Link(_text(ui, "menu.self-test"), lambda: ui.open(SelfTest(ui)))]


def own_words_line(ui: Context) -> list:
    """None without a list in this language."""
    count = ui.table.own_list.count_in(ui.table.pack)

    def show(is_on: bool) -> "tuple[str, str]":
        return _text(ui, "menu.own-words").format(count), _text(ui, "yes" if is_on else "no")

    return [_stepper(ui, "own_words", (False, True), show)] if count else []


def sound_line(ui: Context) -> Stepper:
    return _switch(ui, "sound", "menu.sound", "off", "on")


def language_line(ui: Context) -> Stepper:
    """A name whose letters the font lacks shows its code."""
    table = ui.table

    def show(code: str) -> str:
        name = table.languages.name_of(code)
        return code.upper() if 0 in table.pack.fonts[SMALL].find(name) else name

    return _line(ui, "language", "menu.language", show, table.languages.codes)


def _team_links(ui: Context) -> list:
    """Each leads to a team's own page: its level, its size and its handicap."""
    settings = ui.table.settings

    def link(team: int, name: str) -> Link:
        def lines(ui: Context) -> list:
            size = _line(ui, "players", "menu.size", _text(ui, "players").format, team=team)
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

        stepper = _stepper(ui, "levels", values_of("levels"), show, team)
        stepper.help = "help.levels"
        return stepper

    if not ui.table.settings.fair:
        return []
    if not (ui.table.pack.words and ui.table.pack.words.has_levels):
        return [Link(_text(ui, "no.levels"), refuse, "")]
    return [line(team, label) for team, label in labels]


def _handicap(ui: Context, label: str, team: int) -> Stepper:
    def show(handicap: int) -> "tuple[str, str]":
        seconds = _text(ui, "seconds").format(ui.table.settings.seconds_with(handicap))
        return label + " " + signed(handicap) if handicap else label, seconds

    line = _stepper(ui, "handicaps", _HANDICAPS, show, team)
    line.help = "help.handicap"
    return line


def _clearing(ui: Context, label: str, question: str, left: evening.Evening) -> Link:
    def ask() -> None:
        ui.open(Question(ui, question, lambda: ui.table.set_evening(left)))

    return Link(_text(ui, label), ask)


def _switch(ui: Context, name: str, label: str, off: str, on: str) -> Stepper:
    return _line(ui, name, label, lambda value: _text(ui, on if value else off), (False, True))


def _line(
    ui: Context,
    name: str,
    label: str,
    show: "Callable[[Any], str]" = str,
    values: "Sequence" = (),
    team: "int | None" = None,
) -> Stepper:
    """For the setting of this name, under the text of that one."""
    values = values or values_of(name)
    return _stepper(ui, name, values, lambda value: (_text(ui, label), show(value)), team)


def _stepper(
    ui: Context,
    name: str,
    values: "Sequence",
    show: "Callable[[Any], tuple[str, str]]",
    team: "int | None" = None,
) -> Stepper:
    whole = getattr(ui.table.settings, name)

    def put(value: "Any") -> None:
        ui.table.change(name, value if team is None else whole[:team] + [value] + whole[team + 1 :])

    line = Stepper(whole if team is None else whole[team], values, show, put)
    line.ends_game = name in FIXED_IN_A_GAME
    return line


def _team_names(ui: Context) -> "list[tuple[int, str]]":
    return [(at, _text(ui, "team").format(PAWNS[at])) for at in range(ui.table.settings.teams)]


def _text(ui: Context, name: str) -> str:
    return ui.table.pack.texts[name]
