"""Counts the erases of typical turns, with the largest usual save. Prints them as JSON."""

import json
import sys

from common import on_flash, play_turn
from smiltis import paths


def main(turns):
    gadget, disk, player = on_flash()
    player.start({"teams": 6, "length": 99}, [], 1)
    by_block, each, size = {}, [], 0

    def count(block, _, data):
        by_block[block] = by_block.get(block, 0) + (data is None)

    disk.on_operation = count
    for _ in range(turns):
        if player.look()[0]["screen"] == "won":
            player.press("ok")
        before = disk.erases
        play_turn(player, 20)
        player.look()
        each.append(disk.erases - before)
        size = max(size, disk.stat(paths.GAME)[6])
    assert player.finish() == []
    figures = {"turns": turns, "erases_a_turn": sum(each) / turns, "most_in_a_turn": max(each)}
    figures.update(
        {"most_on_a_block": max(by_block.values()), "blocks": len(by_block), "bytes": size}
    )
    print(json.dumps(figures))


main(int(sys.argv[1]))
