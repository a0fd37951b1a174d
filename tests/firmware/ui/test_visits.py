"""A visit to the menu that ends with every value as it was changes nothing."""

import functools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from on_micropython.menu_lines import presses_to
from smiltis.rules.settings import SETTINGS
from smiltis.saves import saved_game
from support import Rig

TURN = "press ok; wait 19; press deal; wait 1; press {} ok; wait 1;"
WIN = TURN.format("right " * 20)
PLACES = {
    "first-screen": "power on",
    "first-ready": "start",
    "rematch": f"start; press menu ok ok right right ok menu; {WIN} press ok; wait 1",
    "between-turns": "start;" + TURN.format("right right right"),
    "last-round": "set finish round; start;" + WIN,
    "alone": "set teams 1; start;" + TURN.format("right"),
    "paused": "start;" + TURN.format("right") + "press ok; wait 3; press ok menu",
    "won": "start;" + WIN,
}
# The ways to each value. A change of `n` steps is put back by as many the other way.
VALUES = [
    "menu.language",
    "menu.teams menu.team-count",
    "menu.teams team.1 menu.level",
    "menu.teams team.1 menu.size",
    "menu.time menu.seconds",
    "menu.time team.1",
    "menu.board menu.length",
    "menu.board menu.pattern",
    "menu.board menu.finish",
    "menu.board menu.board",
    "menu.dealing menu.dealing",
    "menu.game menu.who team.1",
    "menu.game menu.who team.2",
    "menu.game menu.pawns team.2",
    "menu.game menu.last-round",
    "menu.gadget menu.brightness",
]


def press(rig, *buttons):
    """Straight to the screens, which is many times as quick as through the pins."""
    for button in buttons:
        rig.app.ui.press(button, 0)


def change(rig, way, steps, ending="ok"):
    """From the main menu and back to it. The value may be absent here, or refuse to change."""
    ui = rig.app.ui
    for name in way.split():
        try:
            press(rig, *presses_to(rig.app, name), "ok")
        except AssertionError:
            break
        if ui.screen.name == "question" or ui.notices.shown:
            break
    else:
        if ui.screen._changing:
            press(rig, *["right" if steps > 0 else "left"] * abs(steps), ending)
    while len(ui.overlays) > 1:
        press(rig, "undo")


def state(rig):
    table, game = rig.app.table, rig.game
    steps = game and (list(game._history._steps), table.undoable(), game.phase)
    values = [getattr(table.settings, setting.name) for setting in SETTINGS]
    return values, game, saved_game.encode(game, table.evening), steps


@functools.cache
def at(place):
    """One gadget serves every example, since none may change it."""
    return Rig(f"set teams 3; set length 10; set seconds 15; {PLACES[place]}")


@pytest.mark.parametrize("place", PLACES)
@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(st.sampled_from(VALUES), st.sampled_from([-2, -1, 1, 2, 3]), st.booleans()),
        min_size=1,
        max_size=4,
    )
)
def test_changes_that_are_cancelled_or_put_back_leave_everything_as_it_was(place, changes):
    rig = at(place)
    rig.gadget.connect()
    before, made = state(rig), []
    press(rig, "right" if place == "paused" else "menu")
    for way, steps, cancels in changes:
        was = state(rig)
        change(rig, way, steps, "undo" if cancels else "ok")
        if state(rig) != was:
            made.append((way, -steps))
    for way, steps in reversed(made):
        change(rig, way, steps)
    press(rig, "menu")
    assert state(rig) == before
