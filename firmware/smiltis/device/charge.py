"""What a reading of VSYS says of three AAA cells. The tools use this too, so it has no pin."""

# VSYS is the cells less about 0.3 V in the diode. One bar for each of these that it reaches:
# 1.1, 1.2, 1.3 and 1.4 V a cell.
_BAR_MV = (3000, 3300, 3600, 3900)
_LEAST_MV = 1800  # the Pico runs on no less; a Pico W reads near 90
_MOST_MV = 5600


def millivolts(counts: int) -> "int | None":
    """VSYS from its reading, if that is plausible."""
    mv = counts * 3 * 3300 // 65535
    return mv if _LEAST_MV <= mv <= _MOST_MV else None


def bars(mv: int) -> int:
    return sum([mv >= step for step in _BAR_MV])
