"""How a command gives up."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from smiltis_sim.micropython_runtime import RuntimeUnavailable
from smiltis_sim.text_file import InputError

from ..install.link import BoardError

UNUSABLE = 2  # the exit code


def give_up(message: object) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(UNUSABLE)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn what a user can mend into one line, with no traceback."""
    try:
        yield
    except (InputError, RuntimeUnavailable, BoardError) as error:
        give_up(error)
    except OSError as error:
        if error.filename is None:
            raise
        give_up(f"{error.filename}: {error.strerror}")
