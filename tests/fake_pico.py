"""MicroPython's unix port behind a pseudo-terminal, and stock images that hold only names."""

import contextlib
import json
import os
import pty
import select
import struct
import subprocess
import threading
import tty

from smiltis_sim import micropython_runtime
from smiltis_tools.install import image
from support import TESTS

PICO, PICO_2 = 0xE48BFF56, 0xE48BFF59


def uf2(text, family=PICO, pages=40):
    flash = (b"\1" * 5000 + text.encode() + b"\0").ljust(pages * 256, b"\2")
    return b"".join(
        struct.pack(
            "<8I476sI",
            *(0x0A324655, 0x9E5D5157, 0x2000, 0x10000000 + 256 * n, 256, n, pages, family),
            *(flash[256 * n : 256 * n + 256], 0x0AB16F30),
        )
        for n in range(pages)
    )


STOCK = uf2("MicroPython v1.28.0 on 2026-04-06\0; Raspberry Pi Pico with RP2040")


class FakePico:
    def __init__(self, folder, files=None):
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

    @contextlib.contextmanager
    def plugged_in(self, faults="", unplug_after=None):
        """Yields its port. `faults` is code on `wires`; `unplug_after` counts bytes sent to it."""
        (port_end, port), (board_end, board) = pty.openpty(), pty.openpty()
        tty.setraw(port)
        tty.setraw(board)
        script = TESTS / "on_micropython/serial_board.py"
        command = [micropython_runtime.interpreter(), "-i", script, self._path, json.dumps(faults)]
        self.sent, done = 0, threading.Event()

        def cable():
            while not done.is_set() and (unplug_after is None or self.sent < unplug_after):
                for end in select.select([port_end, board_end], [], [], 0.02)[0]:
                    data = os.read(end, 4096)
                    self.sent += len(data) * (end == port_end)
                    os.write(board_end if end == port_end else port_end, data)
            process.kill()
            os.close(port_end)

        with micropython_runtime.environment() as variables:
            process = subprocess.Popen(
                command, stdin=board, stdout=board, stderr=board, env=variables
            )
            banner = b""
            while not banner.endswith(b">>> "):
                assert select.select([board_end], [], [], 30)[0], banner
                banner += os.read(board_end, 4096)
            assert b"Traceback" not in banner, banner
        thread = threading.Thread(target=cable)
        thread.start()
        try:
            yield os.ttyname(port)
        finally:
            done.set()
            thread.join()
            process.wait()
            for end in (port, board, board_end):
                os.close(end)
