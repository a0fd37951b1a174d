"""The tools send this to a stopped board, of any release or none, and then call its functions."""

import binascii
import gc
import hashlib
import json
import os
import sys


def answer(value: object) -> None:
    print(json.dumps(value))


def interpreter() -> list:
    it = sys.implementation
    mpy, heap = getattr(it, "_mpy", 0) & 255, gc.mem_free() + gc.mem_alloc()
    return [it.name, it.version[:3], mpy, getattr(it, "_machine", ""), heap]


def sizes(folder: str = "") -> dict:
    """Of the files at the root, and of all in the gadget's own folders."""
    found = {}
    for name in os.listdir(folder or "/"):
        path = folder + "/" + name
        facts = os.stat(path)
        if not facts[0] & 0x4000:
            found[path] = facts[6]
        elif folder or name in ("smiltis", "data"):
            found.update(sizes(path))
    return found


def free_bytes() -> int:
    size, _, blocks, free = os.statvfs("/")[:4]
    # littlefs counts folders twice, so on a nearly full flash the difference wraps round.
    return size * free if 0 <= free <= blocks else 0


def digest(path: str) -> str:
    state = hashlib.sha256()
    with open(path, "rb") as file:
        while data := file.read(1024):
            state.update(data)
    return binascii.hexlify(state.digest()).decode()


def send(path: str, count: int) -> None:
    with open(path, "rb") as file:
        while data := file.read(min(count, 768)):
            count -= len(data)
            print(binascii.b2a_base64(data).decode(), end="")


def make_folders(path: str) -> None:
    parts = path.split("/")[:-1]
    for count in range(2, len(parts) + 1):
        try:
            os.mkdir("/".join(parts[:count]))
        except OSError:
            pass


gc.collect()
