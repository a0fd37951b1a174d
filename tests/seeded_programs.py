"""Small programs put together by chance, from imports, globals, classes and constants.

They draw on a few names only, so that globals, locals, attributes and built-ins keep meeting.
"""

import random

_NAMES = ("size", "width", "Box", "LIMIT", "_step", "len", "pow", "time", "parts", "p0")
_MODULES = ("low", "middle", "top")
_LITERALS = ("0", "7", "-3", "1 << 40", "'a'", "'a text of over ten bytes'", "(1, 'b')", "None")
# {new} is any name, {old} one that the module has set, and {theirs} one that {other} has.
_STATEMENTS = (
    *["{new} = {literal}"] * 3,
    "{new} = [{old}, {literal}]",
    "{new} = {old}",
    "{new}, {any} = {literal}, {literal}",
    "{new}: int = {literal}",
    "from micropython import const\n{new} = const(5 * 3)",
    "if sys.maxsize < 0:\n {any} = {literal}",
    "if {old}:\n {new} = 1\nelse:\n {new} = 2",
    "for {new} in range(2): pass",
    "try:\n from math import nope as {new}\nexcept ImportError as error:\n {new} = {literal}",
    "import math as {new}",
    "from math import floor as {new}",
    *["def {new}(): return [{old}, {any}]"] * 2,
    "def {new}({any}={literal}): return [{any}, {old}]",
    "def {new}():\n global {old}\n {old} = [{literal}]\n return {old}",
    "def {new}():\n def {any}({local}): return lambda: [{local}, {old}]\n return {any}({local}=4)",
    "def {new}():\n if {old}:\n  {any} = 1\n return {any}",
    "{new} = lambda: [[{any}, {old}] for {any} in (1, 2)]",
    "class {new}:\n {any} = {literal}\n def parts(self): return [self.{any}, {old}]",
    "class {new}:\n def {any}(self): return {any}\n kept = {old}\n"
    " def parts(self): return [self.kept, getattr(self, '{any}')]",
    "def {new}():\n class {any}:\n  def parts(self): return [{old}]\n return {any}",
)
_IMPORTS = (
    *["from .{other} import {theirs} as {new}"] * 3,
    "from .{other} import {theirs}",
    "from . import {other} as {other}{line}\ndef {new}(): return {other}{line}.{theirs}",
    "if sys.maxsize:\n from .{other} import {theirs} as {new}",
    "def {new}():\n from .{other} import {theirs}\n return {theirs}",
)


def program(seed):
    """Each module's source by its name. `top.outcome()` lists a function for each global."""
    dice, sources, names = random.Random(seed), {}, {}
    for module in _MODULES:
        earlier, lines = list(names), ["import sys", "base = 1"]
        if earlier and dice.random() < 0.8:
            lines += [f"from .{other} import seen as seen_{other}" for other in earlier]
        if module != "top" and dice.random() < 0.1:
            lines.append("LOADED_ON_DEMAND = True")
        ours = names[module] = ["base"]
        for line in range(dice.randint(2, 7)):
            other = dice.choice(earlier) if earlier and dice.random() < 0.4 else None
            new, any_name, local = dice.sample(_NAMES, 3)
            statement = dice.choice(_IMPORTS if other else _STATEMENTS)
            fields = {"new": new, "any": any_name, "local": local, "old": dice.choice(ours)}
            fields |= {"other": other, "theirs": other and dice.choice(names[other]), "line": line}
            lines.append(statement.format(literal=dice.choice(_LITERALS), **fields))
            ours += [new] * ("{new}" in statement)
        reads = [f"lambda: {name}" for name in (*_NAMES, *(f"seen_{each}" for each in earlier))]
        lines.append(f"def seen(): return [{', '.join(reads)}]")
        sources[module] = "\n".join(lines) + "\n"
    sources["top"] += "def outcome(): return [seen, seen]\n"  # some change what others read
    return sources
