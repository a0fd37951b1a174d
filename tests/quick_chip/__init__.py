"""Makes the emulated chip many times quicker, for the benchmark and the chip's tests.

rp2040py keeps the peripherals, the interrupts and the clock. thumb.c runs the plain instructions
between them, and a test holds that both count the same cycles. It needs a C compiler.
With SMILTIS_PLAIN_CHIP=1 the tests do without it.
"""

import ctypes
import functools
import math
import subprocess
import tempfile
from pathlib import Path

from smiltis_tools.chip import rp2040

SOURCE = Path(__file__).with_name("thumb.c")
_DIVISION_CYCLES = 8  # rp2040py counts them as awake, and lets no time pass for them


class State(ctypes.Structure):
    _fields_ = [
        *[(name, ctypes.c_void_p) for name in ("registers", "ram", "flash", "rom")],
        *[(name, ctypes.c_uint32) for name in ("flags", "masked", "spinlocks", "divisions")],
        ("divider", ctypes.c_uint32 * 5),
        ("misses", ctypes.c_uint64),
        ("lines", ctypes.c_uint32 * 2048),
    ]


def install():
    _library()
    rp2040.execute_batch = execute_batch


def state_of(simulator):
    if not hasattr(simulator, "quick"):
        mcu = simulator.rp2040
        views = (memoryview(mcu.core.registers), mcu.sram, mcu.flash, mcu.bootrom)
        simulator.quick = State(*[ctypes.addressof(ctypes.c_char.from_buffer(v)) for v in views])
    return simulator.quick


def execute_batch(simulator, _tick_batch):
    core, clock, state = simulator.rp2040.core, simulator.clock, state_of(simulator)
    run, pointer = _library().run, ctypes.byref(state)
    while not simulator.stopped:
        if core.waiting:
            clock.tick(clock.nanos_to_next_alarm)
            continue
        if core.interrupts_updated:
            core.check_for_interrupts()
        budget = math.ceil(clock.nanos_to_next_alarm / rp2040.CYCLE_NS) or 1
        state.flags = core.n << 3 | core.z << 2 | core.c << 1 | core.v
        state.masked = core.pm
        cycles = run(pointer, budget)
        if cycles:
            flags = state.flags
            core.n, core.z, core.c, core.v = flags & 8, flags & 4, flags & 2, flags & 1
            core.pm = state.masked
            core.cycles += cycles + _DIVISION_CYCLES * state.divisions
            state.divisions = 0
            clock.tick(cycles * rp2040.CYCLE_NS)
            if cycles >= budget or core.interrupts_updated:
                continue
        clock.tick(core.execute_instruction() * rp2040.CYCLE_NS)


@functools.cache
def _library():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "thumb.so")
        options = ["-O2", "-fno-strict-aliasing", "-shared", "-fPIC"]
        subprocess.run(["cc", *options, SOURCE, "-o", path], check=True)
        library = ctypes.CDLL(str(path))
    library.run.argtypes = [ctypes.c_void_p, ctypes.c_int64]
    library.run.restype = ctypes.c_int64
    return library
