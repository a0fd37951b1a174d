"""Carries out a scenario's commands on a gadget."""

import binascii

from smiltis import paths
from smiltis.device import files
from smiltis.rules.deck import Deck
from smiltis.rules.game import Game
from smiltis.saves import saved_game
from smiltis.saves.stored_file import wrap
from smiltis.table import pack_files

from .. import stored
from .gadget import Gadget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PRESS_MS, TAP_MS, DOWN_MS = 600, 100, 50
_LOOK_AHEAD_MS = 1000  # edges are queued this far ahead, so a busy firmware cannot delay them
_FRAME_MS = 100


class Player:
    """Each public method but `finish` is a command. Its clock is the scenario's own."""

    def __init__(
        self, gadget: Gadget, on_frame: "Callable[[int, bytes], None] | None" = None
    ) -> None:
        self.gadget = gadget
        self.ms = 0
        self._on_frame = on_frame
        self._filmed_ms = 0
        self._frame = b""

    def packs(self, codes: "list[str]") -> None:
        """The gadget has these languages and no others."""
        self._run(self.ms)
        self.gadget.give_packs(codes, only=True)

    def language(self, code: str) -> None:
        self._run(self.ms)
        self.gadget.change_setting("language", code)

    def store(self, values: dict) -> None:
        """Put settings in the gadget's flash, as if the menu had."""
        self._open_flash()
        for path, data in stored.with_settings({}, values).items():
            files.write(path, data)

    def start(self, values: dict, cards: list, seed: int) -> None:
        """Save a new game to flash and boot into it. `cards` are (letter, picture bit)."""
        self.store(values)
        settings = stored.settings_in(stored.with_settings({}, values))
        pack = pack_files.open_pack(settings.language)
        alphabet = pack.alphabet
        if cards:
            alphabet = "".join(sorted({letter for letter, _ in cards}))
        stack = bytes([list(alphabet).index(letter) | picture for letter, picture in cards])
        deck = Deck(pack.code, alphabet, stack or pack.cards, seed, bool(cards))
        body = saved_game.encode(Game(settings, deck))
        files.write(paths.GAME, wrap(saved_game.VERSION, body))
        self.power(True)

    def file(self, path: str, digits: str) -> None:
        """Put a file in the gadget's flash. Its bytes are given in hexadecimal."""
        self._open_flash()
        files.write(path, binascii.unhexlify(digits))

    def noise(self, seed: int) -> None:
        """The chip's random source goes on as that of a new gadget with this seed."""
        self._run(self.ms)
        self.gadget.wires.seed_noise(seed)

    def press(self, button: str, length_ms: int = PRESS_MS) -> None:
        self._run(self.ms - _LOOK_AHEAD_MS)
        self.gadget.move_button(button, True, self.ms)
        self.gadget.move_button(button, False, self.ms + DOWN_MS)
        self.ms += length_ms

    def pick(self, name: str) -> None:
        self._run(self.ms)
        self.gadget.pick(name)

    def hold(self, button: str, down: bool) -> None:
        self.gadget.move_button(button, down, self.ms)
        self.ms += TAP_MS

    def wait(self, ms: int) -> None:
        self.ms += ms

    def power(self, on: bool) -> None:
        self._run(self.ms)
        if not on:
            self.gadget.power_off()
        elif not self.gadget.is_on:
            self.gadget.power_on()
            self.ms = self.gadget.now + 1

    def battery(self, millivolts: int) -> None:
        self._run(self.ms)
        self.gadget.wires.vsys_mv = millivolts

    def usb(self, plugged: bool) -> None:
        self._run(self.ms)
        self.gadget.connect()
        self.gadget.wires.usb = plugged

    def look(self) -> "tuple[dict[str, str], bytes]":
        """The firmware's state and the panel's picture."""
        self._run(self.ms)
        return self.gadget.look()

    def finish(self) -> "list[str]":
        """Run to the end. Returns whatever the firmware did wrong on the way."""
        self._run(self.ms)
        self._film(self.ms)
        return self.gadget.faults()

    def _open_flash(self) -> None:
        self.power(False)
        self.gadget.connect()
        self.gadget.wires.disk.mount(self.gadget.wires)

    def _run(self, ms: int) -> None:
        while self._on_frame and self._filmed_ms + _FRAME_MS <= ms:
            self._filmed_ms += _FRAME_MS
            self.gadget.run_until(self._filmed_ms)
            self._film(self._filmed_ms)
        self.gadget.run_until(ms)

    def _film(self, ms: int) -> None:
        frame = self.gadget.glass()
        if self._on_frame and frame != self._frame:
            self._frame = frame
            self._on_frame(ms, frame)
