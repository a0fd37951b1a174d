"""The modes, a row each. A mode's number is its place here, and is stored in saves."""

from collections import namedtuple

from . import all_three, chains, passwords
from .turn import Turn

# `turn` is its class of turn. `fitting(words, cards)` picks the words that could have been said.
# With `quick_deal`, dealing is free, so fast presses of `deal` are all meant.
Mode = namedtuple("Mode", ("turn", "fitting", "quick_deal"))

MODES = (
    Mode(Turn, None, False),
    Mode(passwords.Passwords, passwords.fitting, False),
    Mode(all_three.AllThree, all_three.fitting, True),
    Mode(chains.Chains, chains.fitting, True),
)
