import gc
import os

import pytest
from hypothesis import HealthCheck, settings

import smiltis_sim.board  # noqa: F401  (so that tests can import any part of the firmware)

# isort: split
import quick_chip

gc.set_threshold(100_000)  # or it would walk all of pytest's objects again and again

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def quick(request, monkeypatch):
    """The chip's tests run on the quick core, unless SMILTIS_PLAIN_CHIP is set."""
    if request.node.get_closest_marker("chip") and not os.environ.get("SMILTIS_PLAIN_CHIP"):
        monkeypatch.setattr("smiltis_tools.chip.rp2040.execute_batch", quick_chip.execute_batch)
