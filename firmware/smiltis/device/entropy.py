"""A seed that differs from one cold start to the next."""

import os


def fresh_seed() -> int:
    """From the ring oscillator's noise on the Pico, and the true generator on the Pico 2."""
    return int.from_bytes(os.urandom(6), "big")
