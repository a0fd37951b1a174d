"""Keeps out of the heap the modules that are marked `LOADED_ON_DEMAND = True`.

Each is compiled as a part of its own. Every call into it loads it anew, and it is garbage once
nothing holds what that call made. So the mark promises that the module keeps no state.
"""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .joining import Joiner
from .module import Module, is_global
from .scopes import DEFINITIONS, Mention, Scope, mentions

MARK = "LOADED_ON_DEMAND"
LOAD = "load_joined_part"
LOADER = f"""
def {LOAD}(name):
    import sys
    part = __import__(name)
    del sys.modules[name]
    part.bodies.pop()(globals())
    return part
"""


@dataclass
class Part:
    module: Module
    statements: list[ast.stmt] = field(default_factory=list)
    calls: list[Any] = field(default_factory=list)  # into it, from other modules
    shared: set[str] = field(default_factory=set)  # the other modules' globals that it reads

    @property
    def title(self) -> str:
        return self.module.name.partition(".")[2].replace(".", "_")

    def redirect_calls(self, file: str) -> None:
        """Once the globals have their final names."""
        load = ast.parse(f"{LOAD}({file!r})", mode="eval").body
        for call in self.calls:
            call.func = ast.Attribute(load, call.func.id, ast.Load())

    def as_module(self, body: Any, names: Mapping[str, str]) -> ast.Module:
        """`body` is the function of its statements. It is given the main module's globals."""
        shared = sorted([LOAD, *(names[name] for name in self.shared)])
        lines = [f"global {', '.join(shared)}", *(f"{name} = _[{name!r}]" for name in shared)]
        body.args.args = [ast.arg("_")]
        body.body[:0] = ast.parse("\n".join(lines)).body
        return ast.Module([*ast.parse("bodies = []").body, body], [])


def find_parts(joiner: Joiner) -> list[Part]:
    """Raises LinkError for what would notice that a module is loaded more than once."""
    parts = {
        module: Part(module)
        for module in joiner.modules.values()
        if getattr(joiner.meanings.get(module.full(MARK)), "value", None) is True
    }
    statements = [(module, each, _globals_in(each)) for module, each in joiner.statements]
    public = {
        u.name for m, _, uses in statements for u in uses if not u.name.startswith(m.full(""))
    }
    owners: dict[str, Part] = {}
    for module, statement, uses in statements:
        part, bound = parts.get(module), {use.name for use in uses if use.binds}
        is_public_data = isinstance(statement, ast.Assign) and bound & public
        if is_public_data or isinstance(statement, (ast.Import, ast.ImportFrom)):
            part = None  # these stay in the main module
        if part:
            if not isinstance(statement, (*DEFINITIONS, ast.Assign)):
                raise module.refusal(statement, "a module loaded on demand may only define things")
            if not all(joiner.is_final(ast.Name(use.name)) for use in uses):
                raise module.refusal(statement, "a module loaded on demand has a changing global")
            part.statements.append(statement)
            part.shared |= {use.name for use in uses}
            owners |= dict.fromkeys(bound, part)
    for module, statement, uses in statements:
        for use in uses:
            if use.name in owners and statement not in owners[use.name].statements:
                owners[use.name].calls.append(_call_of(use, module, statement))
    for part in parts.values():
        part.shared -= owners.keys() - set(part.module.over_built_ins())
    return list(parts.values())


def _globals_in(statement: ast.stmt) -> list[Mention]:
    return [each for each in mentions(statement, Scope(statement)) if is_global(each.name)]


def _call_of(use: Mention, module: Module, statement: ast.stmt) -> ast.Call:
    for node in ast.walk(statement):
        if isinstance(node, ast.Call) and node.func is use.node:
            return node
    name = use.name.replace(":", ".")
    raise module.refusal(statement, f"{name} is loaded on demand, so it may only be called")
