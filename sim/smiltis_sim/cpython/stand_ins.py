"""The modules that the firmware and Adafruit's driver import and CPython does not have."""

import sys
import traceback
import typing
from types import ModuleType

from . import framebuf


def stand_ins() -> dict[str, ModuleType]:
    """The driver's package brings Blinka, which has some of these. Blinka must stay unused."""
    vars(sys).setdefault("print_exception", _print_exception)
    return {
        "framebuf": framebuf,
        # CPython's collector is slow, and frees nothing here.
        "gc": _module("gc", collect=_nothing, threshold=_nothing, mem_free=int),
        "micropython": _module("micropython", const=int, heap_lock=_nothing, heap_unlock=_nothing),
        "busio": _module("busio", I2C=object, SPI=object),
        "digitalio": _module("digitalio", DigitalInOut=object),
        "circuitpython_typing": _module(
            "circuitpython_typing", ReadableBuffer=bytes, WriteableBuffer=bytearray
        ),
    }


def _module(name: str, **members: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(members)
    return module


def _nothing(*_: object) -> None:
    pass


def _print_exception(error: BaseException, file: typing.TextIO) -> None:
    traceback.print_exception(error, file=file)
