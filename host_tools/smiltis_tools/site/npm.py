"""Installs the locked npm packages: MicroPython's WebAssembly build, and the checkers."""

import os
import shutil
import subprocess
from pathlib import Path

import platformdirs

from smiltis_sim.micropython_runtime import RuntimeUnavailable, install_from_conda

_NODE = "22"


def install(folder: Path) -> None:
    """Leaves `node_modules` in the folder, and beside it the `node` that runs its programs."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(Path(__file__).with_name(name), folder)
    npm, node = _tools()
    path = os.pathsep.join([str(node.parent), os.environ.get("PATH", "")])
    command = [str(npm), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    result = subprocess.run(
        command, cwd=folder, env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    if result.returncode:
        raise RuntimeUnavailable(f"npm could not install the packages:\n{result.stderr}")
    (folder / "node").unlink(missing_ok=True)
    (folder / "node").symlink_to(node)


def _tools() -> tuple[Path, Path]:
    """The npm and node on PATH; else conda-forge's, fetched once."""
    npm, node = shutil.which("npm"), shutil.which("node")
    if npm and node:
        return Path(npm), Path(node)
    prefix = platformdirs.user_cache_path("smiltis") / f"nodejs-{_NODE}"
    if not (prefix / "bin/npm").exists():
        cause = install_from_conda(f"nodejs {_NODE}.*", prefix)
        if not (prefix / "bin/npm").exists():
            raise RuntimeUnavailable(f"Node.js could not be installed: {cause}\nPut npm on PATH.")
    return prefix / "bin/npm", prefix / "bin/node"
