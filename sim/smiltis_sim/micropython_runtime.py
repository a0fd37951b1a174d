"""Finds or installs MicroPython's unix port, and runs the simulated board on it."""

import asyncio
import functools
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

VERSION = "1.29.0"
_OLDEST = (1, 28)
_PACKAGES = ("smiltis", "smiltis_sim", "adafruit_ssd1306", "adafruit_bus_device")


class RuntimeUnavailable(Exception):
    """Its text says what is wrong and what to do."""


@functools.cache
def interpreter() -> Path:
    """The one that MICROPYTHON names; else the one on PATH; else conda-forge's, fetched once."""
    if named := os.environ.get("MICROPYTHON"):
        if not _is_usable(named):
            raise RuntimeUnavailable(f"MICROPYTHON names {named}, which is no MicroPython 1.28+")
        return Path(named)
    found = shutil.which("micropython")
    if found and _is_usable(found):
        return Path(found)
    prefix = platformdirs.user_cache_path("smiltis") / f"micropython-{VERSION}"
    program = prefix / "bin" / "micropython"
    if not _is_usable(str(program)):
        _install(prefix)
    return program


@contextmanager
def environment() -> Iterator[dict[str, str]]:
    """Variables under which MicroPython sees the firmware, the board and the panel's driver.

    It must not see all of site-packages, where Blinka has modules by MicroPython's names.
    """
    with tempfile.TemporaryDirectory(prefix="smiltis-") as folder:
        for package in _PACKAGES:
            source = package_path(package)
            Path(folder, source.name).symlink_to(source)
        yield {**os.environ, "MICROPYPATH": folder}


def package_path(name: str) -> Path:
    """The folder of an installed package, or the file of a lone module."""
    spec = importlib.util.find_spec(name)
    assert spec and spec.origin
    origin = Path(spec.origin)
    return origin.parent if spec.submodule_search_locations else origin


def _is_usable(program: str) -> bool:
    command = [program, "-c", "import framebuf, sys; print(sys.implementation.version)"]
    try:
        answer = subprocess.run(command, capture_output=True, text=True, timeout=20).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    return tuple(map(int, re.findall(r"\d+", answer)[:2])) >= _OLDEST


def install_from_conda(package: str, prefix: Path) -> str:
    """`package` is a name and a version. Returns the installer's last complaint, if any."""
    print(f"Installing {package} from conda-forge into {prefix}", file=sys.stderr)
    # In a process of its own, because the installer's threads can crash CPython's exit.
    command = [sys.executable, "-m", __name__, str(prefix), package]
    errors = subprocess.run(command, capture_output=True, text=True).stderr.strip()
    return errors.rpartition("\n")[2]


def _install(prefix: Path) -> None:
    cause = install_from_conda(f"micropython =={VERSION}", prefix)
    if not _is_usable(str(prefix / "bin" / "micropython")):
        raise RuntimeUnavailable(
            f"MicroPython {VERSION} could not be installed: {cause}\n"
            "Put `micropython` (1.28 or later) on PATH, or name it in MICROPYTHON."
        )


async def _download(prefix: str, package: str) -> None:
    import rattler

    packages = await rattler.solve(
        ["conda-forge"],
        [package],
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(packages, prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(_download(*sys.argv[1:]))
