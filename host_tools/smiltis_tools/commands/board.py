"""The commands for a real Pico: `flash`, `image`, `doctor`, `backup` and `restore`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import Progress
from typer import Argument, Exit, Option, echo

from smiltis.rules.settings import Settings
from smiltis.saves.stored_file import is_whole
from smiltis.version import VERSION
from smiltis_sim.board.gadget import ALL_PACKS

from .. import wirings
from ..install import backups, flashing, stored
from ..install.board_packs import BoardPacks, among
from ..install.bundle import bundle
from ..install.doctor import examine
from ..install.fresh import fresh_files
from ..install.image import MODELS, check_room, gadget_image, is_gadget_image, read_stock
from ..install.link import BoardError, Link, connect
from ..install.room import BLOCK, SAVING_BLOCKS, blocks_needed, what_else_fits
from ..packs.origin import is_built_in
from ..wirings import Wiring
from .errors import give_up, plain_errors
from .outputs import check_free, write_whole
from .own_words import OwnWordsOption, for_gadget
from .pack_choice import chosen_packs
from .wiring import WiringOption, chosen_wiring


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
        chosen = chosen_packs(languages, packs)
        chosen_wiring(wiring)  # a fault in the file is found before the gadget is stopped
        with connect(port) as link, Progress(console=Console(stderr=True)) as bar:
            task = bar.add_task("Copying", visible=False)
            found = flashing.interpreter(link)

            wired = _wiring_on(link, wiring, found.board())
            wired, settings = _with_panel(wired, panel)
            language = stored.settings_in(backups.collect(link)).language if own_words else ""
            words, in_use = for_gadget(own_words, languages, packs, language)
            settings |= in_use

            def progress(done: int, total: int) -> None:
                bar.update(task, completed=done, total=total, visible=True)

            had = {} if languages else BoardPacks(link).updates()
            try:
                files = wired.files() | words | bundle(had | chosen, found.is_tight())
                changed = flashing.flash(link, files, settings, progress)
            except flashing.NoRoom:
                if not had:
                    raise
                # Latvian or English was left off it, and other languages have the room.
                own = {name: path for name, path in chosen.items() if ALL_PACKS.get(name) != path}
                files = wired.files() | words | bundle(had | own, found.is_tight())
                changed = flashing.flash(link, files, settings, progress)
            on_board, free = BoardPacks(link), link.free_bytes() // BLOCK - SAVING_BLOCKS
    for path in on_board.own:
        if is_built_in(files.get(path, b"")):
            echo(
                f"Note: your own {path} stays in place of the built-in one. To go back to that,"
                f" run `mpremote rm :{path}` and flash again."
            )
    if not found.is_pico() and wired.name in wirings.NAMES:
        echo(f"Note: {found.machine} is no board that Smiltis knows. Check the wiring's pins.")
    echo(
        f"Changed and verified {len(changed)} files." if changed else "The firmware is up to date."
    )
    echo(f"Wiring: {wired.summary()}.")
    echo(what_else_fits(on_board.paths, free))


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
        wired, settings = _with_panel(chosen_wiring(wiring, stock.board), panel)
        words, in_use = for_gadget(own_words, languages, packs, Settings().language)
        files = fresh_files(chosen, wired, settings | in_use, stock.board) | words
        check_room(stock, files)
        write_whole(output, gadget_image(stock, files).uf2())
    echo(f"Wiring: {wired.summary()}.")
    if warning := MODELS[stock.board].warning:
        echo(warning)
    echo(what_else_fits(among(files), stock.blocks - blocks_needed(files)))
    echo(
        f"Wrote {output}. Hold BOOTSEL, plug the {stock.board} in, and copy this to the new drive."
    )


def doctor(port: Port = None, wiring: WiringOption = None) -> None:
    """Check a gadget over USB. Exits 1 if it finds a fault."""
    echo(f"ok     smiltis: {VERSION} on this computer")
    with plain_errors():
        chosen_wiring(wiring)
        with connect(port) as link:
            given = chosen_wiring(wiring, flashing.interpreter(link).board()) if wiring else None
            findings = list(examine(link, given))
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
    with plain_errors():
        check_free(file)
        with connect(port) as link:
            found = backups.collect(link)
        files = {path: record for path, record in found.items() if is_whole(record)}
        for path in sorted(found.keys() - files.keys()):
            echo(f"Note: {path} is damaged on the gadget, and is left out.")
        if not files:
            give_up("The gadget has no saved game and no settings to back up.")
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
        with connect(port) as link:
            backups.restore(link, files)
            language = stored.settings_in(backups.collect(link)).language
            codes = BoardPacks(link).paths
    echo(f"Restored {', '.join(files)}")
    if language not in codes:
        echo(f"Note: the gadget has no pack for the language {language!r}. See `smiltis flash`.")


def _wiring_on(link: Link, named: str | None, board: str | None) -> Wiring:
    """The one named; else the one that the board has; else the usual one for such a board."""
    try:
        remembered = None if named else flashing.remembered_wiring(link)
    except ValueError:
        raise BoardError(
            "The board's wiring is damaged, or of a newer version. Name it again with --wiring."
        ) from None
    return remembered or chosen_wiring(named, board)


def _with_panel(wiring: Wiring, panel: Panel | None) -> tuple[Wiring, dict[str, object]]:
    """--panel changes the controller that a wiring names. If it names none, it is a setting."""
    if panel and wiring.pins.controller:
        return wiring.with_controller(panel.name), {}
    return wiring, {"panel": panel.name} if panel else {}
