"""`smiltis play`."""

import secrets
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Option

from smiltis.rules.settings import Settings
from smiltis_sim import terminal
from smiltis_sim.demo import demo
from smiltis_sim.folder_disk import FolderDisk
from smiltis_sim.live import LiveGame
from smiltis_sim.replay import read_pack, words_checksum

from .errors import give_up, plain_errors
from .outputs import check_free
from .own_words import OwnWordsOption, own_words_files
from .pack_choice import PackOption, choose_language, chosen_packs, packs_with
from .wiring import WiringOption, chosen_wiring


def play(
    record: Annotated[
        Path | None, Option(metavar="FILE", help="Write the game down, as a new scenario.")
    ] = None,
    language: Annotated[
        str | None, Option(metavar="CODE", help="Start in this language, not in Latvian.")
    ] = None,
    seed: Annotated[int | None, Option(help="The same seed deals the same cards.")] = None,
    storage: Annotated[
        Path | None, Option(metavar="FOLDER", help="Keep the game and the settings here.")
    ] = None,
    pack: PackOption = None,
    wiring: WiringOption = None,
    own_words: OwnWordsOption = None,
) -> None:
    """Play in the terminal. With no terminal, a short game plays itself."""
    at_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    if storage and record:
        give_up("A recording starts from blank storage, so leave out --storage.")
    with plain_errors(), ExitStack() as stack:
        code = choose_language(language, pack).code if language or pack else None
        packs = packs_with(pack)
        if code and f"{code}.pack" not in packs:
            packs |= chosen_packs([code], None)
        wired = chosen_wiring(wiring)
        files = own_words_files(own_words, choose_language(language, pack))
        settings: dict[str, object] = {"language": code} if code else {}
        if files and storage:  # it may have them off, or be in another language
            settings = {"language": code or Settings().language, "own_words": True}
        if record:
            check_free(record)
        file = stack.enter_context(record.open("w", 1, "utf-8")) if record else None
        if file and wiring:
            file.write(f"# The wiring was {wired.summary()}. Replay it with the same --wiring.\n")
        disk = FolderDisk(storage) if storage and at_terminal else None  # a demo must not save
        game = LiveGame(
            secrets.randbelow(10**9) if seed is None else seed,
            settings,
            file.write if file else len,
            disk,
            packs,
            wiring=wired.encoded,
            needs={read_pack(pack).code: words_checksum(pack)} if pack else None,
            files=files,
        )
        if at_terminal:
            terminal.play(game)
        else:
            print("No terminal here, so this game plays itself.\n")
            for screen in demo(game):
                print(screen)
