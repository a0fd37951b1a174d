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
    except BrokenPipeError:
        raise  # the reader has gone, as `head` does, and typer ends quietly
    except OSError as error:
        cause = error.strerror or error
        give_up(f"{error.filename}: {cause}" if error.filename else f"Cannot go on: {cause}")
