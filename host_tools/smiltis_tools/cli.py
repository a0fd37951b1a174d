"""The `smiltis` command."""

import typer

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
app.command()(play)
app.command()(replay)
app.command()(deal)
app.add_typer(pack, name="pack")
