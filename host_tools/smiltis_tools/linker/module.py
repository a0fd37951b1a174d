"""Names one module's globals apart from all others, and finds out how each of them is set."""

import ast
import builtins
from collections import defaultdict
from typing import Any

from .reading import Source
from .scopes import Mention, Scope, mentions, surely_bound

# These reach globals by their names, which change.
_REFLECTIVE = ("globals", "locals", "vars", "eval", "exec", "execfile", "compile", "__import__")
_OF_A_MODULE = ("__file__", "__path__", "__module__", "__qualname__")
# MicroPython's compiler knows these by their spelling, whatever they are bound to.
KNOWN_TO_THE_COMPILER = ("range", "super", "const", "micropython")


def is_global(name: str) -> bool:
    """From here until they get their final names, globals are called "module:name"."""
    return ":" in name


def own_name(name: str) -> str:
    return name.rpartition(":")[2]


class Module:
    def __init__(self, source: Source) -> None:
        self.source, self.name, self.refusal = source, source.name, source.refusal
        self.consts: set[str] = set()  # the globals that were set with `const`
        top = Scope(ast.Module([], []))
        by_statement = [mentions(statement, top) for statement in source.statements]
        everywhere = [mention for each in by_statement for mention in each]
        self._take_out_const(everywhere)
        self._bindings: dict[str, list[Mention]] = defaultdict(list)
        for mention in everywhere:
            if mention.binds and not mention.scope.owner(mention.name):
                self._bindings[self.full(mention.name)].append(mention)
        self._first: dict[str, Mention] = {}
        for each in by_statement:
            for mention in sorted(each, key=lambda mention: not mention.reads):
                self._check(mention)
                if self.defines(mention.name) and not mention.scope.owner(mention.name):
                    self._first.setdefault(self.full(mention.name), mention)
        self._sure = {self.full(name) for name in surely_bound(source.statements)}
        for mention in everywhere:
            if self.defines(mention.name) and not mention.scope.owner(mention.name):
                mention.rename(self.full(mention.name))

    def full(self, name: str) -> str:
        return f"{self.name}:{name}"

    def defines(self, name: str) -> bool:
        return self.full(name) in self._bindings

    def is_set_once(self, name: str) -> bool:
        """And before anything can read it, so that its value can stand in its place."""
        return self._bindings[name] == [self._first[name]]

    def is_final(self, name: str) -> bool:
        """Whether no function sets it, so that it cannot change once the module is loaded."""
        return not any(mention.scope.parent for mention in self._bindings[name])

    def is_always_set(self, name: str) -> bool:
        return name in self._sure and not any(each.unbinds for each in self._bindings[name])

    def over_built_ins(self) -> list[str]:
        """The globals that may be read as a built-in until they are set."""
        hiding = [name for name in self._bindings if _is_built_in(own_name(name))]
        return [n for n in hiding if not (self.is_set_once(n) and self.is_always_set(n))]

    def _check(self, mention: Mention) -> None:
        name, node = mention.name, mention.node
        owner = mention.scope.owner(name)
        if owner and owner.is_class and mention.reads and self.defines(name):
            earlier = [s for s in _body(owner) if (s.end_lineno, s.end_col_offset) <= _start(node)]
            if name not in surely_bound(earlier):
                raise self.refusal(node, f"{name} may be the class's or the module's: rename one")
        if mention.binds and name == "__name__":
            raise self.refusal(node, "__name__ is set")
        if owner:
            return
        if name in _OF_A_MODULE or (name in (*_REFLECTIVE, "dir") and not self.defines(name)):
            raise self.refusal(node, f"joined code cannot use {name}")
        if mention.binds and name in ("range", "super"):
            raise self.refusal(node, f"MicroPython's compiler takes {name} for the built-in")
        if mention.unbinds and _is_built_in(name):
            raise self.refusal(node, f"{name} is deleted, and has the name of a built-in")

    def _take_out_const(self, everywhere: list[Mention]) -> None:
        """`const` acts on all the rest of a file, which here would be the other modules too."""
        wrapped = set()
        for statement in self.source.statements:
            match statement:
                case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const") as call, [value])):
                    statement.value = value
                    wrapped.add(call)
                    self.consts.add(self.full(name))
                    first, *later = [each for each in everywhere if each.name == name]
                    if not first.binds:
                        raise self.refusal(first.node, f"the constant {name} is set further down")
                    if again := [each.node for each in later if each.binds]:
                        raise self.refusal(again[0], f"the constant {name} is set again")
        everywhere[:] = [mention for mention in everywhere if mention.node not in wrapped]
        for mention in everywhere:
            if mention.name == "const" and mention.reads:
                raise self.refusal(mention.node, "use const only as `NAME = const(...)` at the top")


def _is_built_in(name: str) -> bool:
    return hasattr(builtins, name) and not name.startswith("_")


def _body(scope: Any) -> list[ast.stmt]:
    return list(scope.node.body)


def _start(node: Any) -> tuple[int, int]:
    return node.lineno, node.col_offset
