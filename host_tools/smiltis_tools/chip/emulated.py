"""A gadget for the scenario player whose firmware runs on the emulated chip.

Presses go through the pins, with bounce, and the simulator's panel decodes the bus's bytes. The
chip has no noise to seed from, so a scenario gets the simulator's cards only after `start`.
"""

import json
import os
import pickle
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from smiltis.device import wiring
from smiltis_sim.board import probe
from smiltis_sim.board.gadget import Gadget
from smiltis_sim.compiler import to_mpy
from smiltis_sim.micropython_runtime import RuntimeUnavailable
from smiltis_sim.text_file import InputError

from ..install.boards import MODELS
from ..install.bundle import FRAMES
from ..install.image import DOWNLOAD, Image, read_files, read_stock, read_uf2, write_files
from ..upkeep import crashes, user_files
from .rp2040 import Chip

_MS = 1_000_000
_LONGEST_BOOT_MS = 3000
_LONGEST_SEARCH_MS = 5000
_TUNE_MS = 300  # of a press
_FOUND = "getattr(supervisor.app.ui.screen.search, 'done', True)"
_PROMPT = b">>> "
_FACTS = "__import__('probe').read(supervisor.app)"


def stock_image(variable: str = "MICROPYTHON_UF2", download: str = "RPI_PICO") -> Image:
    """The one that this variable names. It may be for any known board with an RP2040."""
    path = os.environ.get(variable)
    if not path:
        raise RuntimeUnavailable(
            f"Set {variable} to the path of stock MicroPython for {download}. {DOWNLOAD}{download}/"
        )
    stock = read_stock(Path(path))
    if stock.family not in MODELS["pico"].families:
        raise InputError(
            Path(path), None, f"this is for the {stock.board}, whose chip is no RP2040"
        )
    return stock


class EmulatedPico(Gadget):
    """The simulated board that it inherits only prepares files, and lends its panel."""

    def __init__(self, image: Image, packs: Mapping[str, str]) -> None:
        """It is wired as the image's own wiring says."""
        self._image = read_uf2(image.uf2())  # what a maker would drag onto the board
        super().__init__(packs=dict(packs), wiring=read_files(self._image).get(wiring.PATH))
        write_files(self._image, {"/probe.mpy": to_mpy(Path(probe.__file__), "probe.py")})
        self.chip: Chip | None = None
        self.boot_ms = 0.0
        self._began_ns = 0.0  # the scenario's time when the chip's was zero
        self._off_ns = 0.0
        self._edges: list[tuple[float, int, bool]] = []  # not yet given to a chip, in order
        self._looked_at: object = None
        self._seen: tuple[dict[str, str], bytes] = ({}, b"")
        self._stored: dict[str, bytes] = {}

    @property
    def is_on(self) -> bool:
        return self.chip is not None

    @property
    def now(self) -> int:
        return int((self._began_ns + self.chip.ns if self.chip else self._off_ns) // _MS)

    def chip_ns(self, ms: int) -> float:
        """A time of the scenario on the chip's own clock."""
        return ms * _MS - self._began_ns

    def power_on(self) -> None:
        oled, files = self.wires.i2c.oled, self.wires.disk.files
        assert oled
        self.wires.i2c.power_up()
        changed = {p: data for p, data in files.items() if self._stored.get(p) != data}
        write_files(self._image, changed)
        chip = self.chip = Chip(self._image.flash, oled, self.wires.closed, self.wires.wiring)
        self._supply(chip)
        self._began_ns = self._off_ns
        chip.run_while(lambda: not (chip.transfers and chip.asleep), _LONGEST_BOOT_MS)
        self.boot_ms = chip.ns / _MS

    def power_off(self) -> None:
        if self.chip:
            self._off_ns = self._began_ns + self.chip.ns
            self._fetch_files()
            self.chip = None

    def pick(self, name: str) -> None:
        raise RuntimeUnavailable(f"The emulated chip has only buttons, so it cannot pick {name}.")

    def change_setting(self, name: str, value: object) -> None:
        raise RuntimeUnavailable(f"The emulated chip can change the {name} only in its menu.")

    def move_button(self, button: str, down: bool, at: int) -> None:
        for number, delay in enumerate(self.wires.bounce_us):
            self._edges.append(
                (at * _MS + delay * 1000, self.gpio[button], down == (number % 2 == 0))
            )
        self._edges.sort()

    def run_until(self, ms: int) -> None:
        end = ms * _MS
        while self._edges and self._edges[0][0] < end:
            ns, gpio, closed = self._edges.pop(0)
            (self.wires.closed.add if closed else self.wires.closed.discard)(gpio)
            if self.chip:
                self.chip.move_contact(gpio, closed, ns - self._began_ns)
        if self.chip:
            self._supply(self.chip)
            self.chip.run_until(self.chip_ns(ms))
        else:
            self._off_ns = max(self._off_ns, end)

    def look(self) -> tuple[dict[str, str], bytes]:
        """The chip takes time where the simulator takes none, so it may finish its drawing
        and its search for words."""
        if not self.chip:
            return probe.read(None), self.glass()
        moment = (self.chip, self.chip.ns)
        if moment != self._looked_at:
            self._looked_at = moment
            self._seen = self.ask(_FACTS)
            if self._seen[0]["screen"] in ("paused", "review") and not self.ask(_FOUND)[0]:
                self._seen = self.ask(_FACTS, _LONGEST_SEARCH_MS, _TUNE_MS)  # it waits for a tune
        return self._seen

    def ask(self, expression: str, patience_ms: int = 60, after_ms: int = 2) -> tuple[Any, bytes]:
        """The value of an expression at the chip's prompt, and the glass just before."""
        chip = self.chip
        assert chip

        def stop_and_ask() -> tuple[Any, bytes]:
            chip.run_until(chip.ns + after_ms * _MS)
            chip.run_while(lambda: not chip.asleep, patience_ms)
            glass = self.glass()
            for text in ("\x03", f"import gc,json;print('='+json.dumps({expression}))\r"):
                chip.printed.clear()
                chip.type(text.encode())
                chip.run_while(lambda: not chip.printed.endswith(_PROMPT), 2000)
            answer = chip.printed.decode(errors="replace")
            if "\n=" not in answer:
                raise RuntimeUnavailable(f"The emulated chip did not answer: {answer}")
            return json.loads(answer.partition("\n=")[2].partition("\r\n")[0]), glass

        return _in_a_copy(stop_and_ask)

    def files(self) -> dict[str, bytes]:
        """All that its flash holds now."""
        self._fetch_files()
        return read_files(self._image)

    def faults(self) -> list[str]:
        frames = self.files().get(FRAMES)
        faults = super().faults()
        return [crashes.explain(fault, frames) for fault in faults] if frames else faults

    def _supply(self, chip: Chip) -> None:
        chip.set_vsys(self.wires.vsys_mv)
        chip.set_usb_power(self.wires.usb)

    def _fetch_files(self) -> None:
        if self.chip:
            self._image.flash = self.chip.flash()
            files = read_files(self._image)
            self._stored = {p: data for p, data in files.items() if p.startswith(user_files.FOLDER)}
            self.wires.disk.files = dict(self._stored)
            self.wires.disk.folders |= {path.rpartition("/")[0] for path in self._stored}


def _in_a_copy(work: Callable[[], Any]) -> Any:
    """Reading the firmware's state stops it with Ctrl-C, so that is done to a forked copy."""
    if sys.platform == "win32":
        raise RuntimeUnavailable("The emulated chip needs Linux, macOS or WSL.")
    reading, writing = os.pipe()
    child = os.fork()
    if not child:
        try:
            try:
                result = work()
            except Exception as error:
                result = error
            os.write(writing, pickle.dumps(result))
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:
        result = pickle.load(pipe)
    os.waitpid(child, 0)
    if isinstance(result, Exception):
        raise result
    return result
