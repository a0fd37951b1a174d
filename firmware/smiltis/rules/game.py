"""A whole game: the race with its turns and their sand, and what each button does where."""

from collections import namedtuple

from . import events
from .buttons import BONUS, DEAL, ERROR, LEFT, MENU, OK, RIGHT, STEP, UNDO
from .deck import Deck
from .events import Refusal
from .history import History
from .modes import MODES
from .race import MIXED, Race, time_and_level
from .settings import Settings
from .turn import PASSWORDS, SANDGLASS, Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

READY = "ready"
COUNTDOWN = "countdown"
TURN = "turn"
PAUSED = "paused"
LAST_WORD = "last-word"
SUMMARY = "summary"
WON = "won"

TURNS = tuple([mode.turn for mode in MODES])
COUNTDOWN_MS = 3000
BELL_MS = 500  # after time is up, `error` and `deal` were meant for the turn
SLAPS_MS = 1500  # after a turn has moved on to its summary or from it, slaps are ignored
HURRY_SECONDS = 10
LONG_AGO = -60_000

# What `undo` takes back in a turn.
_ACTIONS = {
    OK: "point",
    ERROR: "error",
    DEAL: "deal",
    LEFT: "marker",
    RIGHT: "marker",
    BONUS: "bonus",
}
_MOVE, _CHANGE = "move", "change"

Result = namedtuple("Result", ("mode", "points", "errors", "move"))


class Game(Race):
    def __init__(self, settings: Settings, deck: Deck) -> None:
        super().__init__(settings)
        self.deck = deck
        self.phase = READY
        self.choice = PASSWORDS  # the mode picked for the printed board
        self.turn = Turn()  # an empty one between turns
        self.last_turn = Result(SANDGLASS, 0, 0, 0)  # the last that was confirmed
        self.sand_ms = 0
        self.full_ms = 0
        self.countdown_ms = 0
        self.now = 0  # as `pass_time` was last told
        self.time_up_at = LONG_AGO  # when the sand last ran out
        self.moved_on_at = LONG_AGO  # when the last word was answered or a summary confirmed
        self._history = History()
        self._before_menu: tuple | None = None  # the race, once this visit to the menu changes it

    @property
    def between_turns(self) -> bool:
        return self.phase in (READY, COUNTDOWN, WON)

    @property
    def under_way(self) -> bool:
        """Whether ending the game now would lose any play."""
        has_begun = self.called_last or any([team.turns or team.position for team in self.teams])
        return self.phase != WON and (has_begun or not self.between_turns)

    @property
    def mode(self) -> int:
        if not self.between_turns:
            return self.turn.mode
        if self.printed:
            return self.choice
        return int(self.pattern[self.teams[self.team].position % len(self.pattern)])

    @property
    def explainer(self) -> int:
        """Counted from 1; 0 in a mode that has none."""
        if not TURNS[self.mode].has_explainer:
            return 0
        return self.next_explainer() if self.between_turns else self.explaining

    @property
    def seconds(self) -> int:
        """The time left, rounded up; before a turn, the time that it will have."""
        if self.phase in (READY, COUNTDOWN):
            return self.settings.turn_seconds(self.team)
        return (self.sand_ms + 999) // 1000

    @property
    def destination(self) -> int:
        """The space that the turn would bring its team to. In a last round, those past the finish
        count."""
        reach = max(0, self.teams[self.team].position + self.turn.move)
        return reach if self.finishes_round else min(self.length, reach)

    @property
    def ignores_slaps(self) -> bool:
        return self.now - self.moved_on_at < SLAPS_MS

    def undoable(self) -> "str | None":
        """What `undo` would take back, such as "point"."""
        action = self._history.latest_action()
        return action if self.between_turns or (self.turn.steps and action != _CHANGE) else None

    def pass_time(self, ms: int, now: int = 0) -> "str | None":
        """Let the sand run for the `ms` up to `now`. Returns an event if there is one to sound."""
        self.now = now
        if self.phase == COUNTDOWN:
            return self._count_down(ms)
        if self.phase != TURN:
            return None
        if self.sand_ms - ms > HURRY_SECONDS * 1000:
            self.sand_ms -= ms
            return None
        before, over = self.seconds, ms - self.sand_ms
        self.sand_ms = max(0, -over)
        if not self.sand_ms:
            self.time_up_at = now - over
            self.phase = LAST_WORD
            return events.TIME_UP
        after = self.seconds
        if after == before:
            return None
        return events.HURRY if before > HURRY_SECONDS else events.TICK

    def press(self, button: str) -> str:
        """Act on a press and return its event, or raise `Refusal` and change nothing."""
        phase = self.phase
        if phase == COUNTDOWN:
            return self._press_countdown(button)
        if button == UNDO:
            return self._undo()
        if button == MENU and phase in (TURN, PAUSED):
            self.phase = TURN if phase == PAUSED else PAUSED
            self.note_level()
            return events.CLICK
        if phase == PAUSED and button != ERROR:
            raise Refusal("no.paused")
        if phase == READY:
            return self._press_ready(button)
        if phase == WON or button == MENU:
            raise Refusal("no.use")
        if phase == SUMMARY and button != BONUS:
            return self._step(_MOVE if button == OK else "correction", self._press_summary, button)
        at_the_bell = button == ERROR and self.now - self.time_up_at < BELL_MS
        if phase == LAST_WORD and button in (OK, ERROR, DEAL) and not at_the_bell:
            return self._step("answer", self._answer, button)
        return self._step(_ACTIONS[button], self._press_turn, button)

    def strike(self, number: int) -> None:
        """Take away a guessed word of the turn, as a mistake."""
        self._step("strike", self.turn.strike, number)

    def move_marker(self, place: int) -> None:
        if place != self.turn.marker:
            self._step(_ACTIONS[LEFT], self.turn.move_marker, place)

    def interrupt(self) -> None:
        """Stop whatever runs by itself."""
        if self.phase in (COUNTDOWN, TURN):
            self.press(MENU)

    def note_level(self) -> None:
        """Before play goes on in a turn, whose level the menu may have changed."""
        if self.turn_on[1:] != time_and_level(self.settings, self.team)[1:]:
            self.turn_on = MIXED

    def prepare(self) -> None:
        """Use a quiet moment to make the next press quicker. It changes no outcome."""
        if self.phase == TURN:
            self.turn.prepare(self.deck)

    def restart_turn(self) -> None:
        """Go back to `ready`. The cards that the team has seen are set aside."""
        self._history.drop(self.turn.steps)
        self._clear_table()
        self.await_turn()

    def await_turn(self) -> None:
        """Go to `ready` with a team that plays, or to `won`."""
        if self.sits_out(self.team) and not self.is_over:
            self.pass_on()
        self.phase = WON if self.is_over else READY

    def begin_change(self) -> "Any":
        """Before the menu changes the race. Returns the race as this visit found it."""
        if self._before_menu is None:
            self._before_menu = self.snapshot()
            self._history.add_change(_CHANGE, self._before_menu, self.turn.steps)
        return self._before_menu

    def end_change(self) -> None:
        before = self.begin_change()
        if self.is_set_as(before):
            self.restore(before)
            self._history.remove_change(before)
            self._before_menu = None
        if self.phase == READY:
            self.await_turn()

    def leave_menu(self) -> None:
        self._before_menu = None

    def _step(self, action: str, act: "Callable[[Any], Any]", argument: object) -> "Any":
        """Do something that `undo` can take back."""
        phase, turn = self.phase, self.turn
        step = self._history.step_back_to(self, action, action is _MOVE)
        event = act(argument)
        if self.phase != phase:
            self.moved_on_at = self.now
        self._history.add(step)
        if action is _MOVE:  # `undo` can reach no further than this turn's start any more
            self._history.keep(turn.steps + 1)
        else:
            turn.steps += 1
        return event

    def _undo(self) -> str:
        action, phase = self.undoable(), self.phase
        if not action:
            raise Refusal("no.undo")
        self._history.go_back(self)
        if action == _CHANGE:
            self.await_turn()
        elif self.phase in (TURN, PAUSED):  # neither the pause nor the time is taken back
            self.phase = phase if self.sand_ms else LAST_WORD
        return events.CLICK

    def _press_ready(self, button: str) -> str:
        if button in STEP and self.printed:
            self.choice = (self.choice + STEP[button]) % len(TURNS)
            return events.CLICK
        if button != OK:
            raise Refusal("no.turn")
        if len(self.deck) < TURNS[self.mode].opening:
            raise Refusal("no.deck")
        self.phase, self.countdown_ms = COUNTDOWN, COUNTDOWN_MS
        return events.COUNT

    def _press_countdown(self, button: str) -> str:
        if button not in (UNDO, MENU):
            raise Refusal("no.countdown")
        self.phase, self.countdown_ms = READY, 0
        return events.CLICK

    def _count_down(self, ms: int) -> "str | None":
        before, left = self.countdown_ms, self.countdown_ms - ms
        self.countdown_ms = max(0, left)
        if left > 0:
            return events.COUNT if (left - 1) // 1000 != (before - 1) // 1000 else None
        self._begin_turn()
        return self.pass_time(-left, self.now) or events.START

    def _begin_turn(self) -> str:
        turn = TURNS[self.mode]()
        turn.begin(self.deck)
        self.sand_ms = self.full_ms = self.seconds * 1000
        self.turn, self.explaining = turn, self.next_explainer()
        self.turn_on = time_and_level(self.settings, self.team)
        self.phase = TURN
        return events.START

    def _press_turn(self, button: str) -> str:
        if button == OK:
            self.turn.guess(self.deck, False)
            return events.POINT
        if button == BONUS:
            self.turn.take_bonus()
            return events.POINT
        if button == ERROR:
            self.turn.add_errors(1)
            return events.MISTAKE
        if button == DEAL:
            self.turn.deal(self.deck)
        else:
            self.turn.step_marker(STEP[button])
        return events.CLICK

    def _answer(self, button: str) -> str:
        if button == OK:
            self.turn.guess(self.deck, True)
        self.phase = SUMMARY
        return events.POINT if button == OK else events.CLICK

    def _press_summary(self, button: str) -> str:
        if button in (LEFT, RIGHT):
            self.turn.add_points(STEP[button])
            return events.POINT if button == RIGHT else events.CLICK
        if button in (ERROR, DEAL):
            self.turn.add_errors(1 if button == ERROR else -1)
            return events.MISTAKE if button == ERROR else events.CLICK
        return self._move_team()

    def _move_team(self) -> str:
        turn = self.turn
        self.advance(turn)
        self.last_turn = Result(turn.mode, turn.points, turn.errors, turn.move)
        self.choice = PASSWORDS
        self._clear_table()
        self.await_turn()
        return events.WIN if self.is_over else events.CLICK

    def _clear_table(self) -> None:
        self.deck.put_under(b"".join(self.turn.rows))
        self.turn = Turn()
        self.sand_ms = 0
