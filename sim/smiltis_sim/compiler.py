"""Compiles a module for MicroPython, be it a Pico's or the browser's."""

import re
import subprocess
import tempfile
from pathlib import Path

import mpy_cross


def to_mpy(source: Path, name: str) -> bytes:
    """`name` is what tracebacks will call it."""
    return compile_text(source.read_text("utf-8"), name)


def compile_text(text: str, name: str, lines: bool = True) -> bytes:
    """Without `lines`, its tracebacks have no line numbers. Raises SyntaxError."""
    options = ["-s", name, "-X", "heapsize=16M"] + ([] if lines else ["-X", "no-source-lines"])
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "in.py"), Path(folder, "out.mpy")
        source.write_text(text, "utf-8")
        process = mpy_cross.run(*options, "-o", output, source, stderr=subprocess.PIPE)
        errors = process.communicate()[1].decode(errors="replace")
        if process.returncode:
            line = re.search(r", line (\d+)", errors)
            cause = errors.strip().rpartition("\n")[2].removeprefix("SyntaxError: ")
            raise SyntaxError(cause, (name, line and int(line[1]), None, None))
        return output.read_bytes()
