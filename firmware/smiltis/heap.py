"""Every trick for the collector and the allocator. docs/speed.md gives what each one gains."""

import gc

from micropython import const

_START_BYTES = const(48_000)
_BYTES_FOR_LOADING = const(180_000)  # with a smaller heap, as a Pico W's, less is held back
_BYTES_BETWEEN_COLLECTIONS_AT_START = const(100_000)
_BYTES_BETWEEN_COLLECTIONS = const(160_000)  # a safety net: `Collector` mostly comes first
_SAVES_PER_COLLECTION = const(2)  # in a turn: more garbage would overflow the low addresses

_ROOM_BYTES = const(8000)  # for a pack's fonts, or the menus' largest module

_held: "list[bytearray]" = []
_room: "list[bytearray]" = []


def begin_loading() -> None:
    """Keep long-lived objects together, and out of the heap's low addresses.

    Left alone, the collector waits until the heap is full, and by then small objects that stay lie
    all over it and leave no gap for a font. And each allocation searches from the lowest address
    up, which takes a millisecond if it must pass all the modules.
    """
    gc.threshold(_BYTES_BETWEEN_COLLECTIONS_AT_START)
    _held.append(bytearray(max(0, min(_START_BYTES, gc.mem_free() - _BYTES_FOR_LOADING))))


def end_loading() -> None:
    _keep_room()
    _held.clear()
    gc.threshold(_BYTES_BETWEEN_COLLECTIONS)


def make_room() -> None:
    """Before anything is loaded in mid-game, when the gaps left may all be small."""
    _room.clear()
    gc.collect()


def _keep_room() -> None:
    if not _room:
        try:
            _room.append(bytearray(_ROOM_BYTES))
        except MemoryError:
            pass  # what was loaded has taken it, and will leave a gap of its own


class Collector:
    """Collects after saves, when no press has to wait for it."""

    def __init__(self) -> None:
        self._saves = 0

    def after_save(self, in_turn: bool) -> None:
        self._saves += 1
        if self._saves >= _SAVES_PER_COLLECTION or not in_turn:
            self._saves = 0 if in_turn else _SAVES_PER_COLLECTION  # a turn's start leaves much
            gc.collect()
            if not in_turn:
                _keep_room()
