"""Runs on the chip, in a copy that is stopped."""

import gc

_BLOCK = 256  # bytes: how exactly a piece is measured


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
    """The bytes that are live once the table is cleared. The steps of `undo`, the last summary's
    words and the texts that were read lately differ from game to game, and all have limits."""
    table = app.table
    table.end_game()
    table._suggestions = table._searched = None
    app.ui.draw(app._now)
    app.ui.canvas.forget()
    table.pack.forget()
    table.pack.texts._firsts.clear()
    return heap()[0]
