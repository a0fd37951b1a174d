"""The language packs on a board."""

from collections.abc import Iterable

from smiltis import paths
from smiltis_sim.board.gadget import ALL_PACKS

from ..packs import origin
from .link import Link


def among(files: Iterable[str]) -> dict[str, str]:
    """The packs among these paths: each one's path by its code, in the order given."""
    return {
        name.removesuffix(paths.PACK_SUFFIX): f"{folder}/{name}"
        for folder, _, name in (path.rpartition("/") for path in files)
        if folder == paths.PACKS and name.endswith(paths.PACK_SUFFIX)
    }


class BoardPacks:
    """Their paths, sorted by whose they are."""

    def __init__(self, link: Link) -> None:
        self.paths = among(link.files(paths.PACKS))
        heads = {path: link.read_start(path, origin.HEAD_BYTES) for path in self.paths.values()}
        self.built_in = [path for path, head in heads.items() if origin.is_built_in(head)]
        self.junk = [path for path, head in heads.items() if not origin.is_pack(head)]
        self.own = [path for path in heads if path not in self.built_in + self.junk]

    def updates(self) -> dict[str, str]:
        """This computer's packs for the board's built-in ones: each one's path by its name."""
        return {n: path for n, path in ALL_PACKS.items() if f"{paths.PACKS}/{n}" in self.built_in}
