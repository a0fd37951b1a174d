"""Hammered turns on real littlefs. Prints by how many milliseconds each missed its length."""

import json

from common import on_flash

gadget, disk, player = on_flash()
player.start({"seconds": 15, "printed": True}, [], 1)
errors = []
for turn in range(40):
    disk.erase_us = 400_000 if turn % 2 else 45_000
    player.press("right")
    player.wait(500)
    start, erases = player.ms + 3000, disk.erases
    player.press("ok", 3600)
    for burst in range(3):  # each followed by a pause that no erase overlaps
        for _ in range(20 + (turn + burst) % 7):
            player.press("deal", 100 + turn)
        player.wait(1000)
        start -= player.ms
        player.press("menu")
        player.wait(777)
        start += player.ms
        player.press("menu", 100)
    player.wait(start + 16_500 - player.ms)
    player.look()
    assert disk.erases > erases + 3
    alarm = [ms for ms, hertz in gadget.wires.tones if hertz == 3800 and ms > start + 10_000]
    errors.append(alarm[0] - start - 15_000)
    player.press("error", 1600)
    player.press("ok", 1600)
print(json.dumps(errors))
