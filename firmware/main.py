"""MicroPython runs this at power-on. `smiltis flash` makes the modules named smiltis_*."""

import sys

try:
    start = __import__("smiltis_loader").load()
    supervisor = start.Supervisor(start.Board())  # named, so that it can be looked at after Ctrl-C
except Exception as error:
    sys.print_exception(error)
    start, cause = None, repr(error)

if start:
    supervisor.run()
else:
    __import__("smiltis_notice").cannot_load(cause)
