"""MicroPython runs this at power-on."""

import gc

# Left alone, the collector waits until the heap is full. By then small lasting objects lie all
# over it, and there is no gap left for a font. So it must run sooner, from the first import on.
gc.threshold(64_000)

from smiltis.device.board import Board  # noqa: E402
from smiltis.supervisor import Supervisor  # noqa: E402

supervisor = Supervisor(Board())  # named, so that it can be looked at after Ctrl-C
supervisor.run()
