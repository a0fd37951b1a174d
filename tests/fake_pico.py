"""MicroPython's unix port behind a pseudo-terminal, and stock images that hold only names."""

import contextlib
import dataclasses
import json
import os
import pty
import queue
import select
import struct
import subprocess
import threading
import tty
from concurrent.futures import ThreadPoolExecutor

from smiltis_sim import micropython_runtime
from smiltis_tools.install import image
from smiltis_tools.install.boards import MODELS
from support import TESTS, smiltis

PICO, PICO_2 = 0xE48BFF56, 0xE48BFF59
_FLASH = 0x10000000
_HEAP = "4M"  # it also holds the simulator. The emulated chip shows what fits a Pico
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"


def uf2(text, family=PICO, pages=40, files=None, mpy=None):
    """`files` is the offset and the size that its binary info gives the file system.
    `mpy` is the version in its `sys.implementation`, whose machine is the end of the text."""
    flash = bytearray((b"\1" * 5000 + text.encode() + b"\0VfsLfs2\0").ljust(pages * 256, b"\2"))
    if files:
        header = (0x7188EBF2, _FLASH + 2000, _FLASH + 2008, 0, 0xE71AA390)
        struct.pack_into("<5I", flash, 468, *header)
        struct.pack_into("<2I", flash, 2000, _FLASH + 2100, _FLASH + 2200)
        struct.pack_into("<H2s4IH", flash, 2100, 7, b"MP", 0, _FLASH + 65536, 4096, 0, 1)  # ROMFS
        struct.pack_into("<H2s4IH", flash, 2200, 7, b"MP", 0, _FLASH + files[0], files[1], 0, 3)
    if mpy:
        machine = text.rpartition("; ")[2]
        struct.pack_into("<2I", flash, 3008, len(machine), _FLASH + 5000 + text.rindex(machine))
        struct.pack_into("<2I", flash, 3100, _FLASH + 3000, (0x1300 | mpy) << 1 | 1)
    return b"".join(
        struct.pack(
            "<8I476sI",
            *(0x0A324655, 0x9E5D5157, 0x2000, _FLASH + 256 * n, 256, n, pages, family),
            *(bytes(flash[256 * n : 256 * n + 256]), 0x0AB16F30),
        )
        for n in range(pages)
    )


STOCK = uf2("MicroPython v1.28.0 on 2026-04-06\0; Raspberry Pi Pico with RP2040")


def filled(files, free_kb):
    """With one more file, which leaves a Pico about so much free, however large these grow."""
    made = image.gadget_image(image.read_uf2(STOCK), files)
    blocks = 352 - image._file_system(made, False).used_block_count - free_kb // 4
    return files | {"/big": bytes(blocks * 4088)}


def pretend(monkeypatch, board, **changes):
    """The tools take the unix port for this board: every machine's name begins with nothing."""
    monkeypatch.setitem(MODELS, board, dataclasses.replace(MODELS[board], name="", **changes))


class FakePico:
    def __init__(self, folder, files=None, wiring=None):
        """`wiring` is what is soldered to it, whatever its files say."""
        self._wiring = wiring.encoded if wiring else b""
        self._path = folder / "flash.bin"
        self._image = image.gadget_image(image.read_uf2(STOCK), files or {})
        self._path.write_bytes(self._image.flash[0xA0000:])

    def files(self):
        self._image.flash[0xA0000:] = self._path.read_bytes()
        return image.read_files(self._image)

    def put(self, files):
        self.files()
        image.write_files(self._image, files)
        self._path.write_bytes(self._image.flash[0xA0000:])

    def drag(self, uf2):
        """Copy an image to the drive that BOOTSEL brings up."""
        self._path.write_bytes(image.read_uf2(uf2).flash[0xA0000:])

    @contextlib.contextmanager
    def plugged_in(self, faults="", unplug_after=None, played="", unheard=0):
        """Switches it on, and yields its port. `facts` is then what it shows.

        `faults` is code on `wires`. `unplug_after` counts bytes sent to it. `played` are buttons
        and seconds to wait, on cells, before the cable goes in. `unheard` Ctrl-Cs are lost.
        """
        host, port = pty.openpty()
        tty.setraw(port)
        self.sent, done = 0, threading.Event()
        with micropython_runtime.environment() as variables:
            board = _Board(self._path, variables, faults, unheard, self._wiring)
            self.facts, self._restarts = board.start(played.split()), board.restarts

            def cable():
                try:
                    while not done.is_set() and (unplug_after is None or self.sent < unplug_after):
                        ready = select.select([host, board.pipe, board.news], [], [], 0.02)[0]
                        if board.pipe in ready or board.news in ready:
                            os.write(host, board.read(ready))
                        elif ready:
                            data = os.read(host, 4096)
                            self.sent += len(data)
                            board.write(data)
                finally:
                    board.stop()
                    os.close(host)

            with ThreadPoolExecutor(1) as pool:
                work = pool.submit(cable)
                try:
                    yield os.ttyname(port)
                finally:
                    done.set()
                    work.result()
                    os.close(port)

    def await_restart(self):
        """What it shows when it is back from a hard reset."""
        return self._restarts.get(timeout=60)

    def run(self, *arguments, **options):
        """A command's exit code and output."""
        with self.plugged_in(**options) as port:
            return smiltis(*arguments, "--port", port)

    def started(self, played=""):
        with self.plugged_in(played=played):
            return self.facts


class _Board:
    """Does what the Pico's USB stack and start-up code do round the interpreter."""

    def __init__(self, flash, variables, faults, unheard, wiring):
        self._flash, self._variables = flash, variables
        self._faults, self._unheard = faults, unheard
        self._wiring = wiring
        self._process = None
        self.restarts = queue.Queue()

    def start(self, steps=(), main=True):
        self.stop()
        self.pipe, far = pty.openpty()
        tty.setraw(far)
        options = {"faults": self._faults, "steps": steps, "main": main, "seed": 1}
        options["wiring"] = self._wiring.hex()
        command = [micropython_runtime.interpreter(), "-X", f"heapsize={_HEAP}", "-i"]
        command += [TESTS / "on_micropython/serial_board.py", self._flash, json.dumps(options)]
        self._process = subprocess.Popen(
            command, stdin=far, stdout=far, stderr=subprocess.PIPE, env=self._variables, bufsize=0
        )
        os.close(far)
        self.news = self._process.stderr
        if not select.select([self.news], [], [], 60)[0]:
            self.stop()
            raise TimeoutError("the board does not start")
        news = self.news.readline()
        assert news.startswith(b"["), news + os.read(self.news.fileno(), 4096)
        _, self._in_main, facts, complaints = json.loads(news)
        assert not complaints
        self._at_prompt = self._interrupted = self._asleep = self._is_friendly = False
        self._held = self._said = b""
        return facts

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.communicate()
            os.close(self.pipe)
            self._process = None

    def write(self, data):
        """Ctrl-C stops a running main.py, and what follows it waits for the prompt."""
        if self._at_prompt:
            self._is_friendly = data.endswith(b"\x02\x04")
            os.write(self.pipe, data)
        elif self._interrupted or b"\x03" not in data:
            self._held += data
        elif self._unheard:
            self._unheard -= 1
        elif not self._asleep:
            self._interrupted, self._held = True, data.partition(b"\x03")[2]
            if self._in_main:
                os.write(self.pipe, b"\x03")

    def read(self, ready):
        if self.pipe in ready:
            with contextlib.suppress(OSError):
                return self._heard(os.read(self.pipe, 4096))
        news = self.news.readline()
        if b"asleep" in news:
            self._asleep = True
        elif b"reset" in news:
            self.restarts.put(self.start())
        else:
            return self._soft_reset()
        return b""

    def _heard(self, data):
        if not self._at_prompt:
            self._said += data
            if self._said.endswith(b">>> "):
                self._at_prompt = True
                os.write(self.pipe, self._held)
        return data

    def _soft_reset(self):
        """The unix port exits at Ctrl-D. A Pico comes back: from the raw REPL into it, and from
        the friendly one into main.py."""
        assert self._process.wait() == 0, (self._process.returncode, self._said[-2000:])
        if self._is_friendly:
            self.restarts.put(self.start())
            return b"MPY: soft reboot\r\n"
        self.start(main=False)
        for sent, awaited in ((b"", b">>> "), (b"\x01", _RAW_PROMPT)):
            os.write(self.pipe, sent)
            while not self._said.endswith(awaited):
                self._said += os.read(self.pipe, 4096)
        self._at_prompt = True
        return b"MPY: soft reboot\r\n" + _RAW_PROMPT
