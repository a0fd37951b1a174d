"""Runs a program of tests/on_micropython. As a program itself, it is `make soak`."""

import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from smiltis_sim import micropython_runtime

FOLDER = Path(__file__).parent / "on_micropython"
# The unix port's objects are twice the size of the chip's, and its modules are not linked. About
# 490K are live, and the model of the flash needs whole blocks of 4K in what is left.
SOAK_HEAP = "900K"
HEAP_SLACK = 1.1  # the steps of `undo` and the open menus come and go


def run(name, *arguments, **limits):
    """The JSON on the program's last line."""
    return json.loads(_output(name, arguments, **limits)[-1])


def each(name, *arguments):
    """The JSON on each line. A program with many results prints each as it comes, since results
    that are kept lie all over the heap, and may leave no piece that holds the text of them all."""
    return [json.loads(line) for line in _output(name, arguments)]


def _output(name, arguments, heap="6M", timeout=600):
    program = micropython_runtime.interpreter()
    command = [program, "-X", f"heapsize={heap}", FOLDER / name, *map(str, arguments)]
    with micropython_runtime.environment() as variables:
        result = subprocess.run(
            command, env=variables, capture_output=True, text=True, timeout=timeout
        )
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout.splitlines()


def soak(presses, seed):
    with tempfile.NamedTemporaryFile() as flash:
        figures = run("soak.py", presses, seed, flash.name, heap=SOAK_HEAP, timeout=None)
    heap = figures["peak_heap_kb"]
    assert max(heap[5:]) <= max(heap[:5]) * HEAP_SLACK, f"the heap grows: {heap}"
    return figures


if __name__ == "__main__":
    presses, seed = map(int, sys.argv[1:])
    micropython_runtime.interpreter()  # or both runs would install it at once
    with ThreadPoolExecutor() as pool:
        for figures in pool.map(soak, [presses // 2] * 2, [seed, seed + 1]):
            print(dict(sorted(figures.items())))
