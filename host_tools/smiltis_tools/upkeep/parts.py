"""What is wired to a board, by way of firmware/usb_parts.py. It touches only the wiring's pins."""

from smiltis.device import charge
from smiltis.device.wiring import ABSENT

from .finding import Finding
from .link import Link
from .wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Maker(Protocol):
        async def waits(self, button: str, ms: int) -> bool:
            """Ask for a press, which has been awaited so long. False gives it up."""

        async def hears(self) -> "bool | None":
            """Whether the beep was heard. None asks for another."""

        async def tell(self, finding: Finding) -> None: ...


_WEAK_USB_MV = 4200
_LOOK_MS = 250


class Parts:
    def __init__(self, link: Link, wiring: Wiring) -> None:
        self._ask, self.pins = link.ask, wiring.pins
        self._buttons = {gpio: name for name, gpio in self.pins.buttons}
        self._free: list[int] = []  # the buttons' pins that are not stuck

    def wires(self) -> "list[tuple[str, int]]":
        """Each one's name and GPIO, for a picture."""
        pins = self.pins
        others = [("buzzer", gpio) for gpio in list(pins.buzzer) + [pins.enable]]
        others += [("USB", pins.usb_sense), ("VSYS/3", pins.gauge)]
        return self._panel_wires() + list(pins.buttons) + [w for w in others if w[1] != ABSENT]

    def _panel_wires(self) -> "list[tuple[str, int]]":
        pins = self.pins
        wires = [("SDA", pins.data), ("SCL", pins.clock)]
        if pins.spi:
            wires = [("MOSI", pins.data), ("SCK", pins.clock), ("CS", pins.cs), ("DC", pins.dc)]
        return [wire for wire in wires + [("RES", pins.reset)] if wire[1] != ABSENT]

    async def examine(self) -> "list[Finding]":
        return [await self._panel()] + await self._buttons_at_rest() + await self._supply()

    async def try_with(self, maker: "Maker") -> None:
        """Each button that `examine` found free, and then the buzzer."""
        for gpio in self._free:
            await maker.tell(await self._try_button(gpio, maker))
        if self.pins.buzzer:
            await maker.tell(await self._try_buzzer(maker))

    async def _try_button(self, gpio: int, maker: "Maker") -> Finding:
        asked, waited = self._listed([gpio]), 0
        while await maker.waits(self._buttons[gpio], waited):
            down = await self._ask("pressed", self._free, _LOOK_MS)
            if gpio in down:
                return Finding("button.ok", asked)
            if down:
                got = self._listed(down)
                return Finding("button.other", f"{asked} → {got}", asked, got).at([gpio] + down)
            waited += _LOOK_MS
        return Finding("button.silent", asked).at([gpio])

    async def _try_buzzer(self, maker: "Maker") -> Finding:
        gpios, heard = list(self.pins.buzzer), None
        enable = [] if self.pins.enable == ABSENT else [self.pins.enable]
        while heard is None:
            await self._ask("beep", gpios, self.pins.active_low, enable)
            heard = await maker.hears()
        listed = ", ".join([f"GP{gpio}" for gpio in gpios + enable])
        return (
            Finding("buzzer.ok") if heard else Finding("buzzer.silent", listed).at(gpios + enable)
        )

    def _listed(self, gpios: "list[int]") -> str:
        return ", ".join([f"{self._buttons[gpio]} (GP{gpio})" for gpio in gpios])

    async def _panel(self) -> Finding:
        pins, wires = self.pins, self._panel_wires()
        lines = [pins.data, pins.clock]
        if pins.reset != ABSENT:
            await self._ask("reset_panel", pins.reset)
        low = await self._ask("low", lines)
        if low:
            names = ", ".join([name for name, gpio in wires if gpio in low])
            return Finding("panel.low", names).at(low, "3V3", "GND")
        if pins.spi:
            return Finding("panel.unknown", ", ".join([f"{n} GP{gpio}" for n, gpio in wires]))
        listed = f"SDA (GP{pins.data}), SCL (GP{pins.clock})"
        address = await self._ask("panel_address", pins.bus, pins.data, pins.clock)
        if address:
            return Finding("panel.ok", f"0x{address:02X}")
        if await self._ask("panel_address", None, pins.clock, pins.data):
            return Finding("panel.swapped", listed).at(lines)
        return Finding("panel.silent", listed).at(lines, "3V3", "GND")

    async def _buttons_at_rest(self) -> "list[Finding]":
        gpios = [gpio for _, gpio in self.pins.buttons]
        stuck = await self._ask("low", gpios)
        self._free = [gpio for gpio in gpios if gpio not in stuck]
        joined = await self._ask("joined", self._free)
        faults = [("buttons.stuck", stuck), ("buttons.joined", joined)]
        found = [Finding(name, self._listed(some)).at(some) for name, some in faults if some]
        return found or [Finding("buttons.ok")]

    async def _supply(self) -> "list[Finding]":
        sense, gauge = self.pins.usb_sense, self.pins.gauge
        on_usb = sense == ABSENT or await self._ask("level", sense)
        found = [] if on_usb else [Finding("usb.low", f"GP{sense}").at([sense])]
        if gauge == ABSENT:
            return found + [Finding("supply.unknown")]
        counts = await self._ask("reading", gauge)
        millivolts = None if counts is None else charge.millivolts(counts)
        if millivolts is None:
            return found + [Finding("supply.unfed", f"GP{gauge}").at([gauge])]
        if on_usb:
            name = "supply.weak" if millivolts < _WEAK_USB_MV else "supply.ok.usb"
        else:
            name = "supply.ok" if charge.bars(millivolts) else "supply.flat"
        return found + [Finding(name, f"{millivolts / 1000:.1f}")]
