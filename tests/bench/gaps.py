"""Runs on the chip, in a copy that is stopped."""

import gc

_BLOCK = 256  # bytes: how exactly a piece is measured
# A module needs one constant object, such as this tuple. With none, MicroPython points its table
# of them at the heap's next block, which then stays live and would be counted as the game's.
_CONSTANT = (0,)


def heap():
    """The bytes that are live, and the most that can be had in one piece."""
    gc.collect()
    live, low, high = gc.mem_alloc(), 0, 65536 // _BLOCK
    while high - low > 1:
        middle = (low + high) // 2
        try:
            ([None] * (middle * _BLOCK // 4)).clear()
            low = middle
        except MemoryError:
            high = middle
    return live, low * _BLOCK


def left_by_games(app):
    """The bytes that are live once the table is cleared. The steps of `undo` and the texts that
    were read lately differ from game to game, and all have limits."""
    table = app.table
    table.end_game()
    app.ui.draw(app._now)
    app.ui.canvas.clear(table.pack)
    table.pack.forget()
    table.pack.texts._firsts.clear()
    return heap()[0]
