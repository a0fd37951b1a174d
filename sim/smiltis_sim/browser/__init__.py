"""What the page runs on MicroPython, beside the firmware and the board. It keeps to that subset."""

from .. import board  # noqa: F401  (before any of the firmware)
