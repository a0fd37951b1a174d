"""Lists what a program can use of a checkout: its names, commands, flags and make targets."""

import ast
import re

import typer

from smiltis_tools.cli import app

SOURCES = ("firmware", "sim", "host_tools", "hardware")


def names(root):
    """{"module:Class.member": parameters}. A name that is not a function has None."""
    found = {}
    for source in SOURCES:
        for path in sorted((root / source).glob("smiltis*/**/*.py")):
            if path.stem != "__main__":
                module = ".".join(path.relative_to(root / source).with_suffix("").parts)
                module = module.removesuffix(".__init__")
                found[module + ":"] = None
                found |= _members(ast.parse(path.read_text("utf-8")), module + ":")
    return found


def _members(scope, prefix):
    found = {}
    for node in scope.body:
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            found[prefix + node.name] = None
            found |= _members(node, f"{prefix}{node.name}.")
        elif isinstance(node, ast.FunctionDef):
            if node.name == "__init__" or not node.name.startswith("_"):
                is_property = "property" in map(ast.unparse, node.decorator_list)
                found[prefix + node.name] = None if is_property else _parameters(node.args)
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in getattr(node, "targets", None) or [node.target]:
                for name in getattr(target, "elts", [target]):
                    if isinstance(name, ast.Name) and not name.id.startswith(("_", "TYPE_CHECK")):
                        found[prefix + name.id] = None
    return found


def _parameters(arguments):
    """One that may be left out ends in an equals sign."""
    needed = len(arguments.args) - len(arguments.defaults)
    return [each.arg + "=" * (place >= needed) for place, each in enumerate(arguments.args)]


def commands(root):
    """Each command with each of its flags, and each make target."""
    found = set(_flags(typer.main.get_command(app), "smiltis"))
    for folder in (".", "hardware"):
        for line in re.findall(r"(?m)^\.PHONY:(.*)", (root / folder / "Makefile").read_text()):
            found |= {f"make -C {folder} {target}" for target in line.split()}
    return found


def _flags(command, words):
    yield words
    yield from (f"{words} {flag}" for each in command.params for flag in each.opts if "-" in flag)
    for name, below in getattr(command, "commands", {}).items():
        yield from _flags(below, f"{words} {name}")
