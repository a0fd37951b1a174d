"""The panel's pixels as text."""

_BLOCKS = " ▀▄█"
# A braille cell's bit for each of its pixels, row by row: (left, right).
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_LEFT, _RIGHT = (
    [sum(dots[side] for row, dots in enumerate(_DOTS) if nibble >> row & 1) for nibble in range(16)]
    for side in (0, 1)
)


def braille(glass: bytes) -> list[str]:
    """16 lines of 64 characters: the only way to get every pixel into 80 by 24."""
    return [
        "".join(
            chr(0x2800 | _LEFT[glass[at] >> shift & 15] | _RIGHT[glass[at + 1] >> shift & 15])
            for at in range(start, start + 128, 2)
        )
        for start in range(0, 1024, 128)
        for shift in (0, 4)
    ]


def blocks(glass: bytes) -> list[str]:
    """32 lines of 128 characters, with solid pixels."""
    return [
        "".join(_BLOCKS[byte >> shift & 3] for byte in glass[start : start + 128])
        for start in range(0, 1024, 128)
        for shift in (0, 2, 4, 6)
    ]
