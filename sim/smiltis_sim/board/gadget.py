"""A whole simulated gadget: the board, with the real firmware running on it."""

import os

from smiltis import paths
from smiltis.app.loop import App
from smiltis.app.supervisor import Supervisor
from smiltis.device import files
from smiltis.device.board import Board

from . import firmware, probe
from .memory_disk import MemoryDisk
from .wires import PowerCut, Wires

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The packs that a gadget gets unless others are asked for; and all that can be asked for.
BUILT_IN_PACKS = {name: firmware.PACKS_FOLDER + "/" + name for name in ("lv.pack", "en.pack")}
ALL_PACKS = {
    name: firmware.PACKS_FOLDER + "/" + name
    for name in list(BUILT_IN_PACKS) + sorted(os.listdir(firmware.PACKS_FOLDER))
    if name.endswith(".pack")
}
FALLBACK = firmware.PACKS_FOLDER + "/fallback.bin"


class Gadget:
    """Times are milliseconds of simulated time. It starts switched off."""

    def __init__(
        self,
        seed: int = 1,
        disk: "Any" = None,
        packs: "dict[str, str] | None" = None,
        wiring: "bytes | None" = None,
    ) -> None:
        """`wiring` is a wiring's file: the board is wired so, and has it in its flash."""
        packs = BUILT_IN_PACKS if packs is None else packs
        self.wires = Wires(disk or MemoryDisk(), packs, seed, wiring)
        self.gpio = dict(self.wires.wiring.buttons)
        self.wires.fallback = FALLBACK
        self._given_packs = packs
        self.supervisor: Supervisor | None = None
        self._switched_on = 0

    @property
    def now(self) -> int:
        return self.wires.now // 1000

    @property
    def uptime(self) -> int:
        """The firmware's own clock."""
        return self.now - self._switched_on

    @property
    def app(self) -> "App | None":
        return self.supervisor.app if self.supervisor else None

    def glass(self) -> bytes:
        oled = self.wires.i2c.oled
        return oled.glass() if oled and self.is_on else bytes(1024)

    @property
    def is_on(self) -> bool:
        return self.supervisor is not None

    def look(self) -> "tuple[dict[str, str], bytes]":
        """The firmware's state and the panel's picture."""
        return probe.read(self.app), self.glass()

    def faults(self) -> "list[str]":
        """Whatever the firmware has done wrong."""
        self.connect()
        log = files.read(paths.CRASH_LOG)
        return self.wires.complaints + self.wires.i2c.complaints() + ([log.decode()] if log else [])

    def connect(self) -> None:
        """Point the firmware's `machine`, `time` and `os` at this board."""
        Wires.current = self.wires

    def power_on(self) -> None:
        """Boot, as main.py does, and run until the gadget takes presses or waits for USB."""
        if self.supervisor:
            return
        self.connect()
        self.wires.power_up()
        self.wires.disk.mount(self.wires)
        board = Board()
        self._switched_on = self.now - board.clock.now()
        self.supervisor = Supervisor(board)
        self._cycle()
        self._cycle()

    def power_off(self) -> None:
        self.supervisor = None
        self.wires.power_down()

    def give_packs(self, codes: "list[str]", only: bool = False) -> None:
        """Give it these packs. One that it was made with wins over a built-in one."""
        packs = {} if only else dict(self.wires.packs)
        for name in [code + ".pack" for code in codes]:
            path = self._given_packs.get(name) or ALL_PACKS.get(name)
            if path:
                packs.setdefault(name, path)
        self.wires.packs = packs

    def change_setting(self, name: str, value: object) -> None:
        """At once, as if the menu had."""
        if self.app:
            self.connect()
            self.wires.wake_at = None
            self.app.change(name, value)

    def pick(self, name: str) -> None:
        """A tap on the page's table view."""
        if self.app:
            self.connect()
            self.wires.wake_at = None
            self.app.tap(name)

    def move_button(self, button: str, down: bool, at: int) -> None:
        self.connect()
        self.wires.move_contact(self.gpio[button], down, at * 1000)

    def run_until(self, ms: int) -> None:
        """Run everything that begins by the end of this millisecond. The firmware cannot be
        stopped in mid-cycle, so `now` may end up later. Splitting a run changes nothing."""
        wires, end = self.wires, ms * 1000 + 999
        self.connect()
        while self.supervisor and wires.sleep_through(end) and wires.now <= end:
            self._cycle()
        if not self.supervisor:
            wires.spend(max(0, end - wires.now))

    def _cycle(self) -> None:
        try:
            if self.supervisor:
                self.supervisor.cycle()
        except PowerCut:
            self.power_off()
