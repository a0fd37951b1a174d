from hypothesis import HealthCheck, settings

import smiltis_sim.board  # noqa: F401  (so that tests can import any part of the firmware)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
