"""What is drawn ahead of a press must never show, whichever presses then come."""

import pytest

from smiltis.rules.buttons import ALL
from support import Rig

PLACES = {
    "menu": "press menu",
    "stepper": "press menu; choose menu.time; go-to menu.seconds",
    "how-to": "press menu; choose menu.how-to topic.game",
    "turn": "press ok ok; wait 4",
}


@pytest.mark.parametrize("first", ALL)
@pytest.mark.parametrize("second", ["right", "ok"])
@pytest.mark.parametrize("place", PLACES)
def test_two_presses_that_wait_together_leave_the_picture_of_a_new_drawing(place, first, second):
    """As when both come while the flash is being erased."""
    rig = Rig("power on").do(PLACES[place] + "; wait 1")
    app, now = rig.app, rig.board.clock.now()
    rig.gadget.connect()
    app.ui.press(first, now)
    app.ui.press(second, now)
    assert rig.redraw().shows_its_frame()
    glass = rig.glass
    app.ui.canvas.clear(app.table.pack)
    assert rig.redraw().glass == glass
