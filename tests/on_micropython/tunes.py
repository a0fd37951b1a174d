"""Each tune's length, with saves on a flash that takes time. Prints {erase: {tune: [ms]}}."""

import json

from common import on_flash


def length(player, action):
    tones = player.gadget.wires.tones
    player.look()
    tones.clear()
    action()
    player.wait(1500)
    player.look()
    return tones[-1][0] - tones[0][0]


def lengths(erase_ms):
    gadget, disk, player = on_flash()
    disk.erase_us = erase_ms * 1000
    player.start({"seconds": 30, "length": 10}, [], 1)
    found = {name: [] for name in ("start", "point", "mistake", "time-up", "win")}
    for _ in range(8):  # one save in eight erases, so each tune meets one
        player.press("ok", 2900)
        found["start"].append(length(player, lambda: player.wait(700)))
        for _ in range(4):
            found["point"].append(length(player, lambda: player.press("ok")))
            found["mistake"].append(length(player, lambda: player.press("error")))
        player.wait(30_000 - 9 * 2100 - 100)
        found["time-up"].append(length(player, lambda: player.wait(100)))
        for button in ["deal"] + ["right"] * 31:
            player.press(button)
        found["win"].append(length(player, lambda: player.press("ok")))
        player.press("ok")
    gadget.power_off()
    return found


print(json.dumps({str(ms): lengths(ms) for ms in (45, 400)}))
