"""Lines that change one setting each. The main menu shows three of them itself."""

from ...language.font import SMALL
from ...rules.settings import FIXED_IN_A_GAME, values_of
from ..context import Context
from .lines import Stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


def own_words_line(ui: Context) -> list:
    """None without a list in this language."""
    texts, count = ui.table.pack.texts, ui.table.own_list.count_in(ui.table.pack)

    def show(is_on: bool) -> "tuple[str, str]":
        return texts["menu.own-words"].format(count), texts["yes" if is_on else "no"]

    return [stepper(ui, "own_words", (False, True), show)] if count else []


def sound_line(ui: Context) -> Stepper:
    return switch(ui, "sound", "menu.sound", "off", "on")


def language_line(ui: Context) -> Stepper:
    """A name whose letters the font lacks shows its code."""
    table = ui.table

    def show(code: str) -> str:
        name = table.languages.name_of(code)
        return code.upper() if 0 in table.pack.fonts[SMALL].find(name) else name

    return setting_line(ui, "language", "menu.language", show, table.languages.codes)


def switch(ui: Context, name: str, label: str, off: str, on: str) -> Stepper:
    def show(value: bool) -> str:
        return ui.table.pack.texts[on if value else off]

    return setting_line(ui, name, label, show, (False, True))


def setting_line(
    ui: Context,
    name: str,
    label: str,
    show: "Callable[[Any], str]" = str,
    values: "Sequence" = (),
    team: "int | None" = None,
) -> Stepper:
    """For the setting of this name, under the text of that one."""
    values = values or values_of(name)
    return stepper(ui, name, values, lambda value: (ui.table.pack.texts[label], show(value)), team)


def stepper(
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
