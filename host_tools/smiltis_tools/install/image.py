"""One UF2 file with both the interpreter and the gadget's files."""

import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from littlefs import LittleFS, LittleFSError, UserContext

from smiltis_sim.text_file import InputError, read_bytes

from ..upkeep.room import BLOCK, blocks_needed, those_that_fit
from . import stock_facts
from .boards import MODELS
from .bundle import MAIN, NEWEST_TRIED, OLDEST_MICROPYTHON, mpy_version
from .stock_facts import FLASH
from .wording import DOWNLOAD

_PAGE = 256
_UF2 = struct.Struct("<8I476sI")  # magic, magic, flags, address, size, number, count, family, ...
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_ANY_CHIP = 0xE48BFF57  # a Pico 2's file begins with one such block, against erratum E10


@dataclass
class Image:
    board: str  # a key of MODELS
    family: int
    flash: bytearray  # from its first byte
    preamble: bytes
    files_at: int
    blocks: int

    def uf2(self) -> bytes:
        """Every sector is whole (erratum RP2040-E14), and the file system is written to its end,
        or blocks of an older one could pass for newer."""
        code = -(-len(self.flash[: self.files_at].rstrip(b"\xff")) // BLOCK) * BLOCK
        pages = [*range(0, code, _PAGE), *range(self.files_at, len(self.flash), _PAGE)]
        return self.preamble + b"".join(
            _UF2.pack(
                *(*_MAGIC[:2], _HAS_FAMILY, FLASH + at, _PAGE, number, len(pages), self.family),
                *(bytes(self.flash[at : at + _PAGE]), _MAGIC[2]),
            )
            for number, at in enumerate(pages)
        )


def read_stock(path: Path, board: str | None = None) -> Image:
    """MicroPython's own image for one of `MODELS`. Raises InputError for any other file."""
    try:
        image = read_uf2(read_bytes(path, 40))
    except ValueError as error:
        raise InputError(path, None, f"{error}. {DOWNLOAD}") from None
    if board and image.board != board:
        raise InputError(path, None, f"this image is for the {image.board}, not the {board}")
    if len(image.flash) > image.files_at:
        raise InputError(path, None, f"this image has files in it already. {DOWNLOAD}")
    return image


def read_uf2(data: bytes) -> Image:
    """Raises ValueError, with the cause."""
    if not data or len(data) % _UF2.size:
        raise ValueError("this is not a whole UF2 file")
    flash, families, preamble, counts = bytearray(), [], b"", set()
    for block in _UF2.iter_unpack(data):
        first, second, _, address, size, _, count, family, payload, last = block
        if (first, second, last) != _MAGIC:
            raise ValueError("this is not a UF2 file")
        if family == _ANY_CHIP:
            preamble += _UF2.pack(*block)
            continue
        if not any(family in model.families for model in MODELS.values()):
            raise ValueError("this image is for another chip than a Pico's")
        at = address - FLASH
        if not 0 <= at < 1 << 24 or size != _PAGE:
            raise ValueError("this is no image for a Pico's flash")
        flash += b"\xff" * (at + size - len(flash))
        flash[at : at + size] = payload[:size]
        families.append(family)
        counts.add(count)
    if counts != {len(families)}:
        raise ValueError("this UF2 file is cut short, or is several in one")

    version = re.search(rb"MicroPython v(\d+)\.(\d+)", flash)
    if not version:
        raise ValueError("this image is not MicroPython")
    number = tuple(map(int, version.groups()))
    if number < OLDEST_MICROPYTHON:
        raise ValueError(f"{version[0].decode()} is too old: Smiltis needs 1.28 or later")
    for board, model in MODELS.items():
        if model.name.encode() in flash and families[0] in model.families:
            _check_mpy(bytes(flash), model.name, number)
            return Image(board, families[0], flash, preamble, *_file_system_of(bytes(flash), board))
    named = re.search(rb"[\w][\w .+()-]* with RP2\w+", flash)
    raise ValueError(
        f"this image is for another board ({named[0].decode() if named else 'unnamed'})."
        " Copy it to the board as it is, and then use `smiltis flash --wiring`"
    )


def _check_mpy(flash: bytes, machine: str, number: tuple[int, ...]) -> None:
    theirs = stock_facts.mpy_version(flash, machine)
    if theirs is None and number > NEWEST_TRIED:
        raise ValueError("this MicroPython is too new to tell which .mpy it reads: take 1.29")
    if theirs not in (None, mpy_version()):
        raise ValueError(
            f"this MicroPython reads .mpy version {theirs}, and Smiltis has version"
            f" {mpy_version()}: take 1.29"
        )


def _file_system_of(flash: bytes, board: str) -> tuple[int, int]:
    """Its offset and its number of blocks."""
    if not stock_facts.mounts_littlefs(flash):
        raise ValueError("this MicroPython's file system is not littlefs")
    model = MODELS[board]
    at, size = stock_facts.file_system(flash) or (model.files_at, model.blocks * BLOCK)
    if at % BLOCK or size % BLOCK or not 0 < at < at + size <= 1 << 24:
        raise ValueError("this image's file system does not lie in whole blocks of the flash")
    return at, size // BLOCK


def check_room(stock: Image, files: Mapping[str, bytes]) -> None:
    """Raises InputError unless these files leave a gadget room to save."""
    needed, blocks = blocks_needed(files), stock.blocks
    if needed > blocks:
        codes = those_that_fit(
            list(files), lambda fewer: blocks_needed({p: files[p] for p in fewer}) <= blocks
        )
        fitting = f" There is room for {', '.join(codes)}." if codes else ""
        cause = (
            f"too many packs: the files need {needed * BLOCK // 1024} KB, and the {stock.board} has"
            f" {blocks * BLOCK // 1024} KB.{fitting} Choose with --language and --pack."
        )
        raise InputError(Path("--language, --pack"), None, cause)


def is_gadget_image(path: Path) -> bool:
    """Whether `smiltis image` made this file."""
    try:
        return b"smiltis" in read_files(read_uf2(read_bytes(path, 40))).get(MAIN, b"")
    except (ValueError, InputError, LittleFSError):
        return False


def gadget_image(stock: Image, files: Mapping[str, bytes]) -> Image:
    image = replace(stock, flash=stock.flash.ljust(stock.files_at + stock.blocks * BLOCK, b"\xff"))
    write_files(image, files, new=True)
    return image


def write_files(image: Image, files: Mapping[str, bytes], new: bool = False) -> None:
    system = _file_system(image, new)
    for path, data in files.items():
        system.makedirs(path.rpartition("/")[0] or "/", exist_ok=True)
        with system.open(path, "wb") as file:
            file.write(data)
    system.unmount()
    image.flash[image.files_at :] = system.context.buffer


def read_files(image: Image) -> dict[str, bytes]:
    system, files = _file_system(image, False), {}
    for folder, _, names in system.walk("/"):
        for path in (f"{folder.rstrip('/')}/{name}" for name in names):
            with system.open(path, "rb") as file:
                files[path] = file.read()
    return files


def _file_system(image: Image, new: bool) -> LittleFS:
    """With the geometry that MicroPython mounts it by."""
    context = UserContext(image.blocks * BLOCK)
    context.buffer = image.flash[image.files_at :].ljust(image.blocks * BLOCK, b"\xff")
    system = LittleFS(
        context,
        mount=False,
        block_size=BLOCK,
        block_count=image.blocks,
        prog_size=_PAGE,
        read_size=32,
        cache_size=4 * _PAGE,
        lookahead_size=32,
    )
    if new:
        system.format()
    system.mount()
    return system
