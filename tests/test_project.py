"""What holds the project together: its layers, its built files and its docs."""

import ast
import re

from smiltis.device import pins
from smiltis_tools.install.bundle import _lean
from support import PACKS, ROOT

FIRMWARE = ROOT / "firmware/smiltis"


def imports(folder):
    """The top-level names that a package of the firmware imports when it runs."""
    names = set()
    for path in (FIRMWARE / folder).rglob("*.py"):
        package = path.relative_to(FIRMWARE).parts[:-1]
        for node in ast.parse(path.read_text("utf-8")).body:
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                base = package[: len(package) + 1 - node.level] if node.level else ()
                names.add((*base, *(node.module or "").split("."))[0])
    return names - {folder}


def test_imports_run_one_way():
    assert imports("rules") == {"collections"}
    assert imports("ui") == {"rules", "language", "framebuf", "collections"}
    assert not imports("device") & {"rules", "ui", "language", "saves", "app"}


def test_both_languages_have_the_same_texts_with_the_same_blanks():
    lv, en = ({k: v.count("{}") for k, v in PACKS[c].texts.items()} for c in ("lv", "en"))
    assert lv == en


def test_no_text_is_missing_or_unused():
    source = "".join(path.read_text("utf-8") for path in FIRMWARE.rglob("*.py"))
    literals, texts = set(re.findall(r'"([a-z0-9.-]+)"', source)), set(PACKS["lv"].texts)
    families = {name.partition(".")[0] + "." for name in texts if "." in name}
    assert {n for n in literals if n.startswith(tuple(families))} - families <= texts
    assert {n for n in texts - literals if n.partition(".")[0] + "." not in literals} == set()


def test_no_command_imports_a_module_that_windows_lacks():
    unix = re.compile(r"(?m)^\s*(import|from) (termios|tty|fcntl|pty|select|pwd|resource)\b")
    sources = [*ROOT.glob("sim/**/*.py"), *ROOT.glob("host_tools/**/*.py")]
    assert unix.search((ROOT / "tests/fake_pico.py").read_text("utf-8"))
    assert [path for path in sources if unix.search(path.read_text("utf-8"))] == []


def test_the_pin_table_follows_the_pin_map():
    table = (ROOT / "hardware/pins.md").read_text("utf-8")
    listed = {name: int(gpio) for gpio, name in re.findall(r"^\| GP(\d+) .*?`(\w+)`", table, re.M)}
    named = {k: v for k, v in vars(pins).items() if k.isupper() and k not in ("BUTTONS", "I2C_BUS")}
    assert listed == named | dict(pins.BUTTONS)
    assert len(set(listed.values())) == len(listed)
    assert pins.BUZZER_A // 2 == pins.BUZZER_B // 2, "one PWM slice"


def test_the_docs_link_to_files_that_exist():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]
    link = r'(?:\]\(|src=")([^)#"]+)'
    links = [page.parent / to for page in pages for to in re.findall(link, page.read_text("utf-8"))]
    assert len(links) > 20
    assert [path for path in links if not path.exists() and "http" not in str(path)] == []


def test_the_build_folds_private_numbers_and_type_imports_and_moves_no_line():
    source = "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import a\n_A = 4_0  # c\n"
    lean, rest = "\nif False:\n    import a\n_A = const(4_0)  # c\n", "_B = 2 * _A\nC = 1\n"
    assert _lean(source + rest) == lean + rest
