"""How much of a board's flash files take."""

from .board import codes_among, pack_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

BLOCK = 4096
SPARE_BLOCKS = 24  # for folders, and for the saves to come
SAVING_BLOCKS = 10  # as many of those as must still be free once a gadget has its folders
_INLINE = 1024  # a file up to this size may lie in its folder's own block


def blocks_for(data: bytes) -> int:
    return len(data) * 129 // 128 // BLOCK + 1  # littlefs keeps a few links in each block


def blocks_taken(size: int) -> int:
    """At least so many come free when a file of this size goes."""
    return -(-size // BLOCK) if size > _INLINE else 0


def blocks_needed(files: "Mapping[str, bytes]") -> int:
    return sum([blocks_for(data) for data in files.values()]) + SPARE_BLOCKS


def those_that_fit(paths: "Sequence[str]", fit: "Callable[[list[str]], bool]") -> "list[str]":
    """The codes of as many of the packs among these files as fit. Earlier packs go first."""
    packs = [pack_path(code) for code in codes_among(paths)]
    kept = [path for path in paths if path not in packs]
    for path in packs:
        if fit(kept + [path]):
            kept.append(path)
    return codes_among(kept)
