"""The simulated board, in the Python that CPython and MicroPython share."""
