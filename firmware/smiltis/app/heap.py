"""Every trick for the collector and the allocator, once loader.py has loaded the firmware."""

import gc

from micropython import const

_FOR_A_PRESS = const(10_000)  # bytes of garbage
_FOR_A_MENU = const(50_000)  # it may open a language
_IN_A_MENU = const(20_000)  # bytes of garbage between collections
_WHEN_TIGHT = const(6000)
_WHILE_STARTING = const(50_000)
_PROBE_WORDS = const(46)

_limit: "int | None" = None  # an address. The simulator's heap is not tended


def tend(nursery: list) -> None:
    """Hand the nursery to the app. Left alone, the collector waits until the heap is full. By then
    small objects that stay lie all over it, and leave no gap for a font or a file's buffer."""
    global _limit
    _limit = id(nursery[0]) + len(nursery.pop()) if nursery else 0
    gc.threshold(_WHILE_STARTING if _limit else _WHEN_TIGHT)
    gc.collect()


def pack_tightly() -> None:
    """Before something is made that stays, so that it fills the gaps of a tight heap."""
    if _limit == 0:  # there is no nursery, as on a Pico W
        gc.collect()


def tidy(in_menu: bool) -> None:
    """For a moment when no press has to wait: collect if the nursery is nearly full. Then fill the
    small holes with garbage, since a search begins at the first of them."""
    if not _limit:
        return
    edge = id((0,) * _PROBE_WORDS)
    if edge > _limit - (_FOR_A_MENU if in_menu else _FOR_A_PRESS):
        gc.collect()
        edge = id((0,) * _PROBE_WORDS)
    # A menu's press may open a language, whose fonts must not land above the nursery and split the
    # room there. Any other press collects only if the whole heap is full.
    gc.threshold(_IN_A_MENU if in_menu else -1)
    while id((edge,)) < edge:
        pass
