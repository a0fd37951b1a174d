"""Makes one compiled module of many."""

from collections.abc import Callable, Container, Iterable

from . import code, mpy, trimming
from .code import Function, Instruction
from .joining import Global, Joiner
from .naming import name_globals

_SMALL_STACK = b"\x08"  # the signature of a body with two places on its stack
_APPEND = 4  # what STORE_COMP takes, to add to the list under the top of the stack


def link(
    compiled: Callable[[str], bytes | None],
    exports: Iterable[str],
    attributes: Iterable[str] = (),
    without: Container[str] = (),
) -> bytes:
    """Join the modules that `exports` need, each of which is "module:name". `compiled` gives a
    module's .mpy file, or None for one that is to be imported as ever. `attributes` are kept even
    if nothing in the modules reads them, and the globals named in `without` go even if one does.

    The result has a list `bodies`. Once these have been called in order, it has the exports too.
    """
    joiner = Joiner(lambda module: mpy.read(data) if (data := compiled(module)) else None)
    wanted: list[Global] = []
    for export in exports:
        module, name = export.split(":")
        joiner.add(module)
        meaning = joiner.find(module, name)
        assert isinstance(meaning, Global), f"{export} is a module"
        wanted.append(meaning)
    bodies = joiner.bodies
    trimming.inline_constants(bodies)
    trimming.leave_out(bodies, without)
    trimming.drop_unused(bodies, [*wanted, *attributes])
    trimming.drop_parameter_names(bodies)
    trimming.drop_later_lines(bodies)
    trimming.intern_strings(bodies)
    built_ins = name_globals(bodies, wanted)

    top = [Instruction(code.BUILD_LIST, 0)]
    for body in bodies:
        top += [Instruction(code.MAKE_FUNCTION, body), Instruction(code.STORE_COMP, _APPEND)]
    top.append(Instruction(code.STORE_GLOBAL, "bodies"))
    for built_in, key in built_ins.items():  # or each use would search all the globals first
        top += [Instruction(code.LOAD_GLOBAL, built_in), Instruction(code.STORE_GLOBAL, key)]
    top += [Instruction(code.LOAD_NONE), Instruction(code.RETURN_VALUE)]
    return mpy.write(Function(_SMALL_STACK, bodies[0].name, [], b"", top), "smiltis")
