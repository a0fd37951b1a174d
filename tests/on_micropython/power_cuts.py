"""Cuts the power at every program and erase of a whole game. Prints the counts as JSON."""

import json

from common import game_of, on_flash, play_turn, settings_of
from menu_lines import presses_to
from smiltis.saves.keeper import Keeper

PERCENTS = (0, 10, 50, 95)  # how far the operation had got


def state(table):
    return settings_of(table), game_of(table), table.game.sand_ms if table.game else 0


def record_a_game():
    """Each flash operation, with the states before and after the save that it belongs to."""
    gadget, disk, player = on_flash()
    operations, states = [], []
    disk.on_operation = lambda *operation: operations.append((operation, len(states)))
    player.power(True)  # on a blank chip, so the formatting is cut too
    states.append(state(gadget.app.table))
    save = Keeper.save

    def watched_save(*arguments):
        states.append(state(gadget.app.table))
        save(*arguments)

    Keeper.save = watched_save
    for button in "right menu".split():  # three teams
        player.press(button)
    for line in ("menu.board", "menu.length"):
        player.look()
        for button in presses_to(gadget.app, line) + ["ok"]:
            player.press(button)
    for button in ["left"] * 14 + ["menu", "ok"]:  # 16 spaces
        player.press(button)
    while player.look()[0]["screen"] != "won":
        play_turn(player, 20)
    Keeper.save = save
    turns = sum([team.turns for team in gadget.app.table.game.teams])
    gadget.power_off()
    return operations, states, turns


def check(blocks, allowed):
    gadget, _, player = on_flash(blocks)
    player.power(True)
    found = state(gadget.app.table)
    assert found in allowed, (found, allowed)
    assert gadget.app.ui.notice is None, gadget.app.ui.notice

    # The file system must also still take a save.
    player.press("menu" if player.look()[0]["screen"] == "paused" else "ok")
    if player.look()[0]["screen"] == "countdown":
        player.wait(3000)
        player.look()
    played = game_of(gadget.app.table)
    player.power(False)
    player.power(True)
    assert game_of(gadget.app.table) == played
    assert player.finish() == []
    gadget.power_off()
    return found == allowed[-1]


def main():
    operations, states, turns = record_a_game()
    _, image, _ = on_flash()
    new = 0
    for operation, count in operations:
        allowed = states[max(0, count - 2) : max(1, count)]
        for percent in PERCENTS:
            _, torn, _ = on_flash(dict(image.blocks))
            torn.apply(*operation, percent=percent)
            new += check(torn.blocks, allowed)
        image.apply(*operation)
    assert check(image.blocks, states[-1:])
    erases = len([1 for (_, _, data), _ in operations if data is None])
    cuts = len(operations) * len(PERCENTS)
    programs = len(operations) - erases
    print(
        json.dumps(
            {"turns": turns, "programs": programs, "erases": erases, "cuts": cuts, "new": new}
        )
    )


main()
