"""The eight buttons, by the names that scenarios use."""

OK = "ok"
ERROR = "error"
DEAL = "deal"
LEFT = "left"
RIGHT = "right"
BONUS = "bonus"
UNDO = "undo"
MENU = "menu"

ALL = (OK, ERROR, DEAL, LEFT, RIGHT, BONUS, UNDO, MENU)
STEP = {LEFT: -1, RIGHT: 1}
