"""Shared by the programs that test on real MicroPython and real littlefs."""

import gc

from smiltis.rules.game import COUNTDOWN, LAST_WORD, PAUSED, READY, TURN
from smiltis_sim.board.flash import FlashDisk
from smiltis_sim.board.player import Gadget, Player

# Left alone, the collector waits until the heap is full. What stays then lies all over it.
gc.threshold(1 << 20)


def on_flash(blocks=None, seed=1):
    gadget = Gadget(seed, FlashDisk(blocks))
    return gadget, gadget.wires.disk, Player(gadget)


def settings_of(table):
    return [value for _, value in sorted(table.settings.__dict__.items())]


def game_of(table):
    """All that a cut must keep but the sand, read without the help of the save's own code."""
    game = table.game
    if not game:
        return (table.evening,)
    phase = {PAUSED: TURN, LAST_WORD: TURN, COUNTDOWN: READY}.get(game.phase, game.phase)
    board = (game.length, game.pattern, game.printed, game.choice, game.snapshot())
    # The turn's state goes on with the review, which a cut may take.
    return phase, board, game.last_turn, game.turn.mode, game.turn.state()[:7], game.deck.state()


def play_turn(player, presses):
    """A turn of 60 seconds with this many presses in it, evenly spread."""
    player.press("ok", 3600)
    for number in range(presses):
        player.press("error" if number == 9 else ("ok", "deal", "right", "ok", "ok")[number % 5])
        player.wait(57_000 // presses - 600)
    player.wait(5000)
    player.press("ok", 1600)
    player.press("ok", 1600)
