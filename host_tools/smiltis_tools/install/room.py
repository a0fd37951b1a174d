"""Which languages a board's flash has room for."""

from collections.abc import Callable, Collection, Mapping
from itertools import accumulate
from pathlib import Path

from smiltis import paths
from smiltis_sim.board.gadget import ALL_PACKS

BLOCK = 4096
SPARE_BLOCKS = 24  # for folders, and for the saves to come
SAVING_BLOCKS = 10  # as many of those as must still be free once a gadget has its folders
_INLINE = 1024  # a file up to this size may lie in its folder's own block


def blocks_for(data: bytes) -> int:
    return len(data) * 129 // 128 // BLOCK + 1  # littlefs keeps a few links in each block


def blocks_taken(size: int) -> int:
    """At least so many come free when a file of this size goes."""
    return -(-size // BLOCK) if size > _INLINE else 0


def blocks_needed(files: Mapping[str, bytes]) -> int:
    return sum(map(blocks_for, files.values())) + SPARE_BLOCKS


def those_that_fit(files: Mapping[str, bytes], fit: Callable[[dict[str, bytes]], bool]) -> str:
    """A sentence for a refusal, or nothing if not even one pack fits. Earlier packs go first."""
    packs = [path for path in files if path.startswith(paths.PACKS + "/")]
    kept = {path: data for path, data in files.items() if path not in packs}
    for path in packs:
        if fit(kept | {path: files[path]}):
            kept[path] = files[path]
    codes = [Path(path).stem for path in packs if path in kept]
    return f" There is room for {', '.join(codes)}." if codes else ""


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
