"""A tab that is really hidden. Playwright never lets one be, so this speaks to Chromium itself."""

import json
import os
import subprocess
import time

import pytest

from phone import PATIENCE_MS, launch_options

FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe"),
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]


@pytest.fixture
def send(tmp_path):
    """Sends a command of the DevTools protocol, and returns its result."""
    pipes = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
    program = launch_options()["executable_path"]
    command = ["sh", "-c", pipes, "sh", program, *FLAGS, f"--user-data-dir={tmp_path}/profile"]

    def send(method, session=None, **params):
        message = {"id": 1, "method": method, "params": params}
        process.stdin.write(json.dumps(message | (session or {})).encode() + b"\0")
        while "id" not in (answer := json.loads(b"".join(iter(read, b"\0")))):
            pass
        return answer.get("result", {})

    def read():
        return process.stdout.read(1) or pytest.fail("Chromium has gone")

    with subprocess.Popen(command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield send
        send("Browser.close")


def test_another_tab_in_front_pauses_the_turn(send, host):
    tab = send("Target.createTarget", url=host.url)
    session = send("Target.attachToTarget", flatten=True, **tab)

    def look():
        state = "document.visibilityState + ' ' + document.body.dataset.screen"
        return send("Runtime.evaluate", session, expression=state).get("result", {}).get("value")

    def until(state, key=None):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while (seen := look()) != state:
            assert time.monotonic() < deadline, seen
            if key:
                send("Input.dispatchKeyEvent", session, type="keyDown", key=key)
            time.sleep(0.7)

    until("visible turn", "o")
    send("Target.createTarget", url="about:blank")
    until("hidden paused")
    send("Target.activateTarget", **tab)
    until("visible paused")
    until("visible turn", "m")
