"""The panel and the buzzer as the page needs them."""

from ..board.gadget import Gadget
from ..board.oled import Oled


class AnyPanel(Oled):
    """Its glass moves to where the settings' kind of panel has it. On a real gadget the wrong kind
    shifts the picture; here a stray press in the menu must not. To the firmware it stays the
    SSD1306 of a replay, so that its bus takes as long."""

    def __init__(self, gadget: Gadget) -> None:
        self._gadget = gadget
        super().__init__()
        self.columns += 4
        self.power_up()

    def visible(self) -> bytes:
        app = self._gadget.app
        self.margin = 2 if app and app.table.settings.panel == "SH1106" else 0
        return super().visible()


class Ear:
    """Listens at the buzzer's pin. The board's own list of tones lacks their loudness."""

    def __init__(self, gadget: Gadget) -> None:
        self._wires = gadget.wires
        self._note_tone = gadget.wires.note_tone
        gadget.wires.note_tone = self._listen  # type: ignore[method-assign]
        self._tone = (0, 0)
        self._heard: list[tuple[int, int, int]] = []

    def take(self) -> "list[tuple[int, int, int]]":
        """Each change since the last call: (millisecond, hertz, duty). 0 Hz is silence."""
        heard, self._heard = self._heard, []
        return heard

    def _listen(self) -> None:
        self._note_tone()
        tone = self._wires.pwm.get(self._wires.wiring.buzzer[0], (0, 0))[:2]
        if tone != self._tone:
            self._tone, now = tone, self._wires.now // 1000
            if self._heard and self._heard[-1] == (now, 0, 0):
                self._heard.pop()  # the silence of a save, which takes no time here
            self._heard.append((now,) + tone)
