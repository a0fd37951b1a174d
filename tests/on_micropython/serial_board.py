"""A Pico's start, on the unix port: serial_board.py FLASH_FILE FAULTS. It ends at the prompt.

Its root is real littlefs with the Pico's geometry, and its pins are the simulated board's.
"""

import json
import os
import sys

import vfs

from smiltis_sim.board import machine, time
from smiltis_sim.board.flash import BLOCK, BLOCKS
from smiltis_sim.board.gadget import Gadget


class FlashFile:
    def __init__(self, path):
        self.file = open(path, "r+b")

    def readblocks(self, block, buffer, offset):
        self.file.seek(block * BLOCK + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, buffer, offset):
        self.file.seek(block * BLOCK + offset)
        self.file.write(buffer)

    def ioctl(self, request, block):
        if request == 6:
            self.writeblocks(block, b"\xff" * BLOCK, 0)
        return {4: BLOCKS, 5: BLOCK}.get(request, 0)


device, gadget = FlashFile(sys.argv[-2]), Gadget(packs={})
gadget.connect()
wires = gadget.wires
wires.power_up()
wires.usb, wires.vsys_mv = True, 4800
exec(json.loads(sys.argv[-1]))
machine.reset = lambda: None
sys.modules.update({"machine": machine, "time": time})
# From here on, only what is on the board can be imported.
for name in [name for name in sys.modules if name.startswith(("smiltis", "adafruit"))]:
    del sys.modules[name]
sys.path[:] = [""]
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(device, progsize=256), "/")
os.chdir("/")
