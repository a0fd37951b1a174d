"""Imports the firmware with the simulated board in place of the chip's own modules."""

import sys

# Whatever the firmware takes from the standard library is imported while `os` is still real.
for _name in ("binascii", "collections", "errno", "json", "struct"):
    __import__(_name)


class _WithoutHeapLock:
    """`micropython` for a 32-bit interpreter, such as the browser's. There the board's own clock
    needs long integers, so a pin handler that reads it cannot keep off the heap."""

    def __init__(self) -> None:
        self._real = __import__("micropython")
        self.heap_lock = self.heap_unlock = lambda: None

    def __getattr__(self, name: str) -> object:
        return getattr(self._real, name)


def _rebind(swapped: "list[str]") -> None:
    """A part of the firmware that was imported earlier holds the computer's own `os` or `time`."""
    for name, module in list(sys.modules.items()):
        if name.startswith("smiltis."):
            for each in swapped:
                if isinstance(getattr(module, each, None), type(sys)):
                    setattr(module, each, sys.modules[each])


def _import_firmware() -> None:
    fakes: dict = {}
    if sys.implementation.name != "micropython":
        from ..cpython.stand_ins import stand_ins

        fakes = stand_ins()
    elif sys.maxsize < 1 << 32:
        fakes = {"micropython": _WithoutHeapLock()}
    swapped = list(fakes) + ["machine", "micropython", "time", "os", "io"]
    real = {name: sys.modules.get(name) for name in swapped}
    sys.modules.update(fakes)
    try:
        from . import machine, micropython, os, time

        sys.modules.update({"machine": machine, "micropython": micropython, "time": time})
        sys.modules.update({"os": os, "io": os})
        __import__("smiltis.app.supervisor")
        _rebind(swapped)
    finally:
        for name, module in real.items():
            if module is None:
                sys.modules.pop(name, None)
            else:
                sys.modules[name] = module


_import_firmware()

PACKS_FOLDER = str(sys.modules["smiltis"].__file__).rsplit("__init__.", 1)[0] + "packs"
