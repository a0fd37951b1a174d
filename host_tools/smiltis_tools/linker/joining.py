"""Puts the statements of many modules in the order that they run, without the imports between."""

import ast
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .constants import constants_of, has_no_identity, literal
from .frames import copy_mark
from .module import Module, is_global
from .reading import is_for_the_page, read
from .scopes import FUNCTIONS

Finder = Callable[[str], Path | None]  # a module's file, or None if it is to be imported as ever
Meaning = ast.expr | Module  # an expression is a constant, or the name of a global


class Joiner:
    def __init__(self, find: Finder) -> None:
        self.find = find
        self.modules: dict[str, Module] = {}
        self.meanings: dict[str, Meaning] = {}  # of the globals that need no variable of their own
        self.statements: list[tuple[Module, ast.stmt]] = []
        self.outside: dict[str, ast.Name] = {}  # the global that holds each module of the board's
        self._loading: list[str] = []

    def add(self, name: str) -> Module:
        """With its packages, and all that it imports."""
        if "." in name:
            self.add(name.rpartition(".")[0])
        if name not in self.modules:
            path = self.find(name)
            assert path, name
            module = self.modules[name] = Module(read(name, path))
            self._loading.append(name)
            for statement in module.source.statements:
                for kept in _Resolver(self, module).at_the_top(statement):
                    self.statements.append((module, kept))
            self._loading.pop()
        return self.modules[name]

    def imported(self, name: str, by: Module, node: ast.AST, is_certain: bool) -> Module:
        """A module whose import may not be reached can be loaded early only if nobody can tell."""
        if not self.find(name):
            raise by.refusal(node, f"there is no module {name}")
        if name in self._loading and not f"{by.name}.".startswith(name + "."):
            raise by.refusal(node, f"{name} is imported in a circle")
        before = len(self.statements)
        module = self.add(name)
        if not (is_certain or all(_only_defines(each) for _, each in self.statements[before:])):
            raise by.refusal(node, f"import {name} at the top, and under no condition")
        return module

    def member(self, module: Module, name: str, by: Module, node: ast.AST) -> Meaning:
        full = module.full(name)
        if module.name in self._loading:
            raise by.refusal(node, f"{module.name} is imported in a circle")
        if not module.defines(name) or (full in module.consts and name.startswith("_")):
            raise by.refusal(node, f"{module.name} has no {name}")
        if not module.is_always_set(full):
            raise by.refusal(node, f"{module.name} may not have set {name}")
        if self.find(f"{module.name}.{name}") and not isinstance(self.meanings.get(full), Module):
            raise by.refusal(node, f"{module.name}.{name} is both a module and a variable")
        return self.meanings.get(full) or ast.Name(full, ast.Load())

    def is_final(self, meaning: Meaning) -> bool:
        if isinstance(meaning, ast.Name):
            return self.modules[meaning.id.partition(":")[0]].is_final(meaning.id)
        return True


class _Resolver(ast.NodeTransformer):
    """Puts each name's meaning in its place, in one module."""

    def __init__(self, joiner: Joiner, module: Module) -> None:
        self._joiner, self._module = joiner, module

    def at_the_top(self, statement: ast.stmt) -> list[ast.stmt]:
        if isinstance(statement, ast.ImportFrom):
            return self.visit_ImportFrom(statement, is_certain=True)
        match statement:
            case ast.Import([ast.alias(name, str(target))]) if self._module.is_set_once(target):
                if name in self._joiner.outside:
                    self._joiner.meanings[target] = self._joiner.outside[name]
                    return []
                self._joiner.outside[name] = ast.Name(target, ast.Load())
        result = self.visit(statement)
        constants = constants_of(result) if result else {}
        are_plain = all(map(has_no_identity, constants.values()))
        if constants and are_plain and all(map(self._module.is_set_once, constants)):
            self._joiner.meanings |= {name: literal(value) for name, value in constants.items()}
            return []
        return [result] if result else []

    def visit_Global(self, node: ast.Global) -> None:
        """It is written again once the globals have their final names."""

    def visit_If(self, node: Any) -> Any:
        """MicroPython skips a branch that a literal rules out, and so misses a `yield` in it."""
        had_variables = _names_in(node.test) - self._module.consts
        self.generic_visit(node)
        if had_variables and not _names_in(node.test):
            node.test = ast.Subscript(ast.List([node.test], ast.Load()), literal(0), ast.Load())
        return node

    visit_While = visit_If

    def visit_Import(self, node: ast.Import) -> ast.Import:
        for alias in node.names:
            if self._joiner.find(alias.name.partition(".")[0]):
                raise self._module.refusal(node, f"write `from ... import` for {alias.name}")
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom, is_certain: bool = False) -> list[ast.stmt]:
        joiner, module = self._joiner, self._module
        name = self._absolute(node)
        if not joiner.find(name.partition(".")[0]):
            if name == "micropython" and is_certain:
                node.names = [a for a in node.names if a.asname != module.full("const")]
            return [node] if node.names else []
        source = joiner.imported(name, module, node, is_certain)
        copies: list[ast.stmt] = []
        for alias in node.names:
            target, inner = str(alias.asname), f"{name}.{alias.name}"
            meaning: Meaning
            if joiner.find(inner) and (source is module or not source.defines(alias.name)):
                meaning = joiner.imported(inner, module, node, is_certain)
            else:
                meaning = joiner.member(source, alias.name, module, node)
            if is_certain and module.is_set_once(target) and joiner.is_final(meaning):
                joiner.meanings[target] = meaning
            elif isinstance(meaning, Module):
                raise module.refusal(
                    node, f"import {meaning.name} once, at the top, before any use"
                )
            else:
                copy = ast.Assign([ast.Name(target, ast.Store())], _fresh(meaning))
                copies.append(copy_mark(node, ast.copy_location(copy, node)))
        return copies

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._value(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        return self._value(node)

    def _value(self, node: ast.expr) -> ast.expr:
        meaning = self._meaning(node)
        if isinstance(meaning, Module):
            raise self._module.refusal(node, f"the module {meaning.name} is used as a value")
        return meaning

    def _meaning(self, node: ast.expr) -> Meaning:
        if isinstance(node, ast.Name):
            if node.id == "__name__":
                return ast.Constant(self._module.name)
            meaning = self._joiner.meanings.get(node.id) if is_global(node.id) else None
            return _fresh(meaning) if meaning else node
        if not isinstance(node, ast.Attribute):
            return self.visit(node)
        owner = self._meaning(node.value)
        if isinstance(owner, Module):
            if not isinstance(node.ctx, ast.Load):
                raise self._module.refusal(node, f"only {owner.name} may set its {node.attr}")
            return _fresh(self._joiner.member(owner, node.attr, self._module, node))
        if is_for_the_page(node.attr) and isinstance(node.ctx, ast.Load):
            reason = f"{node.attr} is left out, as only the page may call it"
            raise self._module.refusal(node, reason)
        node.value = owner
        return node

    def _absolute(self, node: ast.ImportFrom) -> str:
        folders = self._module.source.file.split("/")[:-1]
        if node.level > len(folders):
            raise self._module.refusal(node, "this import reaches above its package")
        package = folders[: len(folders) - node.level + 1] if node.level else []
        return ".".join(package + ([node.module] if node.module else []))


def _fresh(meaning: Any) -> Any:
    """A name gets a node of its own, since each is renamed in place."""
    return ast.Name(meaning.id, ast.Load()) if isinstance(meaning, ast.Name) else meaning


def _names_in(expression: ast.expr) -> set[str]:
    return {node.id for node in ast.walk(expression) if isinstance(node, ast.Name)}


def _only_defines(statement: ast.stmt) -> bool:
    if isinstance(statement, FUNCTIONS):
        given = statement.args
        return not (statement.decorator_list or given.defaults or any(given.kw_defaults))
    return bool(constants_of(statement))
