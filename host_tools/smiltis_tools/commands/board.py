"""The commands for a real Pico: `flash`, `image`, `doctor`, `backup` and `restore`."""

from enum import StrEnum
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import Progress
from typer import Argument, Exit, Option, echo

from smiltis_sim.board.gadget import BUILT_IN_PACKS

from ..install import backups, flashing, stored
from ..install.bundle import bundle
from ..install.doctor import examine
from ..install.image import gadget_image, read_stock
from ..install.link import connect
from .errors import give_up, plain_errors
from .shelf import chosen_packs


class Panel(StrEnum):
    SSD1306 = "ssd1306"
    SH1106 = "sh1106"
    SSD1309 = "ssd1309"


class Board(StrEnum):
    PICO = "pico"
    PICO2 = "pico2"


Port = Annotated[
    str | None, Option("--port", metavar="PORT", help="By default the one Pico on USB.")
]
PanelKind = Annotated[Panel | None, Option(case_sensitive=False, help="A new gadget has ssd1306.")]
Languages = Annotated[
    list[str] | None,
    Option("--language", metavar="CODE", help="Only this built-in pack. Repeatable."),
]
Packs = Annotated[
    list[Path] | None, Option("--pack", metavar="FILE", help="A pack of your own too. Repeatable.")
]


def flash(
    port: Port = None, panel: PanelKind = None, languages: Languages = None, packs: Packs = None
) -> None:
    """Install or update the firmware on a Pico that has MicroPython. Saves and settings stay."""
    with plain_errors():
        chosen = chosen_packs(languages, packs)
        files = bundle(chosen)
        with connect(port) as link, Progress(console=Console(stderr=True)) as bar:
            task = bar.add_task("Copying", visible=False)
            found = flashing.interpreter(link)
            changed = flashing.flash(
                link,
                files,
                _settings(panel, chosen),
                lambda done, total: bar.update(task, completed=done, total=total, visible=True),
            )
    if not found.is_pico():
        echo(f"Note: the pins are laid out for a Pico or a Pico 2, and this is {found.machine}.")
    echo(
        f"Changed and verified {len(changed)} files." if changed else "The firmware is up to date."
    )


def image(
    micropython: Annotated[Path, Option(metavar="STOCK.uf2", help="MicroPython's own image.")],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="By default smiltis-BOARD.uf2.")
    ] = None,
    board: Annotated[Board | None, Option(help="Refuse an image for the other one.")] = None,
    panel: PanelKind = None,
    languages: Languages = None,
    packs: Packs = None,
) -> None:
    """Write one UF2 file to drag onto a Pico. It replaces everything there, saves too."""
    with plain_errors():
        stock, chosen = read_stock(micropython, board), chosen_packs(languages, packs)
        output = output or Path(f"smiltis-{stock.board}.uf2")
        if output.resolve() == micropython.resolve():
            give_up(f"{output}: that would overwrite the stock image. Choose another --output.")
        files = bundle(chosen) | stored.with_settings({}, _settings(panel, chosen))
        output.write_bytes(gadget_image(stock, files).uf2())
    echo(
        f"Wrote {output}. Hold BOOTSEL, plug the {stock.board} in, and copy this to the new drive."
    )


def doctor(port: Port = None) -> None:
    """Check a gadget over USB. Exits 1 if it finds a fault."""
    echo(f"ok     smiltis: {version('smiltis')} on this computer")
    with plain_errors(), connect(port) as link:
        findings = list(examine(link, bundle(BUILT_IN_PACKS)))
    for subject, state, cause in findings:
        state = "".join(c if c.isprintable() or c == "\n" else "?" for c in state)
        echo(
            f"FAULT  {subject}: {state}\n       {cause}" if cause else f"ok     {subject}: {state}"
        )
    raise Exit(int(any(finding.cause for finding in findings)))


def backup(
    file: Annotated[Path, Argument(metavar="FILE")] = Path("smiltis-backup.zip"), port: Port = None
) -> None:
    """Copy the saved game and the settings into a new file."""
    if file.exists():
        give_up(f"{file} exists already. Name another file.")
    with plain_errors():
        with connect(port) as link:
            files = backups.collect(link)
        if not files:
            give_up("The gadget has no saved game and no settings yet.")
        file.write_bytes(backups.archive(files))
    echo(f"Wrote {file}: {', '.join(files)}")


def restore(
    file: Annotated[Path, Argument(metavar="FILE")] = Path("smiltis-backup.zip"), port: Port = None
) -> None:
    """Put a backup's game and settings on a gadget. What they replace stays on it, as *.old."""
    with plain_errors():
        files = backups.read_archive(file)
        with connect(port) as link:
            before = backups.collect(link)
            for path, data in files.items():
                if before.get(path, data) != data:
                    link.write(path + ".old", before[path])
                link.write(path, data)
    echo(f"Restored {', '.join(files)}")


def _settings(panel: Panel | None, packs: dict[str, str]) -> dict[str, str]:
    """Without the default language, the gadget would say before every turn that it lacks it."""
    settings = {"panel": panel.name} if panel else {}
    if "lv.pack" not in packs:
        settings["language"] = next(iter(packs)).removesuffix(".pack")
    return settings
