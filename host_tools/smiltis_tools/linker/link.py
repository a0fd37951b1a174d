"""Makes one module of many."""

import ast
import functools
import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from smiltis_sim.compiler import compile_text

from .frames import Frames
from .joining import Finder, Joiner
from .module import Module, own_name
from .naming import Namer, commonest_names
from .reading import LinkError

# A built-in is found only after a search through the globals, unless it is one of them.
_COMMON_BUILT_INS = ("abs", "bool", "bytes", "isinstance", "len", "max", "min", "range", "tuple")
_ONE_BYTE_NAMES = 120  # a file's first names take one byte in each instruction, and the others two
_OURS = ("bodies", "_")


@dataclass
class Program:
    """Its module has a list `bodies`. Once those have been called in order, it has the exports."""

    source: str
    mpy: bytes
    frames: Frames
    names: dict[str, str]  # what each "module:global" is called in it
    strings: list[str]  # take less than half the heap if they are interned before it is loaded


def link(find: Finder, entry: str, exports: Iterable[str], tight: bool = False) -> Program:
    """Join the module `entry` and all that it imports. `exports` are globals of that module.
    A `tight` program takes the least heap: its names say nothing, and it has no line numbers.

    Raises LinkError.
    """
    joiner = Joiner(functools.cache(find))
    top = joiner.add(entry)
    start = ast.Pass(lineno=1)
    values = {name: joiner.member(top, name, top, start) for name in exports}
    tree = _bodies(joiner, values)
    namer = Namer(tree, _OURS)
    names = namer.name_tightly() if tight else namer.name_plainly()
    _complete(tree)
    strings = _strings(tree) if tight else []
    tree.body[:0] = _opening(tree, names.values(), joiner.meanings.values())
    source = _written_out(tree)
    frames = Frames.by_name(tree) if tight else Frames.by_line(tree, source)
    try:
        mpy = compile_text(source, frames.build, lines=not tight)
    except SyntaxError as error:
        file, _, line = Frames.by_line(tree, source).places[str(error.lineno)]
        raise LinkError(f"{file}, line {line}: {error.msg}") from None
    return Program(source, mpy, frames, names, strings)


def _bodies(joiner: Joiner, exports: dict[str, Any]) -> ast.Module:
    """Each module's statements are a function, so that its heap is free again once it has run."""
    hiding = [name for module in joiner.modules.values() for name in module.over_built_ins()]
    blocks = [[_begin_as_built_in(name) for name in hiding]]
    for _, pairs in itertools.groupby(joiner.statements, key=lambda pair: pair[0]):
        blocks.append([statement for _, statement in pairs])
    last = [ast.Assign([ast.Name(f":{n}", ast.Store())], value) for n, value in exports.items()]
    assert not any(isinstance(value, Module) for value in exports.values())
    tree = ast.parse("@bodies.append\ndef _(): pass\n" * (len(blocks) + 1))
    function: Any
    for function, block in zip(tree.body, [*blocks, last], strict=True):
        function.body = block
    return tree


def _begin_as_built_in(name: str) -> ast.stmt:
    statement: Any = ast.parse(f"try: _ = {own_name(name)}\nexcept NameError: pass").body[0]
    statement.body[0].targets[0].id = name
    return statement


def _complete(tree: ast.Module) -> None:
    """Fill the blocks that were emptied, and spare each class two fields that nothing may read."""
    node: Any
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.ClassDef):
            node.body[:0] = ast.parse("del __module__, __qualname__").body
        elif getattr(node, "body", None) == []:
            node.body.append(ast.Pass())
        if isinstance(node, ast.Try) and not (node.handlers or node.finalbody):
            node.finalbody.append(ast.Pass())


def _opening(tree: ast.Module, names: Iterable[str], meanings: Iterable[Any]) -> list[ast.stmt]:
    """Its function is never called. It puts the commonest names first in the file, and has the
    constant strings interned, or each tuple would get a copy of its own."""
    commonest = commonest_names(tree, [*names, *_COMMON_BUILT_INS])[:_ONE_BYTE_NAMES]
    constants = {each.value for each in meanings if isinstance(each, ast.Constant)}
    strings = sorted(value for value in constants if isinstance(value, str))
    lines = [f"def _(): {'.'.join(['_', *commonest])}[{strings}]", "bodies = []"]
    return ast.parse("\n".join(lines + [f"{name} = {name}" for name in _COMMON_BUILT_INS])).body


def _written_out(tree: ast.Module) -> str:
    """Python would write `a, b = (c, d)`. With those brackets MicroPython allocates a tuple,
    which fails in an interrupt."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            node.lineno = 0  # which `unparse` reads
            if isinstance(node.value, ast.Tuple) and len(node.value.elts) > 1:
                node.value = ast.Name(", ".join(map(ast.unparse, node.value.elts)), ast.Load())
    return ast.unparse(tree) + "\n"


def _strings(tree: ast.Module) -> list[str]:
    values = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    return sorted(v for v in values if isinstance(v, str) and v.isprintable() and 0 < len(v) < 60)
