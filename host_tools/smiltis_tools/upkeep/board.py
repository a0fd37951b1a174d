"""What a board on USB is, and what it holds."""

from smiltis import paths
from smiltis.device import wiring as stored
from smiltis_sim.stored import settings_in

from ..packs import origin
from . import user_files
from .link import Link
from .release import MAIN, UNFINISHED, VERSION_FILE, Release
from .wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

NONE, HALF, SOME = "none", "half", "some"  # how much of a firmware it has
_ROOMY_HEAP = 215_000  # bytes. A Pico has more, and a Pico W less
_USUAL_WIRING = "handheld"


def pack_path(code: str) -> str:
    return paths.PACKS + "/" + code + paths.PACK_SUFFIX


def codes_among(files: "Iterable[str]") -> "list[str]":
    """Of the packs among these paths, in the order given."""
    codes = [path.rpartition("/")[2][: -len(paths.PACK_SUFFIX)] for path in files]
    return [code for code, path in zip(codes, files) if pack_path(code) == path]


class Board:
    """As it was found by `look`."""

    def __init__(self, link: Link, release: Release) -> None:
        self.link, self.release = link, release

    async def look(self) -> None:
        await self._look_at_interpreter()
        await self.look_at_packs()
        link = self.link
        self.firmware = SOME if link.files("/smiltis") else NONE
        if await link.read(MAIN, len(UNFINISHED)) == UNFINISHED:
            self.firmware = HALF
        self.version = (await link.read(VERSION_FILE, 40)).decode("utf-8", "replace").strip()
        self.language = settings_in(await user_files.collect(link)).language
        self.wiring: Wiring | None = None  # the one that it remembers
        self.has_wiring = stored.PATH in link.sizes  # even a damaged one
        try:
            self.wiring = Wiring(await link.read(stored.PATH))
        except ValueError:
            pass

    async def look_at_packs(self) -> None:
        """Their codes, sorted by whose they are."""
        self.codes = codes_among(self.link.files(paths.PACKS))
        self.built_in: list[str] = []
        self.own: list[str] = []
        self.junk: list[str] = []
        for code in self.codes:
            head = await self.link.read(pack_path(code), origin.HEAD_BYTES)
            if origin.is_built_in(head):
                self.built_in.append(code)
            else:
                (self.own if origin.is_pack(head) else self.junk).append(code)
        self.renewable = [code for code in self.release.languages if code in self.built_in]

    def usual_wiring(self) -> Wiring:
        """For such a board."""
        name = self.release.boards[self.model]["wiring"] if self.model else _USUAL_WIRING
        return self.release.wiring(name)

    async def _look_at_interpreter(self) -> None:
        name, version, mpy, self.machine, heap = await self.link.ask("interpreter")
        release, number = self.release, ".".join([str(part) for part in version])
        self.interpreter = f"{number}, .mpy {mpy}, {self.machine}"
        known = [key for key, m in release.boards.items() if self.machine.startswith(m["name"])]
        self.model: str | None = known[0] if known else None
        self.is_tight = bool(release.boards[known[0]]["tight"] if known else heap < _ROOMY_HEAP)
        self.unfit: tuple = ()  # why it cannot run this release: a name, and its values
        if name != "micropython":
            self.unfit = ("micropython.unfit.other", self.interpreter, name)
        elif tuple(version) < release.oldest:
            self.unfit = ("micropython.unfit.old", self.interpreter, number)
        elif mpy != release.mpy:
            self.unfit = ("micropython.unfit.mpy", self.interpreter, number, mpy, release.mpy)


async def found(link: Link, release: Release) -> Board:
    """The board must have been stopped."""
    await link.open(release.scripts["files"])
    board = Board(link, release)
    await board.look()
    return board
