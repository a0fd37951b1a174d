"""MicroPython runs this at power-on. `smiltis flash` makes the modules named smiltis_*."""

try:
    from smiltis_heap import load  # type: ignore[import-not-found]
except ImportError:  # the modules are plain files, as in a checkout
    from smiltis.app import start

    is_linked, nursery = False, []
else:
    is_linked, (start, nursery) = True, load("smiltis_linked")
    del load

start.tend(nursery)
supervisor = start.Supervisor(start.Board())  # named, so that it can be looked at after Ctrl-C
try:
    supervisor.run()
finally:
    if is_linked:  # each module by itself, for the prompt
        __import__("smiltis_archive").mount("/smiltis/code.bin")
