"""Examines a board. It needs no firmware on it, and changes nothing."""

import io
from collections.abc import Iterator, Mapping

from smiltis import paths
from smiltis.language.pack import Pack, PackError
from smiltis_sim.board.gadget import ALL_PACKS

from ..linker.frames import is_unexplained
from ..packs.language import built_in
from ..wirings import Wiring
from . import crashes, stored
from .backups import collect
from .board_packs import BoardPacks, among
from .bundle import FRAMES, MAIN, VERSION_FILE, bundle, is_unfinished
from .flashing import interpreter
from .link import Link
from .parts import Finding, examine_parts

_LEAST_FREE = 32 * 1024


def examine(link: Link, wiring: Wiring | None = None) -> Iterator[Finding]:
    """The parts are looked for by `wiring`, or else by the one that the board has."""
    found = interpreter(link)
    version = ".".join(map(str, found.version))
    yield Finding("MicroPython", f"{version}, .mpy {found.mpy}, {found.machine}", found.fault())
    packs = BoardPacks(link)
    yield _firmware(link, bundle(ALL_PACKS, found.is_tight()), packs)
    yield _packs(link, packs)
    for code, path in among(packs.own + packs.junk).items():
        yield _own_pack(link, code, path)
    yield from examine_parts(link, found.board(), wiring)
    free = link.free_bytes()
    cause = "Other files fill the flash, and saves may fail. Delete some with `mpremote`."
    yield Finding("free space", f"{free // 1024} KB", cause if free < _LEAST_FREE else None)
    yield _crash_log(link)


def _crash_log(link: Link) -> Finding:
    log = crashes.explained(link).partition("\n")[2].rstrip()
    if not log:
        return Finding("crash log", "empty")
    cause = (
        f"A fault in the firmware: please report it. `mpremote rm :{paths.CRASH_LOG}` clears it."
    )
    if is_unexplained(log):
        cause += " The board has no table for the frames in a file named smiltis-..."
    return Finding("crash log", "\n" + log, cause)


def _firmware(link: Link, files: Mapping[str, bytes], packs: BoardPacks) -> Finding:
    if link.size(MAIN) and is_unfinished(link.read_start(MAIN, 200)):
        return Finding("firmware", "half copied", "It was unplugged early. Run `smiltis flash`.")
    if not link.files("/smiltis"):
        return Finding("firmware", "none", "Run `smiltis flash`.")
    version = "a version from before they were numbered"
    if link.size(VERSION_FILE):
        version = link.read_start(VERSION_FILE, 40).decode(errors="replace").strip()
    # Two computers may compress the table of frames differently, so that is not compared.
    skipped = {FRAMES, *among(files).values()} - set(packs.built_in)
    others = [p for p, data in files.items() if p not in skipped and not link.has(p, data)]
    if others:
        cause = "It is of another version, or damaged. Run `smiltis flash`."
        state = f"{version}; {len(others)} files differ, such as {others[0]}"
        return Finding("firmware", state, cause)
    return Finding("firmware", f"{version}, whole, and the same as this computer's")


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
