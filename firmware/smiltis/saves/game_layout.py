"""The fields of a saved game, which `saved_game` writes and `game_reading` reads."""

from ..rules.game import LAST_WORD, PAUSED, READY, SUMMARY, TURN, WON

VERSION = 2

PHASES = (READY, TURN, PAUSED, LAST_WORD, SUMMARY, WON)
GAME = "<BBBBBIIHHh"
EVENING = "<HHBHB"  # and then a byte of wins for each team
RACE = "<7B6B6H"
SCORE = "<BHHBBBH"
DECK = "<BBHHH"
TEAM = "<BHHHH"
