"""Gives the joined globals their final names.

Each distinct name costs about 20 bytes of heap. So a global borrows a name that the program has
anyway, as an attribute's, and parameters are numbered.
"""

import ast
import functools
import itertools
import keyword
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from .constants import LONGEST_INTERNED
from .frames import copy_mark
from .module import KNOWN_TO_THE_COMPILER, is_global, own_name
from .scopes import DEFINITIONS, FUNCTIONS, Mention, Scope, mentions

_UNCROWDED = 200  # of 255 hashes
_QUICK_BUILT_INS = (
    "abs all any bool bytearray bytes divmod enumerate getattr id int isinstance len list max min"
    " ord range sorted str sum tuple type zip"
).split()


class Namer:
    """`tree` has only functions at its top. A global of no module, ":name", gets just that name."""

    def __init__(self, tree: ast.Module, taken: Iterable[str]) -> None:
        self._tree = tree
        self._mentions = mentions(tree, Scope(tree))
        self._nodes = list(ast.walk(tree))
        self._spelt = {own_name(mention.name) for mention in self._mentions}
        self._classes = {own_name(n.name) for n in self._nodes if isinstance(n, ast.ClassDef)}
        unbound = {m.name for m in self._mentions if m.reads and not m.scope.owner(m.name)}
        # Each is found only after a search through all the globals, unless it becomes one of them.
        self.built_ins = sorted(unbound.intersection(_QUICK_BUILT_INS))
        self._fixed = {*taken, *self.built_ins}  # the globals that keep their names
        self._taken = {*self._fixed, *KNOWN_TO_THE_COMPILER}
        for mention in self._mentions:  # what may reach a built-in must not meet a global first
            owner = mention.scope.owner(mention.name)
            if mention.reads and (not owner or owner.is_class):
                self._taken.add(mention.name)
        self._globals: dict[str, list[Mention]] = defaultdict(list)
        for mention in self._mentions:
            if is_global(mention.name):
                self._globals[mention.name].append(mention)
        self._after: dict[ast.AST, list[ast.stmt]] = {}  # what must follow a definition
        self._declared: dict[Any, set[str]] = defaultdict(set)

    def rename(self, tight: bool) -> dict[str, str]:
        """Returns each global's new name. A function is still made under its own, unless it is
        `tight`. Then no two have the same, so that a traceback needs no line numbers."""
        self._number_parameters()
        spare = [name for name in commonest_names(self._tree) if not name.startswith("__")]
        self._spelt.update(spare)
        made_up = list(itertools.islice(self._unspelt("g"), len(self._mentions)))
        names = self._name_globals(spare, made_up, tight)
        if tight:
            self._tell_functions_apart(spare + made_up)
        self._finish()
        return names

    def _name_globals(self, spare: list[str], made_up: list[str], tight: bool) -> dict[str, str]:
        """A traceback shows the name of an exception's class, so a class is made under its own."""
        keeping = ast.ClassDef if tight else DEFINITIONS
        self._taken |= {own_name(m.name) for m in self._mentions if isinstance(m.node, keeping)}
        names = {full: own_name(full) for full in self._globals if full.startswith(":")}
        self._taken.update(names.values())
        occupied = set(map(_hash, [*self._fixed, *names.values()]))
        free = _quickest_first([name for name in spare if name not in self._taken], occupied)
        free += made_up
        for full, uses in sorted(self._globals.items(), key=lambda pair: -len(pair[1])):
            if full not in names:
                scopes = {scope for use in uses for scope in use.scope.outwards()}
                hidden = set().union(*(scope.bound for scope in scopes))
                names[full] = next(name for name in free if name not in hidden)
                free.remove(names[full])
            for use in uses:
                use.rename(names[full])
                if use.binds:
                    self._declared[use.scope.node].add(names[full])
                if isinstance(use.node, keeping):
                    self._define_as(use, own_name(full))
        return names

    def _number_parameters(self) -> None:
        """Those that no call gives by keyword. A call with `**` could give any."""
        keywords = {node.arg for node in self._nodes if isinstance(node, ast.keyword)}
        if None in keywords:
            return
        kept = {*keywords, "self", *self._classes, *KNOWN_TO_THE_COMPILER}
        kept |= {name for n in self._nodes if isinstance(n, ast.Nonlocal) for name in n.names}
        numbered: dict[Scope | None, dict[str, str]] = defaultdict(dict)
        names = list(itertools.islice(self._unspelt("p"), 256))
        for mention in self._mentions:
            if isinstance(mention.node, ast.arg) and mention.name not in kept:
                count = sum(len(numbered[scope]) for scope in mention.scope.outwards())
                numbered[mention.scope][mention.name] = names[count]
        for mention in self._mentions:
            mention.rename(
                numbered[mention.scope.owner(mention.name)].get(mention.name, mention.name)
            )
        self._taken.update(names)

    def _tell_functions_apart(self, spare: list[str]) -> None:
        within: dict[Scope, set[str]] = defaultdict(set)
        for mention in self._mentions:
            for scope in mention.scope.outwards():
                within[scope].add(mention.name)
        functions = [m for m in self._mentions if isinstance(m.node, FUNCTIONS) and m.scope.parent]
        first: dict[str, Mention] = {}
        for function in sorted(functions, key=lambda function: not function.scope.is_class):
            first.setdefault(function.name, function)
        unfit = {*first, *KNOWN_TO_THE_COMPILER, *self._classes}
        free = [name for name in spare if name not in unfit]
        for function in functions:
            if first.get(function.name) is not function:
                name = next(name for name in free if name not in within[function.scope])
                free.remove(name)
                self._define_as(function, name)

    def _define_as(self, definition: Mention, name: str) -> None:
        """The function or class is made under this name, and then put in its variable."""
        text = f"{definition.name} = {name}" + f"; del {name}" * definition.scope.is_class
        self._after[definition.node] = [copy_mark(definition.node, s) for s in ast.parse(text).body]
        definition.rename(name)

    def _unspelt(self, prefix: str) -> Iterator[str]:
        return (name for n in itertools.count() if (name := f"{prefix}{n}") not in self._spelt)

    def _finish(self) -> None:
        node: Any
        for node in self._nodes:
            for field in ("body", "orelse", "finalbody"):
                if isinstance(block := getattr(node, field, None), list):
                    block[:] = [each for s in block for each in (s, *self._after.get(s, ()))]
            if node in self._declared:
                node.body.insert(0, ast.Global(sorted(self._declared[node])))


def commonest_names(tree: ast.Module, variables: Iterable[str] = ()) -> list[str]:
    """The names that the compiled code holds, but for those of globals that are not given."""
    variables = set(variables)
    counts: Counter[str] = Counter()
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name) | ast.keyword(arg=str(name)) | ast.arg(arg=name):
                counts[name] += 1
            case ast.Constant(str(name)) if len(name) <= LONGEST_INTERNED:
                counts[name] += 1
            case ast.Name(name) if name in variables:
                counts[name] += 1
    names = [name for name, _ in counts.most_common() if name.isascii() and name.isidentifier()]
    return [name for name in names if not keyword.iskeyword(name)]


def _quickest_first(names: list[str], occupied: set[int]) -> list[str]:
    """MicroPython's hash of a name is one byte on rp2, and it searches on from that slot. With more
    globals than hashes, a search would pass hundreds. So the first names have low hashes that
    differ, and are found at once. The others have the highest, and crowd the slots above those.

    If MicroPython's hash should change, that costs only time.
    """
    alone: dict[int, str] = {}
    for name in names:
        if _hash(name) < _UNCROWDED and _hash(name) not in occupied:
            alone.setdefault(_hash(name), name)
    others = sorted(set(names) - set(alone.values()), key=lambda name: (-_hash(name), name))
    return [*alone.values(), *others]


def _hash(name: str) -> int:
    return functools.reduce(lambda total, byte: total * 33 ^ byte, name.encode(), 5381) & 0xFF or 1
