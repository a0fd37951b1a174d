"""The Python that the page runs, compiled, with a stub of each language pack: all in one file."""

import json
from pathlib import Path

from smiltis_sim.compiler import to_mpy
from smiltis_sim.micropython_runtime import package_path

from .languages import stub

# Whole packages, or parts of one.
_SOURCES = {
    "smiltis": ("**/*.py", "packs/*.pack", "packs/fallback.bin"),
    "smiltis_sim": (
        "__init__.py",
        "live.py",
        "own_words.py",
        "pack_checksum.py",
        "stored.py",
        "board/*.py",
        "browser/*.py",
    ),
    "adafruit_bus_device": ("*.py",),
}


def sources() -> dict[str, Path]:
    """Each file by its path in MicroPython's library."""
    found = {"adafruit_ssd1306.py": package_path("adafruit_ssd1306")}
    for package, patterns in _SOURCES.items():
        root = package_path(package)
        for pattern in patterns:
            found |= {path.relative_to(root.parent).as_posix(): path for path in root.glob(pattern)}
    return dict(sorted(found.items()))


def bundle() -> bytes:
    """A line of JSON that lists each file's path and length, and then the files."""
    files = {}
    for name, path in sources().items():
        if path.suffix == ".py":
            files[name.removesuffix(".py") + ".mpy"] = to_mpy(path, name)
        elif path.suffix == ".pack":
            files[name] = stub(path.read_bytes())
        else:
            files[name] = path.read_bytes()
    listing = json.dumps([(name, len(data)) for name, data in files.items()])
    return listing.encode() + b"\n" + b"".join(files.values())
