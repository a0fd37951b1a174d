"""The gadget from one power-on to the next, on the page's clock."""

import binascii

from smiltis import paths
from smiltis.app.loop import App
from smiltis.app.press_filter import SLOW_MS
from smiltis.rules.buttons import MENU
from smiltis.rules.game import WON

from .. import stored
from ..board.firmware import PACKS_FOLDER
from ..board.gadget import ALL_PACKS, Gadget
from ..board.player import DOWN_MS
from ..live import LiveGame
from .parts import AnyPanel, Ear

_MOST_TRIES = 5
_FRAME_MS = 10  # between looks at a firmware that is awake, as it is while the buzzer sounds
_SETTLE_MS = 150  # a press has been acted on and saved by then
_REST_MS = 1000  # all that counts of a time in the dark or out of sight
_FROZEN_MS = 5000  # a timer this late means that the computer slept


class Run:
    """Each call says how many milliseconds have passed since the last.

    It is driven only by scenario commands, so its recording replays to the same end.
    """

    def __init__(self, seed: int, files: "dict[str, str]", needs: "dict[str, str]") -> None:
        """`files` are the flash's, in hexadecimal. `needs` has an own pack's checksum by code."""
        self._lines: list[str] = []
        packs = dict(ALL_PACKS)
        for code in needs:
            packs[f"{code}.pack"] = f"{PACKS_FOLDER}/{code}.pack"
        record = self._lines.append
        self._game = LiveGame(seed, record=record, packs=packs, switch_on=False, needs=needs)
        self._lines.append(f"packs {' '.join(name.split('.')[0] for name in packs)}\n")
        self.gadget = self._game.gadget
        self._panel = self.gadget.wires.i2c.oled = AnyPanel(self.gadget)
        self._ear = Ear(self.gadget)
        files = dict(files)
        log = files.pop(paths.CRASH_LOG, None)
        self._game.hide_gauge()
        self._game.boot(files)
        if log:  # it stays out of the recording, where it would count as a crash of the replay
            disk = self.gadget.wires.disk
            disk.folders.add(paths.CRASH_LOG.rsplit("/", 1)[0])
            disk.files.setdefault(paths.CRASH_LOG, binascii.unhexlify(log))
        self._ms = self._game.ms
        self._wait: int | None = 0
        self._hidden = False
        self._writes = -1

    def advance(self, elapsed: int) -> None:
        if self._wait is None:
            self._ms += min(elapsed, _REST_MS)
        elif elapsed > self._wait + _FROZEN_MS:
            self.pause()
        else:
            self._ms += elapsed

    def touch(self, button: str) -> None:
        self._game.touch(button, self._ms)

    def pick(self, name: str) -> None:
        self._game.pick(name, self._ms)

    def language(self, code: str) -> None:
        self._game.change_language(code, self._ms)
        self._settle()

    def pause(self) -> None:
        """Stop the sand as a player would, and let every press be saved."""
        under_menu = bool(self.gadget.app and self.gadget.app.ui.overlays)
        for _ in range(_MOST_TRIES):  # a press is ignored for a while after the last of `menu`
            screen = self._settle()
            # A menu has opened if time was up just before the press.
            if under_menu or screen not in ("countdown", "turn", "menu"):
                return
            self.touch(MENU)
            if self._settle() == screen:
                self._ms += SLOW_MS

    def hide(self, hidden: bool) -> None:
        self._hidden = hidden
        if hidden:
            self.pause()

    def report(self) -> dict:
        """Run up to now, and say how things stand. `files` is given only after a change."""
        ms = max(self._ms, self._game.ms)
        ending = self._game.ending(ms)
        app, disk = self.gadget.app, self.gadget.wires.disk
        game = app.table.game if app else None
        dark = bool(app) and not self._panel.on
        self._wait = self._next_look(ms, dark)
        lines, changed = "".join(self._lines), disk.writes != self._writes
        self._lines.clear()
        self._writes = disk.writes
        return {
            "ms": ms,
            "wait": self._wait,
            "glass": _digits(self.gadget.glass()),
            "contrast": self._panel.contrast,
            "dark": dark,
            "repeats": bool(app and app.ui.screen.repeats),
            "tones": self._ear.take(),
            "screen": app.ui.screen.name if app else "off",
            "playing": bool(game and game.phase != WON),
            "language": app.table.pack.code if app else None,
            "chosen": app.table.settings.language if app else None,
            "view": _view(app) if app else None,
            "lines": lines,
            "ending": "".join(ending),
            "files": _files(self.gadget) if changed else None,
            "crashes": _crashes(self.gadget),
        }

    def _settle(self) -> str:
        self._ms = max(self._ms, self._game.ms) + _SETTLE_MS
        self._game.run_until(self._ms)
        return self._game.facts()["screen"]

    def _next_look(self, ms: int, dark: bool) -> "int | None":
        """None if nothing will happen until the page has news."""
        wake_at = self.gadget.wires.wake_at
        if self._hidden:
            return None
        if wake_at is None or ms <= self._game.ms + DOWN_MS:
            return _FRAME_MS
        return None if dark else max(1, wake_at // 1000 - self._ms)


def with_settings(files: "dict[str, str]", changes: "dict[str, object]") -> "dict[str, str]":
    """The flash as it would be had the menu made these changes."""
    changed = stored.with_settings(_as_bytes(files), changes)
    return files | {path: _digits(data) for path, data in changed.items()}


def packs_for(files: "dict[str, str]") -> "list[str]":
    """The codes of the packs that a gadget with this flash opens, its own language's first."""
    language, game = stored.settings_in(_as_bytes(files)).language, stored.game_in(_as_bytes(files))
    return [language] + ([game.deck.language] if game and not game.between_turns else [])


def _view(app: App) -> dict:
    """The screen's description, and what the page needs to offer own words on it."""
    table = app.table
    return app.ui.describe() | {
        "depth": len(app.ui.overlays),
        "own_words": table.own_list.count_in(table.pack) if table.settings.own_words else 0,
        "is_blind": not table.settings.fair,
    }


def _as_bytes(files: "dict[str, str]") -> "dict[str, bytes]":
    return {path: binascii.unhexlify(digits) for path, digits in files.items()}


def _files(gadget: Gadget) -> "dict[str, str]":
    return {path: _digits(data) for path, data in gadget.wires.disk.files.items()}


def _crashes(gadget: Gadget) -> str:
    """The log, in hexadecimal too: it may have been cut in mid-letter."""
    return _digits(gadget.wires.disk.files.get(paths.CRASH_LOG, b""))


def _digits(data: bytes) -> str:
    return binascii.hexlify(data).decode()
