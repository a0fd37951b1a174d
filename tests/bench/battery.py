"""Estimates each panel's current and the hours of play. docs/speed.md gives the method.

The Pico's 25 mA awake are from MicroPython's issue 7088 (8770 reports 21), and its 1.5 mA asleep
from its commit b004e7e397; both are at 5 V. The piezo's power is for an assumed 20 nF. A lit
panel's current is its datasheet's upper limit (hardware/circuit.md). Dark, the small one is assumed
to draw 1 mA, and Waveshare's page is reported to give 7 mA for the large one.
"""

from smiltis.device.panel import _CONTRAST, SSD1309_CONTRAST
from smiltis.rules.settings import Settings

_PIXELS = 128 * 64
_USUAL = Settings().brightness
# The contrasts. The mA from 3V3 with every pixel lit, at this contrast. The mA with none lit.
_PANELS = {"small": (_CONTRAST, 32, 207, 1), "large": (SSD1309_CONTRAST, 149, 127, 7)}
_CELLS_MAH, _CELLS_VOLTS, _EFFICIENCY = 1000, 3.3, 0.8
_AWAKE_MW, _ASLEEP_MW, _PIEZO_MW, _FLASH_SHARE = 125, 7.5, 4.5, 0.003


def estimate(lights, awake_share):
    """`lights` are even samples of the lit pixels and the small panel's contrast, which is that
    of the usual brightness unless the panel is dimmed."""
    lit = sum(count for count, _ in lights) / len(lights) / _PIXELS
    awake = awake_share + _FLASH_SHARE
    pico_mw = awake * (_AWAKE_MW + _PIEZO_MW) + (1 - awake) * _ASLEEP_MW
    figures = {"lit_share": lit, "pico_ma": pico_mw / _CELLS_VOLTS}
    for name, (levels, full_ma, contrast, dark_ma) in _PANELS.items():
        for brightness in range(1, len(levels)):
            driven = sum(n * levels[brightness if c == _CONTRAST[_USUAL] else 0] for n, c in lights)
            panel_ma = dark_ma + full_ma * driven / len(lights) / _PIXELS / contrast
            from_cells_ma = (panel_ma * 3.3 / _EFFICIENCY + pico_mw) / _CELLS_VOLTS
            suffix = "" if brightness == _USUAL else f"_at_{brightness}"
            figures[f"{name}_panel_ma{suffix}"] = panel_ma
            figures[f"{name}_hours{suffix}"] = _CELLS_MAH / from_cells_ma
    return figures
