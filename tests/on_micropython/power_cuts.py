"""Cuts the power at every program and erase of a game that is changed by hand, and of its rematch.
Prints the counts as JSON."""

import json

from common import game_of, on_flash, play_turn, settings_of
from menu_lines import presses_to
from smiltis.saves.autosave import Autosave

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
    save = Autosave.save

    def watched_save(*arguments):
        states.append(state(gadget.app.table))
        save(*arguments)

    Autosave.save = watched_save

    def steer(way):
        """Buttons, and the names of the menus' lines to choose."""
        for step in way.split():
            player.look()
            for button in presses_to(gadget.app, step) + ["ok"] if "." in step else [step]:
                player.press(button)

    steer("deal ok")  # a long game
    play_turn(player, 20)
    steer("menu menu.game menu.who menu.join")
    for _ in range(6):
        play_turn(player, 20)
    play_turn(player, 20)
    steer("menu menu.game menu.who team.1 undo menu.pawns team.2 left ok undo menu.last-round menu")
    play_turn(player, 20)
    assert player.look()[0]["screen"] == "won"
    turns = sum([team.turns for team in gadget.app.table.game.teams])
    steer("ok undo ok ok")
    player.wait(3000)
    steer("ok menu right menu.game menu.end-turn right ok menu menu.new-game right ok")
    steer("menu menu.teams menu.clear-wins right ok menu")
    Autosave.save = save
    gadget.power_off()
    return operations, states, turns


def check(blocks, allowed):
    gadget, _, player = on_flash(blocks)
    player.power(True)
    found = state(gadget.app.table)
    assert found in allowed, (found, allowed)
    assert gadget.app.ui.notices.shown is None, gadget.app.ui.notices.shown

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
