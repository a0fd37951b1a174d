"""Reads one module, and takes out what does nothing on a board."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .frames import Place, mark
from .scopes import DEFINITIONS, FUNCTIONS

# The mark of a function that only the page calls.
_FOR_THE_PAGE = re.compile(r"describe(_\w*)?|_describe\w*|taps?")
_LOST_ATTRIBUTES = ("__module__", "__qualname__", "__globals__", "__code__", "__name__")
_SHOWS_ITS_SOURCE = re.compile(r"\{[^{}]*[^{}=!<>:]=\s*[}:]")  # f"{name=}"


class LinkError(Exception):
    """The code might behave otherwise once it is joined. Its text has file, line and reason."""


def is_for_the_page(name: str) -> bool:
    return bool(_FOR_THE_PAGE.fullmatch(name))


@dataclass
class Source:
    name: str  # with dots
    file: str  # as tracebacks and refusals give it
    statements: list[ast.stmt]

    def refusal(self, node: Any, reason: str) -> LinkError:
        return LinkError(f"{self.file}, line {node.lineno}: {reason}")


def read(name: str, path: Path) -> Source:
    file = name.replace(".", "/") + ("/__init__.py" if path.stem == "__init__" else ".py")
    text = path.read_text("utf-8")
    try:
        tree = ast.parse(text)
    except SyntaxError as error:
        raise LinkError(f"{file}, line {error.lineno}: {error.msg}") from None
    source = Source(name, file, [])
    source.statements = _Simplifier(source, text, tree).visit(tree).body
    return source


class _Simplifier(ast.NodeTransformer):
    """It also marks each statement with its place, and gives each import an `as`."""

    def __init__(self, source: Source, text: str, tree: ast.Module) -> None:
        self._source, self._lines = source, text.split("\n")
        self._within: list[Any] = []  # the definitions round the node
        self._has_type_imports = any(map(_turns_types_off, tree.body))

    def visit(self, node: ast.AST) -> Any:
        function = ".".join(each.name for each in self._within) or "<module>"
        if isinstance(node, DEFINITIONS):
            mark(node, Place(self._source.file, self._title(node), node.lineno))
            return self._definition(node)
        result = super().visit(node)
        if isinstance(node, (ast.stmt, ast.ExceptHandler)) and isinstance(result, ast.AST):
            mark(result, Place(self._source.file, function, node.lineno))
        return result

    def _title(self, node: Any) -> str:
        return ".".join(each.name for each in [*self._within, node])

    def _definition(self, node: Any) -> Any:
        if isinstance(node, FUNCTIONS):
            if is_for_the_page(node.name):
                if self._within:
                    return None
                target = ast.copy_location(ast.Name(node.name, ast.Store()), node)
                return self.visit(ast.copy_location(ast.Assign([target], ast.Constant(None)), node))
            node.returns = None
        self._within.append(node)
        self.generic_visit(node)
        self._within.pop()
        return node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        node.annotation = ast.Constant(...)
        self.generic_visit(node)
        if node.value:
            return ast.copy_location(ast.Assign([node.target], node.value), node)
        makes_a_local = self._within and isinstance(self._within[-1], FUNCTIONS) and node.simple
        return node if makes_a_local else None

    def visit_Expr(self, node: ast.Expr) -> Any:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> Any:
        self.generic_visit(node)
        in_function = any(isinstance(each, FUNCTIONS) for each in self._within)
        is_for_types = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        return node.orelse if is_for_types and self._has_type_imports and not in_function else node

    def visit_Return(self, node: ast.Return | ast.Yield | ast.YieldFrom | ast.Await) -> Any:
        """Once joined, the module's own statements are within a function too."""
        if not any(isinstance(each, FUNCTIONS) for each in self._within):
            raise self._source.refusal(node, "this is outside a function")
        return self.generic_visit(node)

    visit_Yield = visit_YieldFrom = visit_Await = visit_Return

    def visit_alias(self, node: ast.alias) -> ast.alias:
        if node.name == "*":
            raise self._source.refusal(node, "name what is imported, in place of `*`")
        if "." in node.name and not node.asname:
            raise self._source.refusal(node, f"write `from ... import` for {node.name}")
        node.asname = node.asname or node.name
        return node

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        match node:
            case ast.Attribute(
                ast.Call(ast.Name("type")) | ast.Attribute(_, "__class__"), "__name__"
            ):
                pass  # a class keeps its name
            case ast.Attribute(_, name) if name in _LOST_ATTRIBUTES:
                raise self._source.refusal(node, f"joined code does not keep {name}")
            case ast.Attribute(ast.Name("sys"), "modules"):
                raise self._source.refusal(node, "joined modules are not in sys.modules")
        return self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.Constant:
        if isinstance(node.value, str) and node.value in _LOST_ATTRIBUTES:  # for `getattr`
            raise self._source.refusal(node, f"joined code does not keep {node.value}")
        return node

    def visit_Call(self, node: ast.Call) -> Any:
        name = getattr(node.func, "id", "") or getattr(node.func, "attr", "")
        if is_for_the_page(name):
            raise self._source.refusal(node, f"{name} is left out, as only the page may call it")
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.Call:
        """As MicroPython's lexer does it. That cannot read all the f-strings that Python writes."""
        for line in self._lines[node.lineno - 1 : node.end_lineno]:
            if _SHOWS_ITS_SOURCE.search(line):
                raise self._source.refusal(node, "write the name out, in place of {name=}")
        values: list[ast.expr] = []
        method = ast.Attribute(ast.Constant(_template(node, values)), "format", ast.Load())
        return ast.Call(method, [self.visit(value) for value in values], [])


def _turns_types_off(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign([ast.Name("TYPE_CHECKING")], ast.Constant(False)):
            return True
    return False


def _template(text: Any, values: list[ast.expr]) -> str:
    """What `format` takes for this f-string. The values of its fields are added to the list."""
    template = ""
    for part in text.values:
        if isinstance(part, ast.FormattedValue):
            values.append(part.value)
            conversion = "!" + chr(part.conversion) if part.conversion > 0 else ""
            layout = ":" + _template(part.format_spec, values) if part.format_spec else ""
            template += "{" + conversion + layout + "}"
        else:
            template += part.value.replace("{", "{{").replace("}", "}}")
    return template
