"""The site as `make web` builds and serves it: in a fresh process, with its order of imports."""

import io
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import segno

from fake_pico import STOCK, FakePico
from games import CODES
from maker import Maker
from phone import SIZES, Phone, launch_options, new_context
from smiltis_tools.install import image
from support import ROOT

CONFINED = [sys.executable, Path(__file__).with_name("confined.py")]


def as_make(target, *variables):
    """The module that this target runs last, and its arguments."""
    dry_run = ["make", "-sn", "--no-print-directory", target, *variables]
    line = subprocess.check_output(dry_run, cwd=ROOT, text=True).splitlines()[-1]
    _, flag, *words = shlex.split(line)
    assert flag == "-m"
    return [ROOT / word if word.startswith(".venv") else word for word in words]


def run_confined(words, folder):
    result = subprocess.run([*CONFINED, *words], cwd=folder, capture_output=True, text=True)
    return result.returncode, result.stderr


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Where the site was built."""
    folder = tmp_path_factory.mktemp("make")
    assert run_confined(as_make("web-build"), folder) == (0, "")
    return folder


@pytest.fixture(scope="module")
def served(folder):
    """The address of the built site."""
    serve = [*CONFINED, *as_make("web", "PORT=0")]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://localhost:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_a_confined_process_writes_in_its_own_folder_and_nowhere_else(tmp_path):
    (home := tmp_path / "home").mkdir()
    (home / "a.json").write_text("1")
    assert run_confined(["json.tool", "a.json", "b.json"], home) == (0, "")
    code, errors = run_confined(["json.tool", "a.json", "../b.json"], home)
    assert code != 0
    assert errors.startswith(f"Refused: open {tmp_path / 'b.json'}")
    assert list(tmp_path.iterdir()) == [home]


def test_the_file_from_its_install_page_starts_in_the_chosen_language(served, browser, tmp_path):
    """With no settings a gadget wants Latvian, and warns that it cannot read it."""
    with new_context(browser, SIZES["desktop"], locale=CODES[-1]) as context:
        maker = Maker(Phone(context, served))
        maker.give(STOCK)
        made = maker.save()[1]
        assert Phone(context, served).open().screen == "welcome"
    pico = FakePico(tmp_path)
    pico.drag(made)
    facts = pico.started()
    assert (facts["settings"]["language"], facts.get("notice")) == (CODES[-1], None)
    assert (facts["screen"], set(facts["packs"])) == ("welcome", {CODES[-1], "en"})


def test_a_network_gets_a_qr_code_and_plays_and_saves_over_plain_http(folder, browser):
    """A browser trusts a loopback address, but not a name that leads to one."""
    serve = [*CONFINED, *as_make("web-lan", "PORT=0", "ADDRESS=127.0.0.1")]
    options = launch_options()
    options["args"] += ["--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = re.search(r"http://127.0.0.1:\d+/", server.stdout.readline())[0]
            segno.make_qr(url).terminal(code := io.StringIO(), compact=True)
            server.stdout.readline()
            assert server.stdout.read(len(code.getvalue())) == code.getvalue()
            with browser.browser_type.launch(**options) as other:
                phone = Phone(new_context(other), url.replace("127.0.0.1", "table.test"), "table")
                assert phone.open().page.evaluate("isSecureContext") is False
                phone.page.tap("#skip")
                phone.tap("ok", "ok").wait(3000).tap("ok", "card 2").reload().choose("en")
                assert phone.tap("menu").described.endswith("Points: 1. Mistakes: 0.")
                assert (phone.notice, phone.errors) == (None, [])
        finally:
            server.terminate()


def test_a_port_that_is_taken_is_named(served, tmp_path):
    port = re.search(r":(\d+)/", served)[1]
    code, errors = run_confined(as_make("web", f"PORT={port}"), tmp_path)
    assert (code, errors.startswith(f"Cannot serve on port {port}: ")) == (1, True)


def test_the_ready_files_are_written_with_their_licences(tmp_path):
    (tmp_path / "pico.uf2").write_bytes(STOCK)
    assert run_confined(as_make("ready-uf2", "STOCK=pico.uf2"), tmp_path) == (0, "")
    written = tmp_path / "build/images"
    made = image.read_uf2((written / "smiltis-pico-handheld.uf2").read_bytes())
    assert "/main.py" in image.read_files(made)
    assert "SIL OPEN FONT LICENSE" in (written / "licences.txt").read_text("utf-8")
    code, errors = run_confined(as_make("ready-uf2"), tmp_path)
    assert (code, "make ready-uf2 STOCK=" in errors) == (1, True)
