"""What main.py needs. The linked firmware holds these, and all that they use."""

from ..device.board import Board  # noqa: F401
from .heap import tend  # noqa: F401
from .supervisor import Supervisor  # noqa: F401
