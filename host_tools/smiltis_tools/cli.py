"""The `smiltis` command."""

import io
import sys
from typing import Annotated

import typer

from smiltis.version import VERSION

from .commands.board import backup, doctor, flash, image, restore
from .commands.deal import deal
from .commands.pack import pack
from .commands.play import play
from .commands.replay import replay

app = typer.Typer(
    help="Smiltis, a handheld companion for the word game Genius Alias.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"Smiltis {VERSION}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version and exit.")
    ] = False,
) -> None:
    # Cards and screens are not ASCII, whatever the locale says.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


for command in (play, replay, deal, flash, image, doctor, backup, restore):
    app.command()(command)
app.add_typer(pack, name="pack")
