"""Lists what a program can use of a checkout: its commands, flags and make targets."""

import re

import typer

from smiltis_tools.cli import app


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
