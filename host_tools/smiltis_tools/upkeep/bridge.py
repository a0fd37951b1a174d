"""What the install page calls, with JSON both ways. Bytes go in Base64.

`begin` starts a job. It stops at each need, which the page meets and answers with `resume`. Its
last need is "done" or "refused".
"""

import binascii
import io
import json

from smiltis.language.pack import Pack
from smiltis_sim import own_words

from . import doctor, update, user_files, zip_file
from .board import Board, found, pack_path
from .finding import Finding
from .link import Link, Refusal
from .release import Release

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine, Generator
    from typing import Any

_FAULTS_NAMED = 10
_jobs: "list[Coroutine[Any, Any, Any]]" = []  # the one under way
_copied = [0, 0]  # bytes, and of how many


class _Need:
    def __init__(self, *request: object) -> None:
        self._request = request

    def __await__(self) -> "Generator[tuple, Any, Any]":
        return (yield self._request)

    __iter__ = __await__  # MicroPython's name for it


def begin(request: str) -> str:
    name, facts, values = json.loads(request)
    _copied[:] = [0, 0]
    _jobs[:] = [_JOBS[name](Release(facts, _code, _pack), *values)]
    return resume("null")


def resume(answer: str) -> str:
    try:
        return json.dumps(_jobs[0].send(json.loads(answer)))
    except StopIteration as end:
        return json.dumps(["done", end.value])
    except Refusal as refusal:
        return json.dumps(["refused", refusal.name, refusal.values])


async def _execute(code: str) -> "Any":
    return await _Need("execute", code, _copied)


async def _code(tight: bool) -> "dict[str, bytes]":
    files = await _Need("code", "tight" if tight else "plain")
    return {path: binascii.a2b_base64(text) for path, text in files.items()}


async def _pack(code: str) -> bytes:
    return binascii.a2b_base64(await _Need("pack", code))


async def _board(release: Release) -> Board:
    return await found(Link(_execute), release)


async def _look(release: Release) -> dict:
    return _as_found(await _board(release))


def _as_found(board: Board) -> dict:
    wiring = board.wiring if board.has_wiring else board.usual_wiring()
    return {
        "machine": board.machine,
        "model": board.model,
        "unfit": board.interpreter if board.unfit else None,
        "firmware": board.firmware,
        "version": board.version,
        "languages": board.renewable,
        "own": board.own,
        "language": board.language,
        "wiring": wiring.name if wiring else None,
    }


class _Maker:
    async def waits(self, button: str, _ms: int) -> bool:
        return bool(await _Need("press", button))

    async def hears(self) -> "Any":
        return await _Need("hears")

    async def tell(self, finding: Finding) -> None:
        await _Need("finding", finding.name, finding.values, finding.is_fault, finding.wires)


async def _check(release: Release, wiring: "str | None") -> None:
    board, maker = await _board(release), _Maker()
    findings, parts = await doctor.examine(board, release.wiring(wiring) if wiring else None)
    await _Need("wires", parts.wires() if parts else [])
    for finding in findings:
        await maker.tell(finding)
    if parts:
        await parts.try_with(maker)


async def _name_of_pack(_: Release, text: str) -> "tuple[str, str]":
    pack = update.own_pack(binascii.a2b_base64(text))
    return pack.code, pack.name


async def _update(release: Release, asked: dict) -> dict:
    board, wishes = await _board(release), update.Wishes()
    wishes.languages, wishes.panel = asked["languages"], asked["panel"]
    wishes.wiring = release.wiring(asked["wiring"]) if asked["wiring"] else None
    if asked["pack"]:
        data = binascii.a2b_base64(asked["pack"])
        wishes.packs = [(update.own_pack(data).code, data)]
    if asked["words"]:
        code = asked["wordsLanguage"]
        if not code:
            raise Refusal("no-language")
        wishes.words = code, _words_file(asked["words"], await _pack_to_be(board, wishes, code))

    def progress(done: int, total: int) -> None:
        _copied[:] = [done, total]

    outcome = await update.update(board, wishes, progress)
    await board.look()
    return {
        "shadowed": outcome.shadowed,
        "board": _as_found(board),
    }


async def _pack_to_be(board: Board, wishes: update.Wishes, code: str) -> Pack:
    """The one that the gadget will have for this language."""
    given = dict(wishes.packs)
    if code not in given and code in board.own:
        given[code] = await board.link.read(pack_path(code))
    return update.own_pack(given[code]) if code in given else Pack(io.BytesIO(await _pack(code)))


def _words_file(text: str, pack: Pack) -> bytes:
    reading = own_words.read(text, pack)
    if reading.faults or not reading.words:
        raise Refusal("words", reading.faults[:_FAULTS_NAMED])
    return own_words.encode(reading.words, pack)


async def _back_up(release: Release) -> dict:
    whole, damaged = await user_files.back_up((await _board(release)).link)
    data = zip_file.pack(user_files.as_entries(whole))
    return {"zip": binascii.b2a_base64(data).decode(), "damaged": damaged}


async def _restore(release: Release, text: str) -> dict:
    whole = user_files.from_entries(zip_file.unpack(binascii.a2b_base64(text)))
    board = await _board(release)
    language = await user_files.restore(board.link, whole)
    return {"language": language, "hasPack": language in board.codes}


_JOBS: "dict[str, Any]" = {
    "look": _look,
    "check": _check,
    "name-of-pack": _name_of_pack,
    "update": _update,
    "back-up": _back_up,
    "restore": _restore,
}
