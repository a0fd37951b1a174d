"""The commands for a real Pico: `flash`, `image`, `doctor`, `backup` and `restore`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import Progress
from typer import Argument, Exit, Option, confirm, echo

from smiltis import paths
from smiltis.rules.settings import Settings
from smiltis.version import VERSION
from smiltis_sim.board.gadget import ALL_PACKS

from .. import wirings
from ..install import backups
from ..install.fresh import fresh_files
from ..install.image import MODELS, check_room, gadget_image, is_gadget_image, read_stock
from ..install.link import connect, finish
from ..install.room import what_else_fits
from ..install.wording import of_finding, printable
from ..upkeep import user_files
from ..upkeep.board import codes_among, pack_path
from ..upkeep.doctor import examine
from ..upkeep.finding import Finding
from ..upkeep.room import BLOCK, SAVING_BLOCKS, blocks_needed
from ..upkeep.update import Wishes, update, words_settings
from .errors import plain_errors
from .outputs import check_free, write_whole
from .own_words import OwnWordsOption, for_gadget
from .pack_choice import chosen_packs
from .wiring import WiringOption, chosen_wiring

_PATIENCE_MS = 10_000  # for a press


class Panel(StrEnum):
    SSD1306 = "ssd1306"
    SH1106 = "sh1106"
    SSD1309 = "ssd1309"


class Board(StrEnum):
    PICO = "pico"
    PICO2 = "pico2"
    PICO_W = "pico-w"
    PICO2_W = "pico2-w"
    ZERO = "zero"
    MACROPAD = "macropad"


Port = Annotated[
    str | None, Option("--port", metavar="PORT", help="By default the one Pico on USB.")
]
PanelKind = Annotated[
    Panel | None, Option(case_sensitive=False, help="The panel's controller, if not the wiring's.")
]
Languages = Annotated[
    list[str] | None,
    Option(
        "--language", metavar="CODE", help="A built-in language, in place of lv and en. Repeatable."
    ),
]
Packs = Annotated[
    list[Path] | None, Option("--pack", metavar="FILE", help="A pack of your own too. Repeatable.")
]


def flash(
    port: Port = None,
    panel: PanelKind = None,
    languages: Languages = None,
    packs: Packs = None,
    wiring: WiringOption = None,
    own_words: OwnWordsOption = None,
) -> None:
    """Install or update the firmware on a Pico that has MicroPython.

    Saves, settings and the wiring stay.
    """
    with plain_errors():
        wishes, chosen = Wishes(), chosen_packs(languages, packs)
        own = {name: Path(path) for name, path in chosen.items() if ALL_PACKS.get(name) != path}
        wishes.packs = [(Path(name).stem, path.read_bytes()) for name, path in own.items()]
        wishes.languages = [code.lower() for code in languages] if languages else None
        wishes.panel = panel.name if panel else None
        chosen_wiring(wiring)  # a fault in the file is found before the gadget is stopped
        with connect(port) as board, Progress(console=Console(stderr=True)) as bar:
            task = bar.add_task("Copying", visible=False)
            wishes.wiring = chosen_wiring(wiring, board.model) if wiring else None
            wishes.words = for_gadget(own_words, languages, packs, board.language)

            def progress(done: int, total: int) -> None:
                bar.update(task, completed=done, total=total, visible=True)

            outcome = finish(update(board, wishes, progress))
            free = finish(board.link.ask("free_bytes")) // BLOCK - SAVING_BLOCKS
    for path in map(pack_path, outcome.shadowed):
        echo(
            f"Note: your own {path} stays in place of the built-in one. To go back to that,"
            f" run `mpremote rm :{path}` and flash again."
        )
    if not board.model and outcome.wiring.name in wirings.NAMES:
        _say(f"Note: {board.machine} is no board that Smiltis knows. Check the wiring's pins.")
    count = len(outcome.changed)
    echo(f"Changed and verified {count} files." if count else "The firmware is up to date.")
    _say(f"Wiring: {outcome.wiring.summary()}.")
    _say(what_else_fits(board.codes, free))


def image(
    micropython: Annotated[Path, Option(metavar="STOCK.uf2", help="MicroPython's own image.")],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="By default smiltis-BOARD.uf2.")
    ] = None,
    board: Annotated[Board | None, Option(help="Refuse an image for any other.")] = None,
    panel: PanelKind = None,
    languages: Languages = None,
    packs: Packs = None,
    wiring: WiringOption = None,
    own_words: OwnWordsOption = None,
) -> None:
    """Write one UF2 file to drag onto a Pico. It replaces everything there, saves too."""
    with plain_errors():
        stock, chosen = read_stock(micropython, board), chosen_packs(languages, packs)
        output = output or Path(f"smiltis-{stock.board}.uf2")
        check_free(output, "an earlier image of Smiltis", is_gadget_image)
        wired = chosen_wiring(wiring, stock.board)
        wired, settings = wired.with_panel(panel.name if panel else None)
        words = for_gadget(own_words, languages, packs, Settings().language)
        settings |= words_settings(words[0]) if words else {}
        files = fresh_files(chosen, wired, settings, stock.board)
        files |= {paths.OWN_WORDS: words[1]} if words else {}
        check_room(stock, files)
        write_whole(output, gadget_image(stock, files).uf2())
    _say(f"Wiring: {wired.summary()}.")
    if warning := MODELS[stock.board].warning:
        echo(warning)
    echo(what_else_fits(codes_among(files), stock.blocks - blocks_needed(files)))
    echo(
        f"Wrote {output}. Hold BOOTSEL, plug the {stock.board} in, and copy this to the new drive."
    )


class _Maker:
    """At the terminal."""

    def __init__(self) -> None:
        self.faults = 0

    async def waits(self, button: str, ms: int) -> bool:
        if not ms:
            echo(f"Press {button}.")
        return ms < _PATIENCE_MS

    async def hears(self) -> bool:
        return confirm("Did it beep?", default=None)

    async def tell(self, finding: Finding) -> None:
        self.faults += finding.is_fault
        echo(of_finding(finding))


def doctor(
    port: Port = None,
    wiring: WiringOption = None,
    buttons: Annotated[
        bool, Option("--buttons", help="Then try each button and the buzzer with you.")
    ] = False,
) -> None:
    """Check a gadget over USB. Exits 1 if it finds a fault."""
    echo(f"ok     smiltis: {VERSION} on this computer")
    maker = _Maker()
    with plain_errors():
        chosen_wiring(wiring)
        with connect(port) as board:
            named = chosen_wiring(wiring, board.model) if wiring else None
            findings, parts = finish(examine(board, named))
            for finding in findings:
                finish(maker.tell(finding))
            if parts and buttons:
                finish(parts.try_with(maker))
            elif parts:
                echo("To find a button that is dead or on another's pin, add --buttons.")
    raise Exit(int(maker.faults > 0))


def backup(
    file: Annotated[Path, Argument(metavar="FILE")] = Path("smiltis-backup.zip"), port: Port = None
) -> None:
    """Copy the saved game and the settings into a new file."""
    with plain_errors():
        check_free(file)
        with connect(port) as board:
            files, damaged = finish(user_files.back_up(board.link))
        for path in damaged:
            echo(f"Note: {path} is damaged on the gadget, and is left out.")
        write_whole(file, backups.archive(files))
    echo(f"Wrote {file}: {', '.join(files)}")


def restore(
    file: Annotated[Path, Argument(metavar="FILE")] = Path("smiltis-backup.zip"), port: Port = None
) -> None:
    """Put a backup's game and settings on a gadget, which keeps its kind of panel.

    What they replace stays on it, as *.old.
    """
    with plain_errors():
        files = backups.read_archive(file)
        with connect(port) as board:
            language = finish(user_files.restore(board.link, files))
    echo(f"Restored {', '.join(files)}")
    if language not in board.codes:
        echo(f"Note: the gadget has no pack for the language {language!r}. See `smiltis flash`.")


def _say(text: str) -> None:
    """For a line with a board's or a file's own text in it."""
    echo(printable(text))
