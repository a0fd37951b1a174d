"""What a press or the passing of time came to."""

CLICK = "click"
COUNT = "count"
START = "start"
POINT = "point"
MISTAKE = "mistake"
REFUSED = "refused"
HURRY = "hurry"
TICK = "tick"
TIME_UP = "time-up"
WIN = "win"
DOUBLE = "double"  # ignored
WAKE = "wake"  # it only lit the panel


class Refusal(Exception):
    """A press that is not allowed. Its argument names the text that says why."""
