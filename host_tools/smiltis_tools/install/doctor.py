"""Examines a board. It needs no firmware on it, and changes nothing."""

import io
from collections.abc import Iterator, Mapping

from smiltis import paths
from smiltis.language.pack import Pack, PackError

from ..packs.language import built_in
from ..wirings import Wiring
from . import stored
from .backups import collect
from .board_packs import BoardPacks, among
from .bundle import MAIN, is_unfinished
from .flashing import interpreter
from .link import Link
from .parts import Finding, examine_parts

_LEAST_FREE = 32 * 1024


def examine(
    link: Link, files: Mapping[str, bytes], wiring: Wiring | None = None
) -> Iterator[Finding]:
    """`files` are the ones that `smiltis flash` would put there. The parts are looked for by
    `wiring`, or else by the one that the board has."""
    found = interpreter(link)
    version = ".".join(map(str, found.version))
    yield Finding("MicroPython", f"{version}, .mpy {found.mpy}, {found.machine}", found.fault())
    packs = BoardPacks(link)
    yield _firmware(link, files, packs)
    yield _packs(link, packs)
    for code, path in among(packs.own + packs.junk).items():
        yield _own_pack(link, code, path)
    yield from examine_parts(link, found.board(), wiring)
    free = link.free_bytes()
    cause = "Other files fill the flash, and saves may fail. Delete some with `mpremote`."
    yield Finding("free space", f"{free // 1024} KB", cause if free < _LEAST_FREE else None)
    if link.size(paths.CRASH_LOG):
        log = link.read(paths.CRASH_LOG).decode(errors="replace").partition("\n")[2]
        clear = f"`mpremote rm :{paths.CRASH_LOG}` clears it."
        cause = f"A fault in the firmware: please report it. {clear}"
        yield Finding("crash log", "\n" + log.rstrip(), cause)
    else:
        yield Finding("crash log", "empty")


def _firmware(link: Link, files: Mapping[str, bytes], packs: BoardPacks) -> Finding:
    if link.size(MAIN) and is_unfinished(link.read_start(MAIN, 200)):
        return Finding("firmware", "half copied", "It was unplugged early. Run `smiltis flash`.")
    if not link.files("/smiltis"):
        return Finding("firmware", "none", "Run `smiltis flash`.")
    wanted = {
        p: data
        for p, data in files.items()
        if p in packs.built_in or p not in among(files).values()
    }
    others = [path for path, data in wanted.items() if not link.has(path, data)]
    if others:
        cause = "It is of another version, or damaged. Run `smiltis flash`."
        return Finding("firmware", f"{len(others)} files differ, such as {others[0]}", cause)
    return Finding("firmware", "whole, and the same as this computer's")


def _packs(link: Link, packs: BoardPacks) -> Finding:
    if not packs.paths:
        return Finding("packs", "none", "Run `smiltis flash`.")
    names = ", ".join(code + paths.PACK_SUFFIX for code in packs.paths)
    language = stored.settings_in(collect(link)).language
    if language not in packs.paths:
        cause = "Choose another language in the menu, or add that pack with `smiltis flash`."
        return Finding("packs", f"{names}; but the language is set to {language}", cause)
    return Finding("packs", names)


def _own_pack(link: Link, code: str, path: str) -> Finding:
    subject = f"own pack {code}"
    cause = f"Put it there again with `smiltis flash --pack`, or delete it: `mpremote rm :{path}`."
    try:
        pack = Pack(io.BytesIO(link.read(path)))
    except PackError as error:
        return Finding(subject, f"cannot be read: {error}", cause)
    if not pack.words:
        return Finding(subject, "its words are damaged, so it deals blind", cause)
    if pack.code != code:
        return Finding(subject, f"it is the pack {pack.code} under another name", cause)
    lacking = len(built_in("en").texts.keys() - pack.texts.keys())
    newer = f"; texts that it lacks, which are shown in English: {lacking}" if lacking else ""
    return Finding(subject, f"{pack.name}, whole{newer}")
