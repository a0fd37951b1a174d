"""A program does the same joined as apart, on MicroPython's unix port, or else it is refused.

SMILTIS_PROGRAMS sets how many seeded programs are tried.
"""

import os
import re
import subprocess
import tomllib
from pathlib import Path

import pytest

import real_runtime
import seeded_programs
from smiltis_sim.micropython_runtime import interpreter
from smiltis_tools.linker.link import link
from smiltis_tools.linker.reading import LinkError
from smiltis_tools.upkeep.crashes import explain, is_unexplained

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text("utf-8"))["case"]
SEEDS = range(int(os.environ.get("SMILTIS_PROGRAMS", 50)))
BUILDS = {"plain": False, "tight": True}


def build(folder, modules, package="app"):
    """Writes the package, and beside it each of its builds."""
    (folder / package).mkdir()
    for name, text in {"__init__": "log = []", **modules}.items():
        (folder / package / f"{name}.py").write_text(text + "\n", "utf-8")

    def find(module):
        path = folder.joinpath(*module.split("."))
        return next(
            (p for p in (path / "__init__.py", path.with_suffix(".py")) if p.exists()), None
        )

    programs = {}
    for name, tight in BUILDS.items():
        programs[name] = link(find, f"{package}.top", ["outcome"], f"{package}_{name}", tight)
        for module, data in programs[name].compiled.items():
            (folder / f"{module}.mpy").write_bytes(data)
    return programs


def results(folder):
    return dict(real_runtime.each("joined_or_apart.py", folder))


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    for number, case in enumerate(CASES):
        build(folder, {"low": case["low"], "top": case["top"]}, f"case{number}")
    return results(folder)


@pytest.mark.parametrize("number", range(len(CASES)), ids=[case["name"] for case in CASES])
def test_a_case_does_the_same_joined(outcomes, number):
    apart = outcomes[f"case{number}"]
    assert "raised" not in str(apart)
    assert str(apart).replace("'", "") == CASES[number].get("right", str(apart)).replace("'", "")
    assert [outcomes[f"case{number}_{name}"] for name in BUILDS] == [apart, apart]


def test_a_seeded_program_does_the_same_joined_or_is_refused_with_its_place(tmp_path):
    joined = []
    for seed in SEEDS:
        try:
            build(tmp_path, seeded_programs.program(seed), f"seed{seed}")
            joined.append(f"seed{seed}")
        except LinkError as error:
            assert re.match(rf"seed{seed}/\w+\.py, line \d+: \w", str(error))
    found = results(tmp_path)
    assert [(n, b) for n in joined for b in BUILDS if found[f"{n}_{b}"] != found[n]] == []
    assert sum(isinstance(found[name], list) for name in joined) > len(SEEDS) / 3


@pytest.mark.parametrize(
    ("top", "line", "reason"),
    [
        ("def f():\n from .low import A", 2, "import app.low at the top"),
        ("import app.low", 1, "write `from ... import` for app.low"),
        ("from . import low\nall = [low]", 2, "the module app.low is used as a value"),
        ("from . import low\nlow.A = 2", 2, "only app.low may set its A"),
        ("from . import low\nlow = 2", 1, "import app.low once"),
        ("from .keys import A", 1, "there is no module app.keys"),
        ("from .low import B", 1, "app.low has no B"),
        ("from .low import _HIDDEN", 1, "app.low has no _HIDDEN"),
        ("from .low import MAYBE", 1, "app.low may not have set MAYBE"),
        ("from .low import *", 1, "name what is imported"),
        ("from .top import outcome", 1, "imported in a circle"),
        ("from ... import A", 1, "above its package"),
        ("A = 1\nB = globals()['A']", 2, "cannot use globals"),
        ("def f(): pass\nA = f.__name__", 2, "does not keep __name__"),
        ("import sys\nA = sys.modules", 2, "not in sys.modules"),
        ("A = 1\nclass C:\n A = A", 3, "may be the class's or the module's"),
        ("def f():\n A = const(1)", 2, "use const only"),
        ("A = const(1)\ndef f(A): pass", 2, "the constant A is set again"),
        ("def range(n): pass", 1, "takes range for the built-in"),
        ("len = 1\ndel len", 2, "has the name of a built-in"),
        ("A = 1\nB = f'{A=}'", 2, "write the name out"),
        ("def f(screen):\n return screen.describe()", 2, "only the page may call it"),
        ("def f(app):\n app.tap('card 1')", 2, "only the page may call it"),
        ("def describe_it(): pass\nA = describe_it()", 2, "only the page may call it"),
        ("A = 1\nmatch A:\n case 1: pass", 2, "invalid syntax"),
        ("A = 1\nreturn", 2, "outside a function"),
        ("A = (", 1, "never closed"),
    ],
)
def test_what_could_behave_otherwise_is_refused(tmp_path, top, line, reason):
    low = "A = [1]\n_HIDDEN = const(2)\nif A:\n MAYBE = 3"
    with pytest.raises(LinkError, match=rf"^app/top\.py, line {line}: .*{re.escape(reason)}"):
        build(tmp_path, {"low": low, "top": top + "\ndef outcome(): pass"})


def test_only_what_is_marked_for_the_page_is_left_out(tmp_path):
    low = (
        "def unused(): return b'kept'\ndef describe(): return b'for the page'\n"
        "class Screen:\n def _describe_score(self): return b'for the page'"
    )
    top = "from . import low\ndef outcome(): return low.describe"
    for program in build(tmp_path, {"low": low, "top": top}).values():
        (mpy,) = program.compiled.values()
        assert (b"kept" in mpy, b"for the page" in mpy) == (True, False)
    assert results(tmp_path)["app_tight"] == "None"


_ON_DEMAND = "LOADED_ON_DEMAND = True\n"


def test_a_module_on_demand_is_a_file_of_its_own(tmp_path):
    low = _ON_DEMAND + "def rare(): return b'seldom said'"
    programs = build(tmp_path, {"low": low, "top": "from .low import rare\ndef outcome(): rare()"})
    holding = [n for p in programs.values() for n, mpy in p.compiled.items() if b"seldom" in mpy]
    assert holding == ["app_plain_low", "app_tight_low"]


@pytest.mark.parametrize(
    ("low", "top", "refusal"),
    [
        ("class A: pass", "class B(A): pass", "top.py, line 2: app.low.A is loaded on demand"),
        ("def A(): pass\nprint(1)", "", "low.py, line 3: .* may only define things"),
        ("def A():\n global n\n n = 1", "", "low.py, line 2: .* has a changing global"),
    ],
)
def test_what_would_notice_a_second_loading_is_refused(tmp_path, low, top, refusal):
    top = f"from .low import A\n{top}\ndef outcome(): pass"
    with pytest.raises(LinkError, match=refusal):
        build(tmp_path, {"low": _ON_DEMAND + low, "top": top})


_LOW = """LOADED_ON_DEMAND = True
class Other:
    def divide(self): pass
class Sum:
    def divide(self, by):
        by += 0

        return [1 // by for _ in "x"]
"""
_TOP = "from .low import Sum\ndef outcome():\n    return (lambda: Sum().divide(0))()"


@pytest.mark.parametrize(
    ("name", "frames"),
    [
        (
            "plain",
            [
                'File "app/top.py", line 3, in outcome',
                'File "app/top.py", line 3, in outcome.<lambda>',
                'File "app/low.py", line 8, in Sum.divide',
                'File "app/low.py", line 8, in Sum.divide.<listcomp>',
            ],
        ),
        (
            "tight",
            [
                'File "app/top.py", in outcome',
                "In <lambda>, whose file this board does not record",
                'File "app/low.py", in Sum.divide',
                'File "app/low.py", in Sum.divide.<listcomp>',
            ],
        ),
    ],
)
def test_a_traceback_is_led_back_to_the_real_places(tmp_path, name, frames):
    programs = build(tmp_path, {"low": _LOW, "top": _TOP})
    code = f"import app_{name} as m\nfor body in m.bodies: body()\nm.outcome()"
    done = subprocess.run([interpreter(), "-c", code], cwd=tmp_path, capture_output=True, text=True)
    traceback = done.stdout + done.stderr
    explained = explain(traceback, programs.pop(name).frames.encode())
    assert [line.strip() for line in explained.splitlines()[-5:-1]] == frames
    assert (is_unexplained(traceback), is_unexplained(explained)) == (True, False)
    assert explain(traceback, programs.popitem()[1].frames.encode()) == traceback, (
        "another build's table"
    )
