"""Builds the static site."""

import hashlib
import json
import re
import shutil
from pathlib import Path
from string import Template

from smiltis.version import VERSION

from .bundle import bundle
from .icon import CASE, icon
from .installer import parts
from .languages import PACKS_FOLDER, integrity, language_files
from .licences import licences

_HERE = Path(__file__).parent
_PAGE = _HERE / "page"
_INSTALL = "install/"
_RUNTIME = "node_modules/@micropython/micropython-webassembly-pyscript"
_LIT = "node_modules/lit-html"
_FONT = "node_modules/@fontsource/nunito"
_SCRIPTS = ("latin", "latin-ext", "cyrillic")  # of the font
_ASSETS = "app-"  # and the version
_ICONS = (192, 512)
_MANIFEST = {
    "name": "Smiltis",
    "short_name": "Smiltis",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": CASE,
    "theme_color": CASE,
    "icons": [
        {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for n in _ICONS
        for purpose in ("any", "maskable")
    ],
}


def gather(packages: Path) -> dict[str, bytes]:
    """The pages' own files, by name. `packages` is where `npm.install` put the interpreter."""
    page = [path for kind in ("*.js", "*.css") for path in sorted(_PAGE.rglob(kind))]
    fonts = {
        f"nunito-{name}.woff2": packages / _FONT / f"files/nunito-{name}-800-normal.woff2"
        for name in _SCRIPTS
    }
    copied = {path.relative_to(_PAGE).as_posix(): path for path in page} | fonts
    notices = {"lit-html": packages / _LIT / "LICENSE", "Nunito": packages / _FONT / "LICENSE"}
    return {name: path.read_bytes() for name, path in copied.items()} | {
        "lit-html.js": (packages / _LIT / "lit-html.js").read_bytes(),
        # Many a host does not know that .mjs is JavaScript.
        "micropython.js": (packages / _RUNTIME / "micropython.mjs").read_bytes(),
        "micropython.wasm": (packages / _RUNTIME / "micropython.wasm").read_bytes(),
        "gadget.bin": bundle(),
        "licences.txt": licences(notices),
        _INSTALL + "parts.js": parts(),
        **language_files(),
    }


def write_site(assets: dict[str, bytes], folder: Path) -> None:
    """The assets go in a folder named for their content, so no cache can mix two versions."""
    files = {f"icon-{size}.png": icon(size) for size in _ICONS}
    files["manifest.json"] = json.dumps(_MANIFEST, indent=1).encode()
    pages = {name: (_PAGE / name).read_bytes() for name in ("index.html", _INSTALL + "index.html")}
    worker = (_HERE / "worker.js").read_bytes()
    version = _digest(*pages.values(), worker, *files.values(), *assets.values())
    home = _ASSETS + version
    packs = {name: data for name, data in assets.items() if name.startswith(PACKS_FOLDER)}
    files |= {f"{home}/{name}": data for name, data in assets.items() if name not in packs}
    scripts = [name for name in files if name.endswith(".js") and _INSTALL not in name]
    for name, page in pages.items():
        files[name] = (
            Template(page.decode()).substitute(
                assets=home,
                release=VERSION,
                firmware=_digest(assets["gadget.bin"]),
                preloads="\n".join(f'<link rel="modulepreload" href="{n}">' for n in scripts),
            )
        ).encode()
    offline = {name: integrity(data) for name, data in files.items() if _INSTALL not in name}
    pack_hashes = {name: integrity(data) for name, data in packs.items()}
    site = json.dumps({"version": version, "files": offline, "packs": pack_hashes})
    files["worker.js"] = f"self.SITE = {site};\n".encode() + worker

    _remove_old_versions(folder)
    for name, data in (files | packs).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _remove_old_versions(folder: Path) -> None:
    for old in folder.glob(_ASSETS + "*"):
        if re.fullmatch(_ASSETS + "[0-9a-f]{12}", old.name):
            shutil.rmtree(old)
    for old in folder.glob(PACKS_FOLDER + "*"):
        if re.fullmatch(r".+-[0-9a-f]{12}\.pack", old.name):
            old.unlink()


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]
