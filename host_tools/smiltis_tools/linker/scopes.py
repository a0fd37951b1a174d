"""Finds which variable each name in a syntax tree means.

`symtable` cannot do this: it ties no table to a node, and its tables differ between Pythons.
"""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_FIELDS = {ast.Name: "id", ast.arg: "arg", ast.alias: "asname"}  # the others have a `name`


@dataclass(eq=False)
class Scope:
    node: ast.AST
    parent: "Scope | None" = None
    bound: set[str] = field(default_factory=set)
    globals: set[str] = field(default_factory=set)
    nonlocals: set[str] = field(default_factory=set)

    @property
    def is_class(self) -> bool:
        return isinstance(self.node, ast.ClassDef)

    def outwards(self) -> Iterator["Scope"]:
        """This one and those round it, but for the module's."""
        if self.parent:
            yield self
            yield from self.parent.outwards()

    def owner(self, name: str) -> "Scope | None":
        """Whose variable the name is here. None for a global or a built-in."""
        for scope in self.outwards():
            if name in scope.globals:
                break
            if name in scope.bound and name not in scope.nonlocals:
                # Unlike CPython, MicroPython looks no further out than a class that has the name.
                return None if scope.is_class and scope is not self else scope
        return None


@dataclass(eq=False)
class Mention:
    """One place where a variable is named."""

    node: ast.AST
    scope: Scope
    reads: bool = False
    binds: bool = True
    unbinds: bool = False

    @property
    def name(self) -> str:
        return str(getattr(self.node, _FIELDS.get(type(self.node), "name")))

    def rename(self, name: str) -> None:
        setattr(self.node, _FIELDS.get(type(self.node), "name"), name)


def mentions(node: ast.AST, scope: Scope) -> list[Mention]:
    """All in this node. Each import must have an `as`."""
    found: list[Mention] = []
    _walk([node], scope, found)
    for mention in found:
        if mention.binds:
            mention.scope.bound.add(mention.name)
    return found


def surely_bound(statements: Iterable[ast.stmt]) -> set[str]:
    """The names that are set on every way through these statements, if nothing deletes them."""
    names: set[str] = set()
    for statement in statements:
        match statement:
            case ast.If(body=body, orelse=otherwise):
                names |= surely_bound(body) & surely_bound(otherwise)
            case ast.Try(body=body, orelse=otherwise, handlers=handlers):
                caught = [surely_bound(handler.body) for handler in handlers]
                names |= surely_bound(body + otherwise).intersection(*caught)
            case ast.Assign(targets=targets):
                nodes = [node for target in targets for node in ast.walk(target)]
                names |= {n.id for n in nodes if isinstance(n, ast.Name) and _is_target(n)}
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                names |= {str(alias.asname) for alias in aliases}
            case _ if isinstance(statement, DEFINITIONS):
                names.add(statement.name)
    return names


def _is_target(name: ast.Name) -> bool:
    return not isinstance(name.ctx, ast.Load)


def _walk(nodes: Iterable[ast.AST | None], scope: Scope, found: list[Mention]) -> None:
    for node in filter(None, nodes):
        if isinstance(node, ast.Name):
            binds = _is_target(node)
            found.append(Mention(node, scope, not binds, binds, isinstance(node.ctx, ast.Del)))
        elif isinstance(node, (*DEFINITIONS, ast.Lambda)):
            _walk_definition(node, scope, found)
        elif isinstance(node, _COMPREHENSIONS):
            first, *later = node.generators
            results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
            _walk([first.iter], scope, found)
            _walk([first.target, *first.ifs, *later, *results], Scope(node, scope), found)
        elif isinstance(node, ast.NamedExpr):
            _walk([node.value], scope, found)
            outer = scope
            while outer.parent and isinstance(outer.node, _COMPREHENSIONS):
                outer = outer.parent
            found.append(Mention(node.target, outer))
        elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            found.append(Mention(node.target, scope, reads=True))
            _walk([node.value], scope, found)
        elif isinstance(node, ast.Global):
            scope.globals.update(node.names)
        elif isinstance(node, ast.Nonlocal):
            scope.nonlocals.update(node.names)
        elif isinstance(node, ast.alias):
            found.append(Mention(node, scope))
        else:
            if isinstance(node, ast.ExceptHandler) and node.name:
                found.append(Mention(node, scope, unbinds=True))
            _walk(ast.iter_child_nodes(node), scope, found)


def _walk_definition(
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda,
    scope: Scope,
    found: list[Mention],
) -> None:
    inner = Scope(node, scope)
    if isinstance(node, ast.ClassDef):
        _walk([*node.bases, *node.keywords], scope, found)
    else:
        given = node.args
        _walk([*given.defaults, *given.kw_defaults], scope, found)
        parameters = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        found += [Mention(parameter, inner) for parameter in parameters if parameter]
    if isinstance(node, ast.Lambda):
        _walk([node.body], inner, found)
    else:
        _walk(node.decorator_list, scope, found)
        found.append(Mention(node, scope))
        _walk(node.body, inner, found)
