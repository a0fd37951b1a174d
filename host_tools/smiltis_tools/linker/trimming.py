"""Takes out of joined modules what would cost heap and do nothing."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from typing import Any

from . import code
from .code import Function, Instruction
from .joining import Global

_LOADS = (
    *(code.LOAD_NAME, code.LOAD_GLOBAL, code.LOAD_ATTR, code.LOAD_METHOD, code.LOAD_SUPER_METHOD),
    code.TEXT,  # it may be a keyword, or be given to `getattr`
)
_STORES = (code.STORE_NAME, code.STORE_GLOBAL)
# Each leaves the stack as high as the maker that it replaces.
_INSTEAD = {code.MAKE_FUNCTION: code.LOAD_NONE, code.MAKE_FUNCTION_DEFARGS: code.POP_TOP}
_UNNAMED = 8  # the name "_"


def functions(bodies: list[Function]) -> Iterator[Function]:
    for body in bodies:
        yield from body.walk()


def inline_constants(bodies: list[Function]) -> None:
    """A global that is set once, to a literal, gives way to that literal."""
    changing = (code.STORE_GLOBAL, code.DELETE_GLOBAL)
    changes = Counter(
        each.argument for f in functions(bodies) for each in f.code if each.op in changing
    )
    known: dict[Global, tuple[int, Any]] = {}
    for body in bodies:
        stack: list[tuple[int, Any]] = []  # the literals at its top
        for op, argument, *_ in body.code:
            if op in code.CONSTANTS:
                stack.append((op, argument))
            elif op == code.LOAD_GLOBAL and argument in known:
                stack.append(known[argument])
            elif op == code.ROT_TWO and len(stack) >= 2:
                stack.insert(-1, stack.pop())
            elif op == code.ROT_THREE and len(stack) >= 3:
                stack.insert(-2, stack.pop())
            elif op == code.UNPACK_SEQUENCE and stack and isinstance(stack[-1][1], tuple):
                stack += [_literal(value) for value in reversed(stack.pop()[1])]
            elif op == code.STORE_GLOBAL and stack and changes[argument] == 1:
                known[argument] = stack.pop()
            else:
                stack.clear()
    for function in functions(bodies):
        function.code = [
            each.becomes(*known[each.argument])
            if each.op == code.LOAD_GLOBAL and each.argument in known
            else each
            for each in function.code
        ]


def leave_out(bodies: list[Function], names: Container[str]) -> None:
    """Globals of these names are read as None, so that a table of functions does not keep them."""
    for function in functions(bodies):
        function.code = [
            each.becomes(code.LOAD_NONE)
            if each.op == code.LOAD_GLOBAL and each.argument.name in names
            else each
            for each in function.code
        ]


def drop_unused(bodies: list[Function], wanted: Iterable[Any]) -> None:
    """Functions, methods and values whose names nothing reads, but for the `wanted`."""
    used, count = set(wanted), -1
    while count != len(used):
        count = len(used)
        for body in bodies:
            _note_uses(body, used)
    for function in functions(bodies):
        for at, instruction in enumerate(function.code):
            if _is_unused(instruction, used):
                maker = function.code[at - 1]
                function.code[at] = instruction.becomes(code.POP_TOP)
                if maker.op in _INSTEAD:
                    function.code[at - 1] = maker.becomes(_INSTEAD[maker.op])
                elif maker.op in code.CONSTANTS:
                    function.code[at - 1] = maker.becomes(code.LOAD_NONE)


def drop_parameter_names(bodies: list[Function]) -> None:
    """Those that no call gives as a keyword."""
    texts = {each.argument for f in functions(bodies) for each in f.code if each.op == code.TEXT}
    for function in functions(bodies):
        function.parameters = [name if name in texts else _UNNAMED for name in function.parameters]


def drop_later_lines(bodies: list[Function]) -> None:
    """A traceback then gives each function's first line, which tells those of one name apart."""
    for function in functions(bodies):
        first = next((each.line for each in function.code if each.line > 1), 1)
        function.code = [each._replace(line=first) for each in function.code]


def intern_strings(bodies: list[Function]) -> None:
    """The compiler makes an object of a string of over ten bytes. A name takes half the heap."""
    for function in functions(bodies):
        function.code = [
            each.becomes(code.TEXT, each.argument)
            if each.op == code.OBJECT and isinstance(each.argument, str) and len(each.argument) < 60
            else each
            for each in function.code
        ]


def _literal(value: Any) -> tuple[int, Any]:
    return code.NUMBER if type(value) is int and abs(value) < 1 << 30 else code.OBJECT, value


def _note_uses(function: Function, used: set[Any]) -> None:
    for instruction, following in zip(function.code, function.code[1:], strict=False):
        op, argument, *_ = instruction
        if op in _LOADS or (op == code.OBJECT and isinstance(argument, str)):
            used.add(argument)
        elif op in code.MAKERS and not (op in _INSTEAD and _is_unused(following, used)):
            _note_uses(argument, used)


def _is_unused(instruction: Instruction, used: set[Any]) -> bool:
    """The interpreter itself calls methods such as `__len__` and `write`."""
    op, name, *_ = instruction
    if op == code.STORE_NAME and (isinstance(name, int) or name.startswith("__")):
        return False
    return op in _STORES and name not in used
