"""The evening that the benchmark plays, from a new gadget with own words. It is written out on
the simulator, which finds each menu's line by its name."""

import random

from smiltis import paths
from smiltis.ui.screens.how_to import TOPICS
from smiltis_sim import own_words
from smiltis_sim.board.gadget import ALL_PACKS
from support import EVERY_PACK, Rig

SEED = 2026
LANGUAGE = "ru"  # its texts and glyphs take the most heap
PACKS = {name: ALL_PACKS[name] for name in ("lv.pack", LANGUAGE + ".pack")}  # all that a W holds
_LESSON = """кошка, собака, корова, лошадь, овца, коза, свинья, курица, петух, утка, гусь, заяц,
волк, лиса, медведь, белка, олень, ворона, воробей, сова, берёза, дуб, сосна, клён, яблоко, груша,
слива, морковь, капуста, огурец, река, озеро, море, поле, гора, дождь, ветер, туман, радуга,
солнце"""
_PACK = EVERY_PACK[LANGUAGE]
OWN_WORDS = own_words.encode(own_words.read(_LESSON, _PACK).words, _PACK)
# How often a table presses each button in a turn.
_BUTTONS = {"ok": 33, "deal": 31, "right": 8, "left": 4, "error": 3, "undo": 3, "bonus": 2}
_CHANGE = "press menu; choose menu.game"
_SWITCH_OWN_WORDS = "press menu; choose menu.own-words; press menu; wait 2"


def switched_on():
    rig = Rig(f"file {paths.OWN_WORDS} {OWN_WORDS.hex()}; power on", packs=PACKS)
    rig.app.table._fresh_seed = lambda: SEED
    return rig


def script(games):
    """Scenario text that goes on from `switched_on`. It ends as a rematch is under way. After
    several games, that last turn also changes the language twice."""
    rig, dice = switched_on(), random.Random(SEED)
    rig.script = ""
    _set_up(rig)
    for game in range(games):
        _play(rig, dice, is_first=not game)
    _turn(rig, dice, languages=games > 1)
    return rig.script


def _set_up(rig):
    rig.do("wait 3; press right right right deal deal deal bonus; choose menu.house house.slang")
    rig.do("press menu menu; choose menu.language menu.how-to")
    for title, _ in TOPICS:
        rig.do(f"choose {title}")
        while rig["screen"] == "how-to":
            rig.do("press right")
    rig.do("press undo; choose menu.teams team.2 menu.size; press right ok undo undo")
    rig.do("choose menu.time menu.seconds; press right right undo; choose team.1")
    rig.do("press right right ok undo; choose menu.board menu.length; press left left ok")
    rig.do("choose menu.finish; press undo; choose menu.house house.names; press undo")
    rig.do("choose menu.dealing team.1; press left ok; choose team.3; press right ok undo")
    rig.do("choose menu.sound menu.sound menu.gadget menu.volume; press left ok")
    rig.do("choose menu.self-test; press ok error deal left right undo menu menu")
    rig.do("press menu; expect screen welcome; press ok; wait 2")


def _play(rig, dice, is_first):
    """One round, in which each mode comes twice and the fourth team reaches the finish. In the
    first game a team joins, and own words are off for four turns."""
    order = [(rig.game.starter + seat) % len(rig.game.teams) for seat in range(5)]
    rig.do(f"{_CHANGE} menu.pawns")
    for team, presses in zip(order[1:], ("right", "right right", "left", "right"), strict=True):
        rig.do(f"choose team.{team + 1}; press {presses} ok")
    rig.do("press menu; wait 2")
    if is_first:
        rig.do(_SWITCH_OWN_WORDS)
    _turn(rig, dice, pause=True)
    if is_first:
        rig.do(f"{_CHANGE} menu.who menu.join; wait 2; {_CHANGE} menu.pawns team.6")
        rig.do("press left left left ok menu; wait 2")
        for _ in range(3):
            _turn(rig, dice)
        rig.do(_SWITCH_OWN_WORDS)
    while rig["screen"] != "won":
        _turn(rig, dice)
    rig.do("wait 4; press right; wait 6; press ok; wait 1; press ok; wait 2")


def _turn(rig, dice, pause=False, languages=False):
    rig.do("press ok; wait 3; expect screen turn")
    if pause:
        rig.do("wait 4; press menu; wait 2; press bonus; wait 3; press menu")
        rig.do("wait 2; press ok ok menu deal left error; expect errors 1; press menu")
    for _ in range(2 * languages):  # in mid-turn, it holds two packs
        rig.do("wait 2; press menu right; choose menu.language; press menu menu")
    while int(rig["seconds"]) > 6:
        (button,) = dice.choices(list(_BUTTONS), list(_BUTTONS.values()))
        rig.do(f"wait {dice.uniform(0.05, 3.3):.2f}; press {button}")
    rig.do("wait 9; expect screen last-word; press ok; wait 2; press menu ok; wait 3")
    rig.do("press left; wait 3; press undo right left error deal ok")
    rig.do("wait 3")
