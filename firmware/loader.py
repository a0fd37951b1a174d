"""Loads the joined firmware, close together, and hands the heap to app/heap.py."""

import gc
import os
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NAME = "smiltis_linked"
_STRINGS = "/smiltis/strings.txt"  # the firmware's, if it is joined for a tight heap
_OLDEST = (1, 28)
_HEAP_FOR_100_BYTES = const(160)  # of the file, once it is loaded
_LEAST_FREE = const(40_000)  # for the app to start in
_WHEN_TIGHT = const(6000)  # bytes of garbage between collections
_BODIES_AT_A_TIME = const(20)


def load() -> "Any":
    """Returns the module. If it raises, all that it has loaded is garbage."""
    folders = list(sys.path)
    try:
        if sys.implementation.version[:2] < _OLDEST:
            raise ValueError("incompatible MicroPython")
        linked = _import()
        sys.path[:] = [".frozen"]  # or each `import time` would first look for a file, for 10 ms
        while linked.bodies:
            linked.bodies.pop(0)()
            if not len(linked.bodies) % _BODIES_AT_A_TIME:
                gc.collect()  # what a body leaves behind makes room for the next ones' classes
        if gc.mem_free() < _LEAST_FREE:
            raise MemoryError("no room for a game")
        linked.tend()
        return linked
    finally:
        sys.path[:] = folders
        sys.modules.pop(_NAME, None)
        del sys.modules[__name__]


def _import() -> "Any":
    # MicroPython's own start leaves 1.4 KB behind, in a module that the firmware never uses.
    sys.modules.pop("rp2", None)
    __import__("__main__").__dict__.pop("rp2", None)
    gc.collect()
    code = os.stat("/" + _NAME + ".mpy")[6] * _HEAP_FOR_100_BYTES // 100
    if gc.mem_free() < code:  # found out later, its names would leave no room to say so
        raise MemoryError("no room for the firmware")
    with open(_STRINGS) as file:
        for line in file:
            hasattr(gc, line[:-1])  # interns it, as rp2 has no `sys.intern`
    gc.collect()
    linked = __import__(_NAME)
    if os.stat(_STRINGS)[6]:
        gc.threshold(_WHEN_TIGHT)
    return linked
