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
from .module import own_name
from .naming import Namer, commonest_names
from .parts import LOAD, LOADER, Part, find_parts
from .reading import LinkError

_ONE_BYTE_NAMES = 120  # a file's first names take one byte in each instruction, and the others two
_OURS = ("bodies", "_", "globals", LOAD, "__name__", "__file__")


@dataclass
class Program:
    """Its main module has a list `bodies`. Once those have been called, it has the exports."""

    sources: dict[str, str]  # by their modules' names: the main one, and any parts
    compiled: dict[str, bytes]
    frames: Frames
    names: dict[str, str]  # what each "module:global" is called in it
    strings: list[str]  # take less than half the heap if they are interned before it is loaded


def link(
    find: Finder, entry: str, exports: Iterable[str], name: str, tight: bool = False
) -> Program:
    """Join the module `entry`, and all that it imports, into the module `name`. `exports` are
    globals of `entry`. A `tight` program takes the least heap, and has no line numbers.

    Raises LinkError.
    """
    joiner = Joiner(functools.cache(find))
    top = joiner.add(entry)
    values = {each: joiner.member(top, each, top, ast.Pass(lineno=1)) for each in exports}
    parts = find_parts(joiner)
    tree = _bodies(joiner, values, parts)
    namer = Namer(tree, _OURS)
    names = namer.rename(tight)
    _complete(tree)
    frames, strings = Frames.by_name(tree), _strings(tree)
    trees = {name: tree}
    for part in reversed(parts):
        part.redirect_calls(f"{name}_{part.title}")
        trees[f"{name}_{part.title}"] = part.as_module(tree.body.pop(), names)
    tree.body[:0] = _opening(tree, names.values(), namer.built_ins, joiner.meanings.values())
    tree.body += ast.parse(LOADER).body if parts else []
    sources, lines = {}, 0
    for each, its_tree in trees.items():  # the lines are numbered on through all the files
        sources[each] = "\n" * lines + _written_out(its_tree)
        lines = sources[each].count("\n")
    if not tight:
        frames, strings = Frames.by_line(zip(trees.values(), sources.values(), strict=True)), []
    sources[name] += "".join(f"# {new} is {old}\n" for old, new in names.items())
    compiled = {each: _compile(trees[each], sources[each], frames, tight) for each in trees}
    return Program(sources, compiled, frames, names, strings)


def _compile(tree: ast.Module, source: str, frames: Frames, tight: bool) -> bytes:
    try:
        return compile_text(source, frames.build, lines=not tight)
    except SyntaxError as error:
        file, _, line = Frames.by_line([(tree, source)]).places[str(error.lineno)]
        raise LinkError(f"{file}, line {line}: {error.msg}") from None


def _bodies(joiner: Joiner, exports: dict[str, Any], parts: list[Part]) -> ast.Module:
    """Each module's statements are a function, so that its heap is free again once it has run.
    Those of the parts come last."""
    hiding = [name for module in joiner.modules.values() for name in module.over_built_ins()]
    blocks = [[_begin_as_built_in(name) for name in hiding]]
    apart = {statement for part in parts for statement in part.statements}
    for _, pairs in itertools.groupby(joiner.statements, key=lambda pair: pair[0]):
        blocks.append([statement for _, statement in pairs if statement not in apart])
    blocks.append([ast.Assign([ast.Name(f":{n}", ast.Store())], v) for n, v in exports.items()])
    blocks += [part.statements for part in parts]
    tree = ast.parse("@bodies.append\ndef _(): pass\n" * len(blocks))
    function: Any
    for function, block in zip(tree.body, blocks, strict=True):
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


def _opening(
    tree: ast.Module, names: Iterable[str], built_ins: list[str], meanings: Iterable[Any]
) -> list[ast.stmt]:
    """Its function is never called. It puts the commonest names first in the file, and has the
    constant strings interned, or each tuple would get a copy of its own."""
    commonest = commonest_names(tree, [*names, *built_ins])[:_ONE_BYTE_NAMES]
    constants = {each.value for each in meanings if isinstance(each, ast.Constant)}
    strings = sorted(value for value in constants if isinstance(value, str))
    lines = [f"def _(): {'.'.join(['_', *commonest])}[{strings}]", "bodies = []"]
    return ast.parse("\n".join(lines + [f"{name} = {name}" for name in built_ins])).body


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
