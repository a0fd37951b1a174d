"""The Pico's flash under real littlefs. Only MicroPython's unix port can run this."""

import vfs

from .wires import PowerCut, Wires

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BLOCK = 4096
BLOCKS = 1408 * 1024 // BLOCK
ERASED = b"\xff" * BLOCK
_PROGRAM_US = 400  # for each page of 256 bytes
_BLOCK_COUNT, _BLOCK_SIZE, _BLOCK_ERASE = 4, 5, 6
_FAILED = -5


class FlashDisk:
    """`blocks` maps a block's number to its bytes, with `get` and item assignment."""

    def __init__(self, blocks: "Any" = None) -> None:
        self.blocks = {} if blocks is None else blocks
        self.erase_us = 45_000  # the W25Q16's typical time; its longest is 400 ms
        self.erases = 0
        self.cut_at_us: int | None = None  # the supply fails if an operation spans this time
        self.ctrl_c = False  # a fault: it comes from USB during the next operation
        self.on_operation: Callable[[int, int, bytes | None], None] | None = None
        self._device: _Device | None = None

    def mount(self, wires: Wires) -> None:
        """As the Pico's _boot.py does: a flash that does not mount is formatted."""
        if self._device:
            self._device.retired = True
        device = self._device = _Device(self, wires)
        try:
            self._fs = vfs.VfsLfs2(device, progsize=256)
        except OSError:
            vfs.VfsLfs2.mkfs(device, progsize=256)
            self._fs = vfs.VfsLfs2(device, progsize=256)

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._fs, name)

    def apply(self, block: int, offset: int, data: "bytes | None", percent: int = 100) -> None:
        """Program `data`, or erase if it is None. Under 100% it is torn, with a ragged edge."""
        old = self.blocks.get(block, ERASED)
        new = ERASED if data is None else data
        new = new[: len(new) * percent // 100]
        if 0 < percent < 100:
            edge = old[offset + len(new) : offset + len(new) + 3]
            new += bytes([byte | 0x5A if data is None else byte & 0x5A for byte in edge])
        end = offset + len(new)
        if data is not None and old[offset:end] != ERASED[offset:end]:
            # Programming can only clear bits.
            new = bytes([a & b for a, b in zip(old[offset:end], new)])
        self.blocks[block] = old[:offset] + new + old[end:]


class _Device:
    def __init__(self, disk: FlashDisk, wires: Wires) -> None:
        self._disk, self._wires = disk, wires
        self.dead = False  # the power was cut, and the firmware is being unwound
        self.retired = False  # files of an earlier boot may yet be closed by the collector

    def readblocks(self, block: int, buffer: bytearray, offset: int) -> int:
        if self.retired:
            return _FAILED
        buffer[:] = memoryview(self._disk.blocks.get(block, ERASED))[offset : offset + len(buffer)]
        return 0

    def writeblocks(self, block: int, buffer: bytearray, offset: int) -> int:
        if self.retired:
            return _FAILED
        self._operate(block, offset, bytes(buffer), len(buffer) // 256 * _PROGRAM_US)
        return 0

    def ioctl(self, request: int, block: int) -> int:
        if self.retired:
            return _FAILED
        if request == _BLOCK_ERASE:
            self._disk.erases += 1
            self._operate(block, 0, None, self._disk.erase_us)
        return {_BLOCK_COUNT: BLOCKS, _BLOCK_SIZE: BLOCK}.get(request, 0)

    def _operate(self, block: int, offset: int, data: "bytes | None", us: int) -> None:
        """The chip runs from this flash, so interrupts are off until the operation ends."""
        disk, wires = self._disk, self._wires
        if self.dead:
            raise PowerCut
        if disk.on_operation:
            disk.on_operation(block, offset, data)
        lasts = us if disk.cut_at_us is None else max(0, min(us, disk.cut_at_us - wires.now))
        disk.apply(block, offset, data, 100 * lasts // us)
        wires.masked = True
        wires.spend(lasts)
        if lasts < us:
            self.dead = True
            raise PowerCut
        wires.unmask()
        # The Pico's flash driver serves USB after each operation, and so raises inside littlefs.
        ctrl_c, disk.ctrl_c = disk.ctrl_c, False
        if ctrl_c and wires.takes_ctrl_c:
            raise KeyboardInterrupt
