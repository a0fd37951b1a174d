"""Linked modules must do what they did apart. Both are run on MicroPython's unix port."""

import subprocess

import pytest

from smiltis_sim.compiler import to_mpy
from smiltis_sim.micropython_runtime import interpreter, package_path
from smiltis_tools.linker import mpy
from smiltis_tools.linker.joining import LinkError
from smiltis_tools.linker.link import link

_LINKED = "import linked\nfor body in linked.bodies: body()\nprint(linked.outcome())"
_APART = "from app.top import outcome\nprint(outcome())"
PROGRAMS = {
    "one name in two modules": (
        "SIZE = 1\ndef size(): return SIZE",
        "from . import low\nSIZE = 2\ndef size(): return SIZE\n"
        "def outcome(): return size(), low.size(), low.SIZE",
    ),
    "a global that changes": (
        "count = 0\ndef step():\n global count\n count += 1",
        "from . import low\nfrom .low import step as go\n"
        "def outcome():\n go()\n go()\n return low.count",
    ),
    "constants, swapped and unpacked": (
        "A, B = 1, 'a text of over ten bytes'\nC, D, E = 3, -70000, 1 << 40\n"
        "T = (1, b'x', 2.5, None)\nF, G, H, I = T\nJ = K = 'ā'\nL = A if T else B",
        "from .low import A, B, C, D, E, F, G, H, I, J, K, L\n"
        "def outcome(): return A, B, C, D, E, F, G, H, I, J, K, L",
    ),
    "a constant that a branch chooses": (
        "import sys\nif sys.maxsize < 0:\n A = 1\nelse:\n A = 2\nB = 3 if sys.maxsize else 4",
        "from .low import A, B\ndef outcome(): return A, B",
    ),
    "classes": (
        "size = 5\nclass Low:\n size = 7\n twice = size * 2\n"
        " def __len__(self): return size\n"
        " @property\n def half(self): return self.twice // 2\n"
        " def by_name(self): return 'found'",
        "from .low import Low\nclass Top(Low):\n def __len__(self): return super().__len__() + 1\n"
        "def outcome(): return len(Top()), Top().half, getattr(Top(), 'by_name')()",
    ),
    "keywords, defaults and closures": (
        "def add(first, second=2, *rest, third=3, **more):\n"
        " return lambda: (first, second, rest, third, more)",
        "from .low import add\n"
        "def outcome(): return add(1)(), add(second=5, first=4)(), add(1, 2, 3, third=0, x=9)()",
    ),
    "a built-in that one module hides": (
        "def len(_): return -1\ndef use(): return len('ab')",
        "from .low import use\ndef outcome(): return use(), len('ab')",
    ),
    "modules that stay outside": (
        "import struct\nfrom binascii import crc32 as crc\n"
        "def use(): return crc(struct.pack('B', 1))",
        "from struct import calcsize\nfrom .low import use\n"
        "def outcome():\n import json\n return json.dumps([use(), calcsize('<I')])",
    ),
    "long jumps, generators and exceptions": (
        "def numbers():\n for n in range(4):\n  try:\n   if n == 1: continue\n"
        + "   n += 1000\n" * 70
        + "   yield n // (n - 70002)\n  except ZeroDivisionError:\n   yield 'zero'\n"
        "  finally:\n   yield n",
        "from .low import numbers\ndef outcome(): return list(numbers())",
    ),
}


def build(folder, low, top, without=()):
    (folder / "app").mkdir()
    modules = {}
    for name, text in (("low", low), ("top", top)):
        (folder / f"app/{name}.py").write_text(text + "\n", "utf-8")
        modules[f"app.{name}"] = to_mpy(folder / f"app/{name}.py", name)
    (folder / "app/__init__.py").touch()
    modules["app"] = to_mpy(folder / "app/__init__.py", "app")
    linked = link(modules.get, ["app.top:outcome"], without=without)
    (folder / "linked.mpy").write_bytes(linked)
    return linked


def run(folder, code):
    command = [interpreter(), "-c", code]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_does_the_same_when_linked(tmp_path, name):
    build(tmp_path, *PROGRAMS[name])
    apart, linked = run(tmp_path, _APART), run(tmp_path, _LINKED)
    assert apart.returncode == 0, apart
    assert (linked.stdout, linked.stderr) == (apart.stdout, "")


def test_what_nothing_uses_is_left_out(tmp_path):
    low = "def idle(): return b'never said'\ndef busy(): return b'often said'"
    linked = build(tmp_path, low, "from .low import busy, idle\ndef outcome(): return busy()")
    assert b"often said" in linked
    assert b"never said" not in linked


def test_a_function_can_be_left_out_of_a_table(tmp_path):
    low = "def idle(): return b'never said'\ndef busy(): return 1\nTABLE = (busy, idle)"
    top = "from .low import TABLE\ndef outcome(): return TABLE[0](), TABLE[1]"
    assert b"never said" not in build(tmp_path, low, top, without=("idle",))
    assert run(tmp_path, _LINKED).stdout == "(1, None)\n"


def test_a_traceback_names_each_function_and_where_it_begins(tmp_path):
    low = "\n\ndef divide(by):\n by += 0\n return 1 // by"
    build(tmp_path, low, "from .low import divide\ndef outcome():\n return divide(0)")
    done = run(tmp_path, _LINKED)
    lines = [line.strip() for line in (done.stdout + done.stderr).splitlines()]
    assert lines[-3:-1] == [
        'File "smiltis", line 3, in outcome',
        'File "smiltis", line 4, in divide',
    ]


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ("def outcome():\n from .low import A", "app.top, line 2: import app.low at the top"),
        ("import app.low", "app.top: write `from ... import` for app.low"),
        (
            "from . import low\noutcome = [low]",
            "app.top, line 2: the module low is used as a value",
        ),
        ("from . import low\nlow.A = 2", "app.top, line 2: the module low is used as a value"),
        ("from .low import A\nA = 2", "app.top, line 2: A is imported, and set again"),
        ("from .keys import A", "app.top: .* is missing, or has the name of a built-in"),
        ("from .low import B", "app.low has no B"),
        ("from .low import *", "app.top: name what is imported from app.low"),
    ],
)
def test_what_works_only_between_modules_is_refused(tmp_path, top, message):
    with pytest.raises(LinkError, match=message):
        build(tmp_path, "A = 1", top)


@pytest.mark.parametrize("module", ["rules/game.py", "ui/views/chains.py", "saves/slot.py"])
def test_bytecode_is_written_as_it_was_read(module):
    def flat(body):
        return [
            (each.signature, each.name, each.parameters, each.cells, op, line, extra)
            + (() if isinstance(argument, type(body)) or op in jumps else (argument,))
            for each in body.walk()
            for op, argument, line, extra in each.code
        ]

    jumps = {mpy.LABEL, *range(0x40, 0x50)}  # their labels are offsets, which may move
    body = mpy.read(to_mpy(package_path("smiltis") / module, module))
    assert flat(mpy.read(mpy.write(body, module))) == flat(body)
