"""The simulated board, in the Python that CPython and MicroPython share."""

from . import firmware  # noqa: F401  (first, whichever part of the board is asked for)
