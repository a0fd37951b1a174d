"""Joins the sources of many modules into one. docs/architecture.md says why.

It drops annotations and docstrings, renames each module's globals so that they cannot clash,
removes the imports between modules, and inlines small constants. Each module's statements become a
function, which firmware/loader.py calls once and then frees. It also drops what only the page
needs: the functions `tap`, `taps` and `describe`, and any that begin with `describe_` or
`_describe`. A table that held one holds None.

A Pico W, and any board with under 215,000 bytes of heap, gets the tight build. That also renames
functions, interns strings and drops line numbers. Both builds number the parameters, unless some
call uses `**`. This prints the joined source, and each global's new name:

    from smiltis_tools.install.bundle import MODULE, firmware
    print(firmware(False).sources[MODULE])

It refuses, with the file, the line and the reason:

- `import smiltis.x`, `import *`, circular imports, and imports in a function or under a condition;
- a module used as a value, and setting another module's global;
- reflection, such as `globals`, `eval`, `sys.modules`, `__file__` and `f"{name=}"`, though
  `type(x).__name__` works;
- `const` anywhere but in `NAME = const(...)` at the top of a module;
- a call of one of the page's functions from code that a board runs;
- passing on a function or class of a module that is loaded on demand, subclassing it, or using it
  in `isinstance`.

It cannot see that a module loaded on demand changes a list or an object of its own. Two more things
change without an error: the name that a function prints, and the order of a class's `__dict__`.

`smiltis doctor` translates a traceback by the board's own /smiltis/frames.bin, so it works with any
version. That file, version 1, is zlib-compressed JSON that maps each joined line or function to its
source. `flash` translates the crash log before it replaces the file.
"""
