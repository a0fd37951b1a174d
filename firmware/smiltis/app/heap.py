"""Every trick for the collector and the allocator, once loader.py has loaded the firmware.

A collection takes about 25 ms, so it should run while no press waits. It should also run before the
heap is full. It moves nothing, so objects that stay would then lie all over the heap, and leave no
large piece for a font.
"""

import gc
import sys

from micropython import const

STEP, TURN_PRESS, ANY_PRESS = 8000, 12_000, 64_000  # the bytes of garbage that each may make

_ROOMY = const(80_000)  # bytes free at the start. A Pico has more, and a Pico W less
_KEPT_CLEAR = const(28_000)  # bytes at a roomy heap's top, which garbage should not reach
_LOOSE = const(32_000)  # bytes at the code's end, whose holes are worth using
_PROBE_WORDS = const(46)
# Bytes between the collector's own runs. It also counts each call's frame, which is freed at once.
_WHEN_ROOMY = const(50_000)
_WHEN_TIGHT = const(8000)
_IN_A_TIGHT_TURN = const(26_000)

_plugs: tuple = ()
_code_end = 0  # an address. The simulator's heap is not tended, and has none
_limit = 0  # the address up to which garbage may pile, if the heap is roomy


def tend() -> None:
    """Once, before the app starts."""
    global _code_end, _limit
    gc.collect()
    free = gc.mem_free()
    if free > _ROOMY:
        _limit = id(sys.path) + gc.mem_alloc() + free - _KEPT_CLEAR  # that is the first object
    _code_end = id((0,) * (_LOOSE // 4)) - _LOOSE
    _collect()
    gc.threshold(_WHEN_ROOMY if _limit else _WHEN_TIGHT)


def tidy(wanted: int) -> None:
    """For a moment when no press waits: make room for the garbage of what comes next."""
    if _limit:
        edge = _edge()
        if edge + wanted > _limit:
            _collect()
            edge = _edge()
        gc.threshold(-1)  # a collection in this loop would open the holes again
        while id((edge,)) < edge:  # garbage in the small holes shortens each search
            pass
        if wanted == ANY_PRESS:
            gc.threshold(_WHEN_ROOMY)
    elif _code_end:
        if wanted != STEP:
            _collect()
        gc.threshold(_IN_A_TIGHT_TURN if wanted == TURN_PRESS else _WHEN_TIGHT)


def _edge() -> int:
    """The address below which only small holes are free."""
    return id((0,) * _PROBE_WORDS)


def _collect() -> None:
    """Each allocation searches from the lowest free block, which takes 0.6 ms if it must pass all
    the code. So the few holes below the code's end are plugged for good."""
    global _plugs
    gc.collect()
    while id(plug := (_plugs,)) < _code_end:
        _plugs = plug
