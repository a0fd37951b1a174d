"""Presses and bounces at every moment round an erase of 400 ms. Prints the cases as JSON."""

import json

from common import on_flash

gadget, disk, player = on_flash()
wires = gadget.wires
wires.bounce_us = (0, 4000, 9000, 15_000, 20_000)
player.start({}, [], 1)
seen = []
press = gadget.app._press
gadget.app._press = lambda button: (seen.append(button), press(button))[1]
disk.erase_us = 400_000


def slow_save(*_):
    """A save that takes 6 ms to reach its erase."""
    wires.spend(6000)
    disk._device.ioctl(6, 300)


gadget.app._autosave._game.save = slow_save


def presses_seen(down, up):
    """One press of `bonus`, with its times counted from the start of a save."""
    seen.clear()
    start = gadget.now + 300
    gadget.move_button("bonus", True, start + down)
    gadget.move_button("bonus", False, start + up)
    gadget.run_until(gadget.now)
    gadget.app._autosave.due = gadget.uptime + start - gadget.now
    wires.wake_at = None
    erases = disk.erases
    gadget.run_until(start + 1200)
    assert disk.erases == erases + 1
    return len(seen)


cases = [(down, down + held) for held in (40, 150, 500) for down in range(-200, 440, 3)]
wrong = [(case, count) for case, count in [(c, presses_seen(*c)) for c in cases] if count != 1]
print(json.dumps({"cases": len(cases), "wrong": wrong, "complaints": wires.complaints}))
