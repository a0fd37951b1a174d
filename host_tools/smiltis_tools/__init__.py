"""The `smiltis` command and what it builds."""

import smiltis_sim.board  # noqa: F401  (so that any part of the firmware can be imported)
