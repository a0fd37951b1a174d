"""A setting's lines in a menu, made from its row in `rules.settings`."""

from ...rules.settings import BARS, SETTINGS, Setting, Several
from ..screen import signed
from ..widgets.track import PAWNS
from .lines import Choice, Link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table.table import Table

_LONGEST_VALUE = 8


def settings_in(table: "Table", menu: str) -> list:
    lines = []
    for setting in SETTINGS:
        hidden = any([getattr(table.settings, switch) for switch in setting.unless])
        if setting.menu == menu and not hidden:
            lines += _lines_of(table, setting)
    return lines


def _lines_of(table: "Table", setting: Setting) -> list:
    if isinstance(setting, Several):
        return [_tick_box(table, setting, value) for value in setting.values]
    settings, texts = table.settings, table.pack.texts
    values = setting.offered or setting.values or (False, True)

    def show(value: "Any") -> str:
        if setting.name == "handicaps":  # the label has the handicap, and this what it gives
            return texts["seconds"].format(settings.seconds_with(value))
        return _show(setting, value, texts)

    def line(team: "int | None") -> Choice:
        if team is None:
            label = texts[setting.label or "menu." + setting.key]
        else:
            label = texts["team"].format(PAWNS[team])
            if setting.name == "handicaps" and settings.handicaps[team]:
                label += " " + signed(settings.handicaps[team])
        choice = Choice(table, label, setting.name, values, show, team)
        choice.help = setting.help
        return choice

    return [line(team) for team in range(settings.teams)] if setting.each_team else [line(None)]


def _tick_box(table: "Table", setting: Setting, value: str) -> Link:
    texts, chosen = table.pack.texts, getattr(table.settings, setting.name)
    flipped = [other for other in setting.values if (other in chosen) != (other == value)]
    answer = texts["yes" if value in chosen else "no"]
    return Link(texts[setting.label + value], lambda: table.change(setting.name, flipped), answer)


def _show(setting: Setting, value: "Any", texts: "dict[str, str]") -> str:
    if isinstance(value, bool):
        word = setting.words[value]
        return texts[word if word in Setting.words else setting.key + "." + word]
    if setting.named:
        return texts[setting.key + "." + value]
    if isinstance(value, str):
        return value if len(value) <= _LONGEST_VALUE else value[: _LONGEST_VALUE - 1] + "…"
    if setting.unit == BARS:
        return "■" * value + "□" * (setting.values[-1] - value)
    return texts[setting.unit].format(value) if setting.unit else str(value)
