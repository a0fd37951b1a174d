"""The tune of each event. A piezo is loudest near 4 kHz, so what must be heard is there."""

from ..device.buzzer import Buzzer
from ..rules import events

NO_PANEL = "no-panel"

# Each has a rank, and then its notes as (hertz, milliseconds). A tune is never cut short
# by one of a lower rank, so no frantic press can silence the end of a turn.
TUNES = {
    events.TICK: (0, ((4000, 25),)),
    events.CLICK: (1, ((2600, 8),)),
    events.COUNT: (1, ((3520, 60),)),
    events.START: (1, ((2637, 60), (3136, 60), (3951, 120))),
    events.POINT: (1, ((3136, 28), (4186, 40))),
    events.MISTAKE: (1, ((4186, 50), (3951, 60), (3729, 60), (3520, 60), (3136, 100))),
    events.REFUSED: (1, ((700, 30), (0, 30), (700, 30))),
    events.HURRY: (2, ((4000, 130), (0, 70), (4000, 130))),
    events.TIME_UP: (3, ((3800, 150), (4000, 150)) * 4),
    events.WIN: (3, ((2093, 130), (2637, 130), (3136, 130), (4186, 260), (3136, 130), (4186, 520))),
    NO_PANEL: (3, ((2000, 300), (0, 150)) * 3),
}


class Sounds:
    def __init__(self, buzzer: Buzzer) -> None:
        self._buzzer = buzzer
        self._rank = 0

    def play(self, event: str, volume: int, now: int) -> None:
        rank, notes = TUNES[event]
        if volume and (self._buzzer.due is None or rank >= self._rank):
            self._rank = rank
            self._buzzer.play(notes, volume, now)
