"""The notices that must go with MicroPython's builds for the Pico boards, from its source."""

import re
from pathlib import Path

from smiltis_sim.text_file import InputError

from .licences import joined

_LICENCE_FILES = (
    "LICENSE",
    "lib/btstack/LICENSE",
    "lib/btstack/3rd-party/micro-ecc/LICENSE.txt",
    "lib/cyw43-driver/LICENSE",
    "lib/cyw43-driver/LICENSE.RP",
    "lib/libm_dbl/README",  # musl's, which lib/libm has parts of
    "lib/lwip/COPYING",
    "lib/mbedtls/LICENSE",
    "lib/micropython-lib/LICENSE",
    "lib/pico-sdk/LICENSE.TXT",
    "lib/pico-sdk/src/rp2_common/cmsis/stub/CMSIS/LICENSE.txt",
    "lib/pico-sdk/src/rp2_common/pico_btstack/LICENSE.RP",
    "lib/pico-sdk/src/rp2_common/pico_printf/LICENSE",
    "lib/tinyusb/LICENSE",
)
# Many files name holders or terms of their own. These folders have all that the builds use.
_SOURCE_FOLDERS = (
    "drivers",
    "extmod",
    "ports/rp2",
    "py",
    "shared",
    "lib/btstack/src",
    "lib/crypto-algorithms",
    "lib/cyw43-driver",
    "lib/libm",
    "lib/littlefs",
    "lib/lwip/src",
    "lib/mbedtls/library",
    "lib/oofatfs",
    "lib/pico-sdk/src",
    "lib/re1.5",
    "lib/tinyusb/src",
    "lib/uzlib",
)
_COMMENT = re.compile(r"/\*.*?\*/|(?://[^\n]*\n)+", re.S)


def notices(source: Path, more: list[Path]) -> bytes:
    """`source` is a checkout with its submodules, and `more` the licence files that it lacks."""
    files = {name: source / name for name in _LICENCE_FILES} | {path.name: path for path in more}
    for path in (*files.values(), *(source / folder for folder in _SOURCE_FOLDERS)):
        if not path.exists():
            raise InputError(path, None, "it is missing, so the notices would not be whole")
    parts = {name: _read(path) for name, path in files.items()}
    for folder in _SOURCE_FOLDERS:
        parts[f"From the files in {folder}"] = "\n\n".join(_copyright_comments(source / folder))
    return joined(parts)


def _copyright_comments(folder: Path) -> list[str]:
    texts = (_read(path) for path in sorted(folder.rglob("*.[chsS]")))
    comments = (comment for text in texts for comment in _COMMENT.findall(text))
    return list(dict.fromkeys(c for c in comments if "copyright" in c.lower()))


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
