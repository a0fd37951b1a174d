"""A Pico from its reset to its prompt, on the unix port: serial_board.py FLASH_FILE OPTIONS.

Its root is real littlefs with the Pico's geometry, and its pins are the simulated board's. It runs
the main.py that it finds there, until Ctrl-C comes on stdin. fake_pico.py is its USB cable.

The options are JSON. `faults` is code on `wires`. `steps` are buttons to press and seconds to wait,
on cells, before the cable goes in. `main` is false after a soft reset from the raw REPL.
`wiring` says in hexadecimal how the board is really wired.
News goes to stderr, a line of JSON each.
"""

import json
import os
import select
import sys
import time as real_time

import vfs

from smiltis_sim.board import machine, micropython, probe, time
from smiltis_sim.board.flash import BLOCK, BLOCKS
from smiltis_sim.board.gadget import Gadget
from smiltis_sim.board.os import uname
from smiltis_sim.board.player import DOWN_MS, PRESS_MS


class FlashFile:
    def __init__(self, path):
        self.file = open(path, "r+b")

    def readblocks(self, block, buffer, offset):
        self.file.seek(block * BLOCK + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, buffer, offset):
        self.file.seek(block * BLOCK + offset)
        self.file.write(buffer)

    def ioctl(self, request, block):
        if request == 6:
            self.writeblocks(block, b"\xff" * BLOCK, 0)
        return {4: BLOCKS, 5: BLOCK}.get(request, 0)


class PicoOs:
    """The unix port has no `uname`."""

    uname = staticmethod(uname)

    def __getattr__(self, name, real=os):  # the prompt shares these globals, and imports `os`
        return getattr(real, name)


def tell(*news):
    sys.stderr.write(json.dumps(news) + "\n")


def queue(steps):
    """Returns the microsecond at which they are over."""
    ms = 1000
    for step in steps:
        if step in GPIO:
            wires.move_contact(GPIO[step], True, ms * 1000)
            wires.move_contact(GPIO[step], False, (ms + DOWN_MS) * 1000)
        ms += PRESS_MS if step in GPIO else int(step) * 1000
    return ms * 1000


def press_when_asked(*gpios):
    """For `faults`: a maker's presses in a check. The clock runs only while a tool waits."""
    for number, gpio in enumerate(() if options["main"] else gpios):
        wires.move_contact(gpio, True, 400_000 + number * 150_000)
        wires.move_contact(gpio, False, 450_000 + number * 150_000)


def plug_in(in_main=True):
    """Tell what the gadget has come to. From here on it takes the cable's bytes."""
    global plug_at
    if plug_at is not None:
        plug_at = None
        if options["steps"]:
            wires.usb = True
        app = main["supervisor"].app if "supervisor" in main and is_ours else None
        facts = probe.read(app)
        if app:
            facts["settings"] = app.table.settings.__dict__
            facts["packs"] = app.table.languages.codes
        facts["lit"] = sum([bin(byte).count("1") for byte in gadget_glass()])
        facts["glass"] = gadget_glass().hex()
        facts["outputs"] = sorted(wires.outputs.items())
        tell("ready", in_main, facts, wires.complaints)


def gadget_glass():
    return wires.i2c.oled.glass() if wires.i2c.oled else b""


def listen(ms):
    """Let real time pass. Ctrl-C is no signal here, since the unix port would raise that even
    inside the collector, and leave the heap locked."""
    if keyboard.poll(ms):
        sys.stdin.read(1)
        raise KeyboardInterrupt


def sleep_ms(ms, spend=time.sleep_ms):
    spend(ms)
    if plug_at is None:
        listen(ms)
    elif wires.now >= plug_at:
        plug_in()


def enable_irq(masked, unmask=machine.enable_irq):
    """The simulated `lightsleep` has left the sleep itself to be done."""
    unmask(masked)
    if plug_at is not None and not wires.sleep_through(plug_at):
        plug_in()
    if wires.wake_at is not None and wires.usb and options["steps"]:
        tell("asleep")  # with its USB clock stopped
    while wires.wake_at is not None:
        listen(10)


def reset():
    tell("reset")
    while True:
        real_time.sleep_ms(10)


options = json.loads(sys.argv[-1])
encoded = bytes.fromhex(options["wiring"]) or None
device, main = FlashFile(sys.argv[-2]), {}
gadget = Gadget(options["seed"], packs={}, wiring=encoded)
GPIO = gadget.gpio
gadget.connect()
wires = gadget.wires
wires.power_up()
if not options["steps"]:
    wires.usb, wires.vsys_mv = True, 4800
exec(options["faults"])
plug_at = queue(options["steps"])
time.sleep_ms, machine.enable_irq, machine.reset = sleep_ms, enable_irq, reset
sys.modules.update({"machine": machine, "micropython": micropython, "time": time, "os": PicoOs()})
# From here on, only what is on the board can be imported.
for name in [name for name in sys.modules if name.startswith(("smiltis", "adafruit"))]:
    del sys.modules[name]
sys.path[:] = [""]
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(device, progsize=256), "/")
os.chdir("/")
# The probe cannot read the firmware of an earlier release.
is_ours = "smiltis_loader.mpy" in os.listdir()
keyboard = select.poll()
keyboard.register(sys.stdin, select.POLLIN)
try:
    if options["main"] and "main.py" in os.listdir():
        with open("main.py") as file:
            source = file.read()
        exec(source, main)
except BaseException as error:
    sys.print_exception(error)
keyboard.unregister(sys.stdin)  # it is the prompt's now
plug_in(False)
