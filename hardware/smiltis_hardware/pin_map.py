"""Reads the firmware's pins, and refuses those that a Pico or this board cannot have."""

from collections.abc import Collection, Iterator
from pathlib import Path

from pydantic import BaseModel

from . import pico
from .faults import refuse
from .tables import read

WIRINGS = Path("host_tools/smiltis_tools/wirings")  # within the checkout


# Only what becomes copper. The host's tools check the rest of a wiring.
class _Buzzer(BaseModel):
    pins: tuple[int, int]


class _I2cPanel(BaseModel):
    reset: int
    sda: int
    scl: int


class _SpiPanel(BaseModel):
    reset: int
    mosi: int
    sck: int
    cs: int
    dc: int


class _Wiring(BaseModel):
    buttons: dict[str, int]
    buzzer: _Buzzer


class _Small(_Wiring):
    panel: _I2cPanel


class _Large(_Wiring):
    panel: _SpiPanel


def wired(folder: Path, buttons: Collection[str]) -> dict[str, int]:
    """The GPIO of each signal that leaves the Pico, from the two wirings that the board serves.
    `buttons` are those that have a place."""
    small, large = (
        read(folder / "handheld.toml", _Small),
        read(folder / "handheld-spi.toml", _Large),
    )
    gpios, others = _shared(small), _shared(large)
    odd = sorted(name for name in gpios | others if gpios.get(name) != others.get(name))
    refuse("one board serves handheld.toml and handheld-spi.toml", (f"{n} differs" for n in odd))
    gpios |= {"PANEL_SDA": small.panel.sda, "PANEL_SCL": small.panel.scl} | _spi(large)
    return _checked(gpios, small.buttons, buttons, small.panel.sda // 2 % 2)


def _shared(wiring: _Small | _Large) -> dict[str, int]:
    a, b = wiring.buzzer.pins
    return {"PANEL_RESET": wiring.panel.reset, "BUZZER_A": a, "BUZZER_B": b} | wiring.buttons


def _spi(wiring: _Large) -> dict[str, int]:
    pins = wiring.panel
    return {"PANEL_DIN": pins.mosi, "PANEL_CLK": pins.sck, "PANEL_CS": pins.cs, "PANEL_DC": pins.dc}


def _checked(
    gpios: dict[str, int], keys: Collection[str], buttons: Collection[str], bus: int
) -> dict[str, int]:
    odd = sorted(set(keys) ^ set(buttons))
    refuse("the pin map and dimensions.toml differ", (f"only one has `{name}`" for name in odd))
    refuse("wrong pin in the firmware's pin map", _faults(gpios, bus))
    return gpios


def _faults(gpios: dict[str, int], bus: int) -> Iterator[str]:
    owners: dict[int, str] = {}
    for name, gpio in gpios.items():
        if f"GP{gpio}" not in pico.HEADER:
            yield f"{name} is on GP{gpio}, which is not on the Pico's header"
        if owners.setdefault(gpio, name) != name:
            yield f"{owners[gpio]} and {name} are both on GP{gpio}"
    for line, name in enumerate(("PANEL_SDA", "PANEL_SCL")):
        if gpios[name] % 4 != 2 * bus + line:
            yield f"GP{gpios[name]} cannot be {name} of I2C bus {bus}"
    clock, data = gpios["PANEL_CLK"], gpios["PANEL_DIN"]
    if (clock % 4, data % 4) != (2, 3) or (clock ^ data) & 8:
        yield f"GP{clock} and GP{data} are not the clock and the output of one SPI bus"
    if gpios["BUZZER_A"] ^ gpios["BUZZER_B"] != 1:
        yield "BUZZER_A and BUZZER_B are not the two outputs of one PWM slice"
