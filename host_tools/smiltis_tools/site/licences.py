"""The licences of all that the site holds, as one text."""

from importlib import metadata
from pathlib import Path

from smiltis_sim.micropython_runtime import package_path

_DISTRIBUTIONS = ("smiltis", "adafruit-circuitpython-ssd1306", "adafruit-circuitpython-busdevice")


def licences(more: dict[str, Path] | None = None) -> bytes:
    parts = {name: _licence_of(name) for name in _DISTRIBUTIONS}
    parts["MicroPython"] = Path(__file__).with_name("micropython-licence.txt").read_text("utf-8")
    parts |= {name: path.read_text("utf-8") for name, path in (more or {}).items()}
    for path in sorted((package_path("smiltis") / "packs/licences").iterdir(), key=str):
        parts[f"Fonts and word lists: {path.name}"] = path.read_text("utf-8")
    return joined(parts)


def joined(parts: dict[str, str]) -> bytes:
    text = "\n\n".join(f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{body}" for name, body in parts.items())
    return text.encode("utf-8-sig")  # with the mark, since a host may name no encoding


def _licence_of(distribution: str) -> str:
    files = metadata.files(distribution) or []
    return next(file for file in files if file.name == "LICENSE").read_text("utf-8")
