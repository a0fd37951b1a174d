"""Brings a board's files up to date, so that no moment of it leaves a broken gadget."""

import io
import re

from smiltis import paths
from smiltis.device import wiring as stored
from smiltis.language.pack import Pack, PackError
from smiltis_sim.stored import with_settings

from ..packs import origin
from . import crashes, user_files
from .board import Board, codes_among, pack_path
from .link import Refusal
from .release import FRAMES, MAIN
from .room import BLOCK, SAVING_BLOCKS, SPARE_BLOCKS, blocks_for, blocks_taken, those_that_fit
from .wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

OLD_MAIN = "/main.py.before-smiltis"
_MODULE = re.compile(r"/smiltis_(archive|heap|linked_\w+)\.mpy$")  # not on every board
_CODE = re.compile(r"[a-zA-Z0-9_\-]+$")


class Wishes:
    """What is not asked for stays as it is."""

    def __init__(self) -> None:
        # The built-in ones that it is to have. With None: those that it has, and the usual ones.
        self.languages: list[str] | None = None
        self.packs: list[tuple[str, bytes]] = []  # the user's own, with their codes
        self.wiring: Wiring | None = None
        self.panel: str | None = None
        self.words: tuple[str, bytes] | None = None  # their language's code, and their file


class Outcome:
    def __init__(self, wiring: Wiring, changed: "list[str]", shadowed: "list[str]") -> None:
        self.wiring, self.changed = wiring, changed
        self.shadowed = shadowed  # the codes of own packs that stay in place of built-in ones


def own_pack(data: bytes) -> Pack:
    """A user's file, if it may go on a board."""
    try:
        pack = Pack(io.BytesIO(data))
    except PackError as error:
        raise Refusal("pack.unfit.unreadable", str(error)) from None
    if not (isinstance(pack.code, str) and _CODE.match(pack.code)):
        raise Refusal("pack.unfit.unreadable", "its code is no file's name")
    if not pack.words:
        raise Refusal("pack.unfit.words")
    return pack


def words_settings(code: str) -> "dict[str, object]":
    """Those that put own words in this language to use."""
    return {"language": code, "own_words": True}


async def update(board: Board, wishes: Wishes, progress: "Callable[[int, int], None]") -> Outcome:
    """`progress` gets the bytes copied and the bytes to copy. All that could stop it, but for the
    board's own failure, is found before anything is changed."""
    if board.unfit:
        raise Refusal(*board.unfit)
    if board.has_wiring and not (board.wiring or wishes.wiring):
        raise Refusal("wiring.damaged")
    wiring, settings = (wishes.wiring or board.wiring or board.usual_wiring()).with_panel(
        wishes.panel
    )
    files = wiring.files() | await board.release.code(board.is_tight)
    if wishes.words:
        files[paths.OWN_WORDS] = wishes.words[1]
        settings.update(words_settings(wishes.words[0]))

    codes, had = wishes.languages, board.renewable
    added = [code for code in board.release.usual_languages if code not in had]
    plan = await _plan(board, files, had + added if codes is None else codes, wishes)
    if codes is None and had and added and not plan.fits(plan.paths):
        plan = await _plan(board, files, had, wishes)  # other languages have the room
    plan.check()
    await plan.carry_out(progress)

    await board.look_at_packs()
    link, kept = board.link, await user_files.collect(board.link)
    playable = codes_among(plan.paths) + board.own + board.built_in
    changes = user_files.language_change(kept, playable) | settings
    for path, data in sorted(with_settings(kept, changes).items()):
        await link.write(path, data)
    return Outcome(wiring, plan.changed + plan.stale, plan.shadowed)


async def _plan(
    board: Board, files: "dict[str, bytes]", codes: "list[str]", wishes: Wishes
) -> "_Plan":
    given = [code for code, _ in wishes.packs]
    plan = _Plan(board, await board.link.ask("free_bytes"))
    for path in sorted(files):
        await plan.add(path, files[path])
    for code in codes:
        if code in board.own and code not in given:
            plan.shadowed.append(code)
        elif code not in given:
            await plan.add(pack_path(code), await board.release.pack(code))
    for code, data in wishes.packs:
        await plan.add(pack_path(code), origin.as_own(data))
    return plan


class _Plan:
    def __init__(self, board: Board, free: int) -> None:
        self._board, self._link, self._free = board, board.link, free
        self._files: dict[str, bytes] = {}
        self.paths: list[str] = []  # of the files that the board is to have
        self.changed: list[str] = []
        self.stale: list[str] = []
        self.shadowed: list[str] = []
        self._code = [
            p for p in self._link.files("/smiltis") if not p.startswith(paths.PACKS + "/")
        ]
        self._code += [path for path in self._link.sizes if _MODULE.match(path)]
        self._ours = self._code + [pack_path(code) for code in board.renewable]

    async def add(self, path: str, data: bytes) -> None:
        if path not in self._files:
            self._files[path] = data
            self.paths.append(path)
            if not await self._link.has(path, data):
                self.changed.append(path)

    def fits(self, wanted: "list[str]") -> bool:
        return self._bytes_needed(wanted) <= self._free or not self.changed

    def check(self) -> None:
        board = self._board
        if not (codes_among(self.paths) or board.own):
            raise Refusal("no-language")
        if not self.fits(self.paths):
            sizes = self._free // 1024, self._bytes_needed(self.paths) // 1024
            fitting = ", ".join(those_that_fit(self.paths, self.fits))
            raise (
                Refusal("no-room", fitting, *sizes)
                if fitting
                else Refusal("no-room-at-all", *sizes)
            )

    async def carry_out(self, progress: "Callable[[int, int], None]") -> None:
        link, files = self._link, self._files
        self.stale = [path for path in self._ours if path not in files]
        if stored.PATH in self.changed:  # first, so that after a pulled cable a second run knows it
            await link.write(stored.PATH, files[stored.PATH])
        changed = [path for path in self.changed if path != stored.PATH]
        if not (changed or self.stale):
            return
        main = await link.read(MAIN)
        if main and b"smiltis" not in main.lower():
            await link.write(OLD_MAIN, main)
        if FRAMES in changed:
            await crashes.keep_explained(link)
        # From here until the last line, a start shows that the board needs flashing.
        await link.write(MAIN, self._board.release.scripts["unfinished"].encode())
        await self._make_room(changed)
        changed = [path for path in changed if path != MAIN] + [MAIN]
        self.changed += [] if MAIN in self.changed else [MAIN]
        total, done = sum([len(files[path]) for path in changed]), 0

        def report(count: int) -> None:
            progress(done + count, total)

        for path in changed:
            await link.write(path, files[path], report)
            done += len(files[path])

    async def _make_room(self, changed: "list[str]") -> None:
        """A pack's head stays, so that after a pulled cable the next run still knows the board's
        languages."""
        link, junk = self._link, [pack_path(code) for code in self._board.junk]
        for path in self.stale + changed:
            if path in self.stale or path in self._code:
                await link.remove(path)
            elif path in self._ours:
                await link.write(path, await link.read(path, origin.HEAD_BYTES))
            elif path in junk:
                await link.rename(path, path + ".bad")

    def _bytes_needed(self, wanted: "list[str]") -> int:
        """Of the other files, old and new content are both there for a moment, one at a time."""
        sizes = self._link.sizes
        gone = [path for path in self._ours if path in self.changed or path not in wanted]
        growth = peak = -sum([blocks_taken(sizes[path]) for path in gone])
        for path in wanted:
            if path in self.changed:
                old = 0 if path in gone else blocks_taken(sizes.get(path, 0))
                new = blocks_for(self._files[path])
                growth, peak = growth + new - old, max(peak, growth + new)
        return (peak + (SAVING_BLOCKS if self._ours else SPARE_BLOCKS)) * BLOCK
