"""The released name of `views.chains`. The firmware does not load this."""

from .views.chains import show_chains  # noqa: F401
