"""The boards whose stock MicroPython is known. The figures are from its ports/rp2/boards/."""

from collections.abc import Mapping
from dataclasses import dataclass, field

_RP2040, _RP2350 = (0xE48BFF56,), (0xE48BFF59, 0xE48BFF5A)  # UF2 families; the last is RISC-V
RASPBERRY_PI, ADAFRUIT = USB_VENDORS = (0x2E8A, 0x239A)
_RADIO = dict.fromkeys((23, 24, 25, 29), "the radio")


@dataclass(frozen=True)
class Model:
    name: str  # as MicroPython gives it
    families: tuple[int, ...]
    files_at: int  # these two count only until an image has said where its file system is
    blocks: int
    title: str = ""
    download: str = ""  # its folder in micropython.org/download/
    wiring: str = "handheld"  # the one that it gets unless another is named
    warning: str = ""
    is_tight: bool = False  # its heap holds the firmware only without names and line numbers
    taken: Mapping[int, str] = field(default_factory=dict, hash=False)  # pins, and what they serve


MODELS = {
    "pico": Model(
        "Raspberry Pi Pico with RP2040", _RP2040, 0xA0000, 352, "Raspberry Pi Pico", "RPI_PICO"
    ),
    "pico2": Model(
        "Raspberry Pi Pico2 with RP2350", _RP2350, 0x100000, 768, "Raspberry Pi Pico 2", "RPI_PICO2"
    ),
    "pico-w": Model(
        "Raspberry Pi Pico W with RP2040",
        _RP2040,
        files_at=0x12C000,
        blocks=212,
        title="Raspberry Pi Pico W",
        download="RPI_PICO_W",
        wiring="pico-w",
        is_tight=True,
        warning="The Pico W has little memory to spare, so it answers more slowly than a Pico.",
        taken=_RADIO,
    ),
    "pico2-w": Model(
        "Raspberry Pi Pico 2 W with RP2350",
        _RP2350,
        files_at=0x180000,
        blocks=640,
        title="Raspberry Pi Pico 2 W",
        download="RPI_PICO2_W",
        wiring="pico-w",
        taken=_RADIO,
    ),
    "zero": Model(
        "Waveshare RP2040-Zero with RP2040",
        _RP2040,
        files_at=0xA0000,
        blocks=352,
        title="Waveshare RP2040-Zero",
        download="WAVESHARE_RP2040_ZERO",
        wiring="zero",
        taken={16: "the colour LED"},
    ),
    # The SDK gives both boards the same 8 MB of flash, its slow clock, and a slow crystal.
    "macropad": Model(
        "Adafruit Feather RP2040 with RP2040",
        _RP2040,
        files_at=0x100000,
        blocks=1792,
        title="Adafruit MacroPad RP2040",
        download="ADAFRUIT_FEATHER_RP2040",
        wiring="macropad",
    ),
}
