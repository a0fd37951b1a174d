"""The released name of `bridge`."""

from .bridge import ask  # noqa: F401
