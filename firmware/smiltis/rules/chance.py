"""Random numbers that are the same on every runtime and small enough to save."""

# L'Ecuyer's combined generator for 16-bit machines (1988), with a period near 8e12.
# No product leaves the chip's small integers, so a draw allocates no long one.
_A, _B, _C = 32363, 31727, 31657


def seeded(seed: int) -> "tuple[int, int, int]":
    """The first state for any whole number. Neighbouring seeds get unrelated states."""
    a, b, c = 1, 2, 3
    for digit in (str(seed) * 3).encode():
        a = (a * b + digit) % (_A - 1) + 1
        b = (b * 251 + a + digit) % (_B - 1) + 1
        c = (c * 241 + b) % (_C - 1) + 1
    return a, b, c


def is_state(state: "tuple[int, int, int]") -> bool:
    a, b, c = state
    return 0 < a < _A and 0 < b < _B and 0 < c < _C


def advance(state: "tuple[int, int, int]") -> "tuple[int, int, int]":
    a, b, c = state
    return a * 157 % _A, b * 146 % _B, c * 142 % _C


def below(state: "tuple[int, int, int]", limit: int) -> int:
    """The state's number from 0 to `limit` - 1, even to within 1% for a limit up to 255."""
    a, b, c = state
    return (a - b + c) % (_A - 1) % limit
