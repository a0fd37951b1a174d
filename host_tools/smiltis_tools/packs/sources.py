"""The dictionaries behind the built-in packs, as Debian 12 ships them."""

import hashlib
import shutil
import subprocess
from pathlib import Path

# Each package's version and the SHA-256 of its .deb.
PACKAGES = {
    "hunspell-lv": ("1.4.0-4", "3daf4e2f20533bf842072f7c315eb845b975a305049db278daf04d13a847b577"),
    "scowl": ("2020.12.07-2", "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718"),
    "wordnet-base": (
        "1:3.0-37",
        "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
    ),
}


class SourceUnavailable(Exception):
    """Its text says which source, and how to supply it."""


def unpacked(name: str, folder: Path) -> Path:
    """The `usr/share` of a package, fetched into `folder` unless its .deb is there already."""
    version, checksum = PACKAGES[name]
    advice = f"Put Debian 12's {name} {version}, as a .deb file, into {folder}."
    if not shutil.which("dpkg-deb"):
        raise SourceUnavailable(f"Install dpkg, which unpacks the sources. {advice}")
    folder.mkdir(parents=True, exist_ok=True)
    if not any(folder.glob(f"{name}_*.deb")) and shutil.which("apt-get"):
        subprocess.run(
            ["apt-get", "download", f"{name}={version}"], cwd=folder, capture_output=True
        )
    for archive in folder.glob(f"{name}_*.deb"):
        if hashlib.sha256(archive.read_bytes()).hexdigest() == checksum:
            subprocess.run(["dpkg-deb", "--extract", archive, folder / name], check=True)
            return folder / name / "usr/share"
    raise SourceUnavailable(f"{name} {version} was not found; try `apt-get update`. Or: {advice}")
