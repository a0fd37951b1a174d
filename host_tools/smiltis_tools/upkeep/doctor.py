"""Examines a board. It needs no firmware on it, and changes nothing."""

import io

from smiltis.language.pack import Pack, PackError

from . import crashes
from .board import HALF, NONE, Board, pack_path
from .finding import Finding
from .parts import Parts
from .release import FRAMES
from .wiring import Wiring

_LEAST_FREE = 32 * 1024


async def examine(board: Board, named: "Wiring | None") -> "tuple[list[Finding], Parts | None]":
    """The parts are looked for by the wiring that is named, or else by the board's. They are
    returned, to be tried with the maker, unless no wiring can be trusted."""
    found = [Finding(*board.unfit) if board.unfit else Finding("micropython.ok", board.interpreter)]
    found += [await _firmware(board), _packs(board)]
    for code in board.own + board.junk:
        found.append(await _own_pack(board, code))
    wiring, finding = _wiring(board, named)
    found.append(finding)
    parts = Parts(board.link, wiring) if wiring else None
    if parts:
        await board.link.run(board.release.scripts["parts"])
        found += await parts.examine()
    free = await board.link.ask("free_bytes")
    found.append(Finding("space.low" if free < _LEAST_FREE else "space.ok", free // 1024))
    log = (await crashes.explained(board.link)).partition("\n")[2].rstrip()
    crashed = "crashes.some.unplaced" if crashes.is_unexplained(log) else "crashes.some"
    return found + [Finding(crashed, log) if log else Finding("crashes.ok")], parts


async def _firmware(board: Board) -> Finding:
    if board.firmware in (NONE, HALF):
        return Finding("firmware." + board.firmware)
    files = dict(await board.release.code(board.is_tight))
    del files[FRAMES]  # two computers may compress it differently
    for code in board.renewable:
        files[pack_path(code)] = await board.release.pack(code)
    others = []
    for path in sorted(files):
        if not await board.link.has(path, files[path]):
            others.append(path)
    if others:
        return Finding("firmware.other", board.version or "?", len(others), others[0])
    return Finding("firmware.ok", board.version)


def _packs(board: Board) -> Finding:
    if not board.codes:
        return Finding("packs.none")
    if board.language not in board.codes:
        return Finding("packs.unset", board.language, ", ".join(board.codes))
    return Finding("packs.ok", ", ".join(board.codes))


async def _own_pack(board: Board, code: str) -> Finding:
    try:
        pack = Pack(io.BytesIO(await board.link.read(pack_path(code))))
    except PackError as error:
        return Finding("pack.bad.unreadable", code, str(error))
    if not pack.words:
        return Finding("pack.bad.words", code)
    if pack.code != code:
        return Finding("pack.bad.renamed", code, pack.code)
    lacking = len([name for name in board.release.text_names if name not in pack.texts])
    return Finding("pack.ok.older" if lacking else "pack.ok", code, pack.name, lacking)


def _wiring(board: Board, named: "Wiring | None") -> "tuple[Wiring | None, Finding]":
    stored = board.wiring
    if board.has_wiring and not stored:
        return named, Finding("wiring.damaged")
    wiring = named or stored or board.usual_wiring()
    if not stored:
        return wiring, Finding("wiring.ok.assumed", wiring.name, wiring.summary())
    if not stored.is_like(wiring):
        return wiring, Finding("wiring.other", stored.name, stored.summary(), wiring.summary())
    return wiring, Finding("wiring.ok", wiring.name, wiring.summary())
