"""A gadget that is played key by key, and written down as it goes.

The browser runs this too, so it keeps to MicroPython's subset.
"""

from . import stored
from .board import probe
from .board.gadget import BUILT_IN_PACKS, Gadget
from .board.memory_disk import MemoryDisk
from .board.player import TAP_MS, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

_LONGEST_BACKLOG_MS = 1500
_SUMMING_UP = ("screen", "team", "mode", "points", "errors", "positions", "seconds", "winner")
_CARDS = ("cards", "chains", "hand")


class LiveGame:
    """It acts only through scenario commands, so its recording replays to the same end.

    Times are milliseconds since it was made. `record` gets each line of the scenario at once,
    so a terminal that is killed loses none.
    """

    def __init__(
        self,
        seed: int,
        settings: "Mapping[str, object] | None" = None,
        record: "Callable[[str], object]" = len,
        disk: MemoryDisk | None = None,
        packs: "Mapping[str, str]" = BUILT_IN_PACKS,
        switch_on: bool = True,
        wiring: "bytes | None" = None,
        needs: "Mapping[str, str] | None" = None,
        files: "Mapping[str, bytes] | None" = None,
    ) -> None:
        """Without `switch_on` nothing is played until `boot`.
        `needs` has the checksum of each pack that is the user's own, by its code.
        `files` are put in the flash, and in the recording."""
        self.gadget = Gadget(seed, disk, dict(packs), wiring)
        self._player = Player(self.gadget)
        self._record = record
        self._seed = seed
        record("format 2\n")
        for code, checksum in (needs or {}).items():
            record(f"needs {code} {checksum}\n")
        if not switch_on:
            return
        for key, value in [("seed", seed)] + list((settings or {}).items()):
            record(f"set {key} {value}\n")
        for path, data in stored.with_settings(
            self.gadget.wires.disk.files, settings or {}
        ).items():
            self._player.file(path, data.hex())
        self._put({path: data.hex() for path, data in (files or {}).items()})
        self.switch(0)

    @property
    def ms(self) -> int:
        """How far the recording has got."""
        return self._player.ms

    def boot(self, files: "Mapping[str, str]") -> None:
        """Switch on with these files, given in hexadecimal. Such a recording can stand alone, or
        follow another a second after its `power off`."""
        self._record(f"noise {self._seed}\n")
        self._put(files)
        self.switch(0)

    def run_until(self, ms: int) -> None:
        self.gadget.run_until(ms)

    def tap(self, button: str, ms: int) -> None:
        """Keys that come faster than fingers could are spread out, up to a limit."""
        if self._player.ms - ms < _LONGEST_BACKLOG_MS:
            self._wait_until(ms)
            self._record(f"tap {button}\n")
            self._player.press(button, TAP_MS)

    def touch(self, button: str, ms: int) -> None:
        """A finger's press, which need not wait for another's."""
        self._wait_until(ms)
        self._record(f"touch {button}\n")
        self._player.press(button, 0)

    def pick(self, name: str, ms: int) -> None:
        """A tap on the page's table view."""
        self._wait_until(ms)
        self._record(f"pick {name}\n")
        self._player.pick(name)

    def change_language(self, code: str, ms: int) -> None:
        self._wait_until(ms)
        self._record(f"language {code}\n")
        self._player.language(code)

    def hide_gauge(self) -> None:
        """As on a board that cannot read its supply."""
        self._record("battery 0\n")
        self._player.battery(0)

    def switch(self, ms: int) -> None:
        """Slide the power switch."""
        on = self.gadget.supervisor is None
        self._wait_until(ms)
        self._record(f"power {'on' if on else 'off'}\n")
        self._player.power(on)

    def facts(self) -> dict[str, str]:
        return probe.read(self.gadget.app)

    def finish(self, ms: int) -> None:
        """Let the last press be saved, and end the recording with what a replay must come to."""
        self._wait_until(max(ms, self._player.ms) + TAP_MS)
        for line in self.ending(self._player.ms):
            self._record(line)
        self.gadget.power_off()

    def ending(self, ms: int) -> "list[str]":
        """Run to this time, and give the lines that would end the recording there. The time is
        no earlier than the recording's, nor than any that has been run to."""
        self.run_until(ms)
        facts, gap = self.facts(), ms - self._player.ms
        checks = [f"expect {key} {facts[key]}\n" for key in _SUMMING_UP + _CARDS if key in facts]
        return [_wait(gap)] + checks if gap else checks

    def _put(self, files: "Mapping[str, str]") -> None:
        for path in sorted(files):
            self._record(f"file {path} {files[path]}\n")
            self._player.file(path, files[path])

    def _wait_until(self, ms: int) -> None:
        # The board may have run ahead, and an edge must not land in its past.
        ahead = self.gadget.now + 1 if self.gadget.wires.now else 0
        gap = max(ms, ahead) - self._player.ms
        if gap > 0:
            self._record(_wait(gap))
            self._player.wait(gap)


def _wait(ms: int) -> str:
    return f"wait {ms // 1000}.{ms % 1000:03d}\n"
