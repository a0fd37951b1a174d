"""The command's words for what `upkeep` finds and refuses. The page's are in site/texts."""

from smiltis import paths

from ..upkeep.finding import Finding
from ..upkeep.link import Refusal

DOWNLOAD = "Get the .uf2 for your board from https://micropython.org/download/"
_FLASH = "Run `smiltis flash`."
_REWIRE = "Name it with `smiltis flash --wiring`."
_CLONE = "A clone may lack it: run `smiltis flash --wiring pico-w`, which does without."
_REPACK = (
    "Put it there again with `smiltis flash --pack`, or delete it:"
    f" `mpremote rm :{paths.PACKS}/{{0}}{paths.PACK_SUFFIX}`."
)
_REPORT = f"A fault in the firmware: please report it. `mpremote rm :{paths.CRASH_LOG}` clears it."
_ON_USB = "VSYS is {0} V from USB, which hides the cells: see the self-test"

SUBJECTS = {
    "micropython": "MicroPython",
    "pack": "own pack {0}",
    "usb": "USB sense",
    "supply": "battery",
    "space": "free space",
    "crashes": "crash log",
}
# Each one's state, and for a fault its likely cause.
FINDINGS = {
    "micropython.ok": ("{0}", ""),
    "micropython.unfit.other": ("{0}", "The board runs {1}, not MicroPython. " + DOWNLOAD),
    "micropython.unfit.old": (
        "{0}",
        "MicroPython {1} is too old: Smiltis needs 1.28 or later. " + DOWNLOAD,
    ),
    "micropython.unfit.mpy": (
        "{0}",
        "MicroPython {1} reads .mpy version {2}, and Smiltis has version {3}."
        " Install MicroPython 1.29, or a newer Smiltis. " + DOWNLOAD,
    ),
    "firmware.ok": ("{0}, whole, and the same as this computer's", ""),
    "firmware.none": ("none", _FLASH),
    "firmware.half": ("half copied", "It was unplugged early. " + _FLASH),
    "firmware.other": (
        "version {0}; {1} files differ, such as {2}",
        "It is of another version, or damaged. " + _FLASH,
    ),
    "packs.ok": ("{0}", ""),
    "packs.none": ("none", _FLASH),
    "packs.unset": (
        "{1}; but the language is set to {0}",
        "Choose another language in the menu, or add that pack with `smiltis flash`.",
    ),
    "pack.ok": ("{1}, whole", ""),
    "pack.ok.older": ("{1}, whole; texts that it lacks, which are shown in English: {2}", ""),
    "pack.bad.unreadable": ("cannot be read: {1}", _REPACK),
    "pack.bad.words": ("its words are damaged, so it deals blind", _REPACK),
    "pack.bad.renamed": ("it is the pack {1} under another name", _REPACK),
    "wiring.ok": ("{1}", ""),
    "wiring.ok.assumed": ("{1} (none is stored)", ""),
    "wiring.damaged": ("damaged, or of a newer version", _REWIRE),
    "wiring.other": ("the board has {1}; checked as {2}", _REWIRE),
    "panel.ok": ("at {0}", ""),
    "panel.unknown": ("on SPI, where none can answer. If it stays dark, check {0}", ""),
    "panel.low": (
        "{0} held low",
        "A short to GND, or the panel has no power. Unplug now, and check its GND and VCC.",
    ),
    "panel.swapped": (
        "it answers with SDA and SCL swapped",
        "Swap those two wires. They belong on {0}.",
    ),
    "panel.silent": (
        "none answers at 0x3C or 0x3D",
        "A loose wire: check VCC, GND, {0}. Seven-pin panels come set for SPI, and need a wiring"
        " such as handheld-spi. On I2C, some large ones need a diode bridged to answer.",
    ),
    "buttons.ok": ("none is stuck", ""),
    "buttons.stuck": (
        "stuck: {0}",
        "A cap is jammed, solder bridges the pin to GND, or a four-leg switch is turned 90°.",
    ),
    "buttons.joined": (
        "joined: {0}",
        "Solder bridges their pins, or their wires are in one column of the breadboard.",
    ),
    "button.ok": ("{0} works", ""),
    "button.other": ("{1} came in as {2}", "It is on that button's pin. Move its wire."),
    "button.silent": ("{0} does nothing", "A loose wire or a bad joint, on its pin or on GND."),
    "buzzer.ok": ("heard", ""),
    "buzzer.silent": ("not heard", "Check the wires from {0}, and that the buzzer is passive."),
    "usb.low": (
        "{0} is low with the cable in",
        "The gadget will sleep, and shut a computer out. " + _CLONE,
    ),
    "supply.ok": ("VSYS is {0} V", ""),
    "supply.ok.usb": (_ON_USB, ""),
    "supply.unknown": ("this wiring has no gauge", ""),
    "supply.unfed": ("no reading", "No divider feeds {0}. " + _CLONE),
    "supply.weak": (_ON_USB, "A thin cable or a weak hub, or a short on the board."),
    "supply.flat": ("VSYS is {0} V", "The cells are flat."),
    "space.ok": ("{0} KB", ""),
    "space.low": (
        "{0} KB",
        "Other files fill the flash, and saves may fail. Delete some with `mpremote`.",
    ),
    "crashes.ok": ("empty", ""),
    "crashes.some": ("\n{0}", _REPORT),
    "crashes.some.unplaced": (
        "\n{0}",
        _REPORT + " The board has no table for the frames in a file named smiltis-...",
    ),
}
REFUSALS = {
    **{
        name: cause for name, (_, cause) in FINDINGS.items() if name.startswith("micropython.unfit")
    },
    "failed": "The board failed with {0}. Run `smiltis doctor`.",
    "full": "The board's flash is full, so {0} is as it was. Delete other files from it with"
    " `mpremote`, and run this again.",
    "garbled": "{0} arrived damaged. Try another cable, and run this again.",
    "wiring.damaged": "The board's wiring is damaged, or of a newer version. Name it again with"
    " --wiring.",
    "no-language": "That would leave the gadget with no language.",
    "no-room": "The board has {1} KB free, and this needs {2} KB. There is room for {0}. Delete"
    " other files from it with `mpremote`, or choose fewer packs (--language, --pack).",
    "no-room-at-all": "The board has {0} KB free, and this needs {1} KB. Delete other files from"
    " it with `mpremote`.",
    "pack.unfit.unreadable": "{0}",
    "pack.unfit.words": "its words are damaged. Build it again.",
    "nothing-to-back-up": "The gadget has no saved game and no settings to back up.",
    "backup.foreign": "this zip file was not made by `smiltis backup`",
    "backup.newer": "this backup was made by a newer version of smiltis",
    "backup.damaged.file": "{0} in it is damaged",
    "backup.damaged.empty": "this backup holds no game, settings or words",
    "backup.damaged.zip": "this is no backup, or a damaged one: {0}",
}


def of_finding(finding: Finding) -> str:
    subject = finding.name.partition(".")[0]
    state, cause = FINDINGS[finding.name]
    line = f"{SUBJECTS.get(subject, subject)}: {state}"
    line = f"FAULT  {line}\n       {cause}" if finding.is_fault else f"ok     {line}"
    return printable(line.format(*finding.values))


def of_refusal(refusal: Refusal) -> str:
    return printable(REFUSALS[refusal.name].format(*refusal.values))


def printable(text: str) -> str:
    """A board's text must not steer the terminal."""
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)
