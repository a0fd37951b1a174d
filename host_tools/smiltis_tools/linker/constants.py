"""Works out the values that can be written in the place of their names."""

import ast
import operator
from collections.abc import Callable
from typing import Any

LONGEST_INTERNED = 10  # bytes of a string that the compiler keeps among its names
_SMALL_INTEGERS = 1 << 30
_OPERATORS: dict[type, Callable[..., int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
}


def constants_of(statement: ast.stmt) -> dict[str, Any]:
    """The names that it sets, with their values. Nothing, unless that is all that it does."""
    found: dict[str, Any] = {}
    if isinstance(statement, ast.Assign):
        try:
            for target in statement.targets:
                _unpack(target, _value(statement.value), found)
        except (ValueError, ArithmeticError):
            return {}
    return found


def has_no_identity(value: Any) -> bool:
    """Whether two copies of it are one object to MicroPython, so that `is` cannot tell."""
    if isinstance(value, str):
        return len(value.encode()) <= LONGEST_INTERNED
    return value is None or (isinstance(value, int) and abs(value) < _SMALL_INTEGERS)


def literal(value: Any) -> ast.expr:
    return ast.parse(repr(value), mode="eval").body


def _unpack(target: ast.expr, value: Any, found: dict[str, Any]) -> None:
    if isinstance(target, ast.Name):
        found[target.id] = value
    elif isinstance(target, ast.Tuple) and isinstance(value, tuple):
        for part, its_value in zip(target.elts, value, strict=True):
            _unpack(part, its_value, found)
    else:
        raise ValueError


def _value(node: ast.expr) -> Any:
    """Floats are no constants here, since a board's are shorter than the computer's."""
    match node:
        case ast.Constant(None | int() | str() | bytes()):
            return node.value
        case ast.Tuple(parts):
            return tuple(map(_value, parts))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_number(left), _number(right))
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_number(operand))
    raise ValueError


def _number(node: ast.expr) -> int:
    value = _value(node)
    if type(value) is not int:
        raise ValueError
    return value
