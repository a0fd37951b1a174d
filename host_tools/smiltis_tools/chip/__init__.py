"""The firmware on stock MicroPython, on an emulated RP2040."""
