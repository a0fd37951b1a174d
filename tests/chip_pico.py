"""The emulated RP2040, with its USB port behind a pseudo-terminal. It is used as a FakePico is."""

import contextlib
import os
import pty
import queue
import select
import threading
import tty
from concurrent.futures import ThreadPoolExecutor

import pytest

from smiltis_sim.board.player import Player
from smiltis_tools.chip.emulated import EmulatedPico
from smiltis_tools.install import image

needs_image = pytest.mark.skipif(
    "MICROPYTHON_UF2" not in os.environ,
    reason="MICROPYTHON_UF2 names no stock image; get one from micropython.org/download/RPI_PICO",
)
_TABLE = "{'settings':(t:=supervisor.app.table).settings.__dict__,'packs':t.languages.codes}"
_SLICE_NS = 500_000


class ChipPico:
    def drag(self, uf2):
        self._gadget = EmulatedPico(image.read_uf2(uf2), {})
        self._restarts = queue.Queue()

    @contextlib.contextmanager
    def plugged_in(self, played=""):
        gadget, player = self._gadget, Player(self._gadget)
        player.ms = gadget.now
        player.battery(4200)
        player.usb(not played)
        player.power(True)
        for step in played.split():
            player.press(step) if step in gadget.gpio else player.wait(int(step) * 1000)
        player.usb(True)
        player.battery(4800)
        player.wait(100)
        gadget.run_until(player.ms)
        self.facts = self._facts()
        host, port = pty.openpty()
        tty.setraw(port)
        done = threading.Event()
        with ThreadPoolExecutor(1) as pool:
            work = pool.submit(self._cable, host, done)
            try:
                yield os.ttyname(port)
            finally:
                done.set()
                work.result()
                os.close(port)
                os.close(host)
                assert gadget.faults() == []
                gadget.power_off()

    def await_restart(self):
        return self._restarts.get(timeout=600)

    def _facts(self):
        """None for an earlier release's firmware, which the probe cannot read."""
        if "/smiltis_loader.mpy" not in self._gadget.files():
            return None
        return self._gadget.look()[0] | self._gadget.ask(_TABLE)[0]

    def _cable(self, host, done):
        gadget = self._gadget
        while not done.is_set():
            chip = gadget.chip
            if select.select([host], [], [], 0)[0]:
                chip.type(os.read(host, 4096))
            chip.run_until(chip.ns + _SLICE_NS)
            if chip.printed:
                del chip.printed[: os.write(host, chip.printed)]
            if chip.wants_reset:
                gadget.power_off()
                gadget.power_on()
                self._restarts.put(self._facts())
