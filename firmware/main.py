"""MicroPython runs this at power-on."""

from smiltis.device.board import Board
from smiltis.supervisor import Supervisor

Supervisor(Board()).run()
