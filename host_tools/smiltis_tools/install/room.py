"""Which languages a board's flash has room for."""

from collections.abc import Collection
from itertools import accumulate
from pathlib import Path

from smiltis_sim.board.gadget import ALL_PACKS

from ..upkeep.room import blocks_for


def what_else_fits(codes: Collection[str], free_blocks: int) -> str:
    """Names the languages that are installed, and says how many more built-in ones could be."""
    others = {Path(name).stem: Path(path) for name, path in ALL_PACKS.items()}
    others = {code: path for code, path in others.items() if code not in codes}
    installed = f"Languages: {', '.join(codes)}."
    if not others:
        return installed
    sizes = sorted((blocks_for(path.read_bytes()) for path in others.values()), reverse=True)
    count = sum(total <= free_blocks for total in accumulate(sizes))
    if count == len(others):
        room = f"There is room for {', '.join(others)} too"
    elif count:
        room = f"There is room for any {count} more of {', '.join(others)}"
    else:
        room = f"To make room for one of {', '.join(others)}, leave one out"
    return f"{installed} {room}: name each that you want with --language."
