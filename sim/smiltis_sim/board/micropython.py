"""The `micropython` module that the firmware sees."""

import micropython as _real

from .wires import Wires

const = _real.const


def kbd_intr(character: int) -> None:
    """The unix port's own would let Ctrl-C kill the process."""
    Wires.current.takes_ctrl_c = character >= 0
