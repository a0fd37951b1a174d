"""Every screen, and the way to it. `make pictures` runs this to record them again."""

import itertools
import shutil
import tempfile
from pathlib import Path

from PIL import Image

from smiltis import paths
from smiltis.rules.evening import Evening
from smiltis.rules.race import Team
from smiltis_sim import own_words, pictures
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_tools.commands.pack import build
from support import TESTS, Rig

FOLDER = TESTS / "pictures"
LANGUAGES = ("lv", "en")

WORDS = {
    "lv": {
        "easy": "K A S T E",
        "five": "K Ģ:hand Ī Z:horse A",
        "three": "O T P",
        "chain": "K S:horse R U Ē T",
    },
    "en": {
        "easy": "B R E A D",
        "five": "S T:hand A R:horse E",
        "three": "R B T",
        "chain": "S T:horse P A E R",
    },
}
_GO = "press ok; wait 2.5;"  # through the countdown
_MODE_2 = "set board printed; deck {three}; start; press right;" + _GO
_MODE_3 = "set board printed; deck {chain}; start; press right right;" + _GO
_TIME_UP = "wait 62;"
_TURN = f"{_GO} press ok ok ok ok ok error; {_TIME_UP} press deal; wait 1;"
_NEXT = "press ok; wait 1;"
_MENU = "power on; press menu;"
_WIN = f"set length 10; start; {_TURN} {_NEXT} {_TURN} press" + " right" * 16 + ";"
_ALONE = f"set teams 1; set length 10; start; {_TURN} {_NEXT}"
_FINISH = f"{_TURN} press" + " right" * 16 + f"; {_NEXT}"
_REVIEW = "press deal; wait 1; press menu ok;"
_CHANGE = "press menu; choose menu.game"


def _crowd(rig):
    """Six teams late in a long game, and every number as wide as it gets."""
    rig.game.teams = tuple(Team(p, 5, 9999, 9999, 999) for p in (98, 0, 45, 46, 88, 71))
    rig.game.team, rig.game.explained = 5, (5,) * 6
    rig.game.evening = Evening((99,) * 6, ())
    rig.game.turn.points, rig.game.turn.errors = 888, 999


def _race(rig):
    rig.game.explained = (1,) * 6
    rig.game.teams = (Team(16, 5, 35, 2, 9), Team(11, 5, 24, 1, 7), Team(22, 4, 41, 0, 12))


def _other_language_and_back(rig):
    """The turn's cards are of another language than the texts."""
    code = rig.app.table.pack.code
    rig.game.deck.language = "en" if code == "lv" else "lv"
    rig.do(f"language {rig.game.deck.language}; language {code}")


def _own_words(rig):
    pack = rig.app.table.pack
    words = ["".join(letters) for letters in itertools.product(pack.lower_case[:8], repeat=3)]
    rig.disk.files[paths.OWN_WORDS] = own_words.encode(words[:500], pack)
    rig.disk.folders.add("/data")
    rig.do("power off; power on")


def _damage(rig):
    rig.disk.files["/data/game/save"] = b"nonsense"
    rig.do("power off; power on")


_CROWDED = "set teams 6; set players 6; set length 99; set seconds 300; set handicaps 60; start"

# Each screen's steps: scenario text, or a function that sets what would take long to play.
SCREENS = {
    "welcome": ["power on"],
    "welcome-six": ["power on; press right right right right"],
    "welcome-alone": ["power on; press left deal"],
    "welcome-damaged": ["start", _damage],
    "ready-first": ["start"],
    "ready": ["set teams 3; start", _race],
    "ready-task": ["set teams 3; start", _race, "wait 3"],
    "ready-chains": [f"set pattern 13; start; {_GO} press ok; {_TIME_UP} press deal; wait 1",
                     f"{_NEXT} {_TURN} {_NEXT}"],
    "ready-covering": ["set board printed; start; press right right; wait 7.2"],
    "ready-crowded": [_CROWDED, _crowd],
    "ready-handicap": ["set handicaps 15 0; set players 3; start"],
    "ready-alone": [_ALONE + _FINISH, f"{_NEXT} {_TURN} {_NEXT}"],
    "ready-joined": ["set teams 3; start", _race, _CHANGE + " menu.who team.2 menu.join"],
    "ready-last-round": ["set teams 3; start", _race, _CHANGE + " menu.last-round; press menu"],
    "ready-printed": [f"set board printed; start; {_TURN} {_NEXT} press right"],
    "ready-sandglass": ["set board printed; start; press left"],
    "ready-low-battery": ["battery 2.9; start"],
    "countdown": ["start; press ok"],
    "passwords": ["deck {five}; start;" + _GO + "press ok ok error right right; wait 14"],
    "passwords-bonus": ["deck {five}; start;" + _GO + "wait 40; press ok right"],
    "passwords-refusal": [f"deck Ķ Ļ Ņ:horse Š:hand Ž; start; {_GO} press deal"],
    "passwords-undone": ["deck {easy}; start;" + _GO + "press ok error undo"],
    "passwords-crowded": [f"deck W M Q:horse Č:hand Ū; {_CROWDED}; {_GO}", _crowd],
    "all-three": [_MODE_2 + "wait 16"],
    "chains-start": [_MODE_3],
    "chains-add": [_MODE_3 + "press ok ok; wait 20"],
    "chains-other": [_MODE_3 + "press ok ok right; wait 5"],
    "chains-cover": [_MODE_3 + "press ok ok ok left; wait 9"],
    "chains-alone": [_MODE_3 + "press ok right left left"],
    "chains-middling": [_MODE_3 + "press ok ok ok right ok; wait 4"],
    "chains-stacked": [f"set board printed; deck {'K O S C ' * 4}; start; press right right; {_GO}",
                       "press ok ok ok ok ok right ok ok left"],
    "chains-long": ["set board printed; deck Š Ķ Ū Ņ W M W Ž Ī M:hand Ļ Ā:horse W"
                    + " M" * 8 + " Ģ;"
                    + "start; press right right;" + _GO + "press" + " ok" * 20],
    "sandglass": [f"set board printed; start; press left; {_GO} press ok ok; wait 21"],
    "paused": [f"start; {_GO} press ok ok; wait 20; press menu"],
    "paused-easy": [f"set levels easy; start; {_GO} wait 20; press menu"],
    "paused-word": ["set levels easy; deck {easy}; start;" + _GO + "press menu bonus"],
    "paused-flat": [f"start; {_GO} battery 2.2; press ok"],
    "paused-language": [f"start; {_GO} press menu", _other_language_and_back],
    "review-paused": [_MODE_2 + "press ok bonus ok menu deal"],
    "review-passwords": ["deck {five}; start;" + _GO + "press ok bonus ok;" + _TIME_UP,
                         _REVIEW + "press left"],
    "review-count": ["deck {easy}; start;" + _TURN, "press menu ok; wait 5"],
    "review-all-three": [_MODE_2 + _TIME_UP, _REVIEW],
    "review-chains": [_MODE_3 + "press ok ok ok;" + _TIME_UP, _REVIEW],
    "review-struck": [_MODE_3 + "press ok ok ok menu deal error deal"],
    "review-sandglass": [f"set board printed; start; press left; {_GO} press ok ok menu deal"],
    "question-restart": [f"start; {_GO} press menu left"],
    "time-up": ["deck {five}; start;" + _GO + "press ok; wait 59.4"],
    "last-word": [_MODE_2 + f"press ok ok; {_TIME_UP}"],
    "last-word-horse": [_MODE_3 + f"press ok error; {_TIME_UP}"],
    "last-word-pictures": ["deck {five}; start;" + _GO + f"press ok error; {_TIME_UP}"],
    "summary": ["deck {easy}; start;" + _TURN],
    "summary-slaps": [_MODE_2 + f"{_TIME_UP} press ok"],
    "summary-chains": [_MODE_3 + f"press ok ok; {_TIME_UP} press ok; wait 1"],
    "summary-start": [f"start; {_TURN} {_NEXT} {_TURN} {_NEXT} {_TURN} press" + " error" * 6],
    "summary-crowded": [f"{_CROWDED}; {_GO} wait 362; press deal; wait 1", _crowd],
    "summary-sandglass": ["set board printed; start; press left;" + _TURN],
    "summary-wins": [_WIN],
    "won": [_WIN + _NEXT],
    "won-beyond": [f"set finish round; set length 10; start; {_FINISH} {_TURN}",
                   "press" + " right" * 20 + " ok"],
    "won-by-hand": [_ALONE + f"{_CHANGE} menu.pawns team.1; press right menu",
                    _FINISH + "wait 3"],
    "won-record": [_ALONE + _FINISH],
    "won-no-record": [_ALONE + _FINISH, f"{_NEXT} {_TURN} {_NEXT} {_TURN} {_NEXT} {_FINISH}"],
    "results": [f"{_WIN} {_NEXT} press right"],
    "results-crowded": [_CROWDED, _crowd, "press menu; choose menu.results"],
    "menu": [_MENU],
    "menu-end": ["start; press menu; go-to menu.new-game"],
    "menu-game": [f"start; {_GO} press menu right; choose menu.game"],
    "menu-who": ["start;" + _CHANGE + " menu.who team.2"],
    "menu-setup": ["set levels normal easy; power on; press bonus"],
    "menu-own-words": ["power on", _own_words, "press bonus; go-to menu.house; press left"],
    "menu-team": ["set handicaps 0 15; power on; press bonus right ok ok left"],
    "menu-pawns": ["set teams 3; start", _race, _CHANGE + " menu.pawns team.2; press right"],
    "menu-dealing": ["set levels easy hard;" + _MENU + "choose menu.dealing; go-to team.1"],
    "menu-finish": [_MENU + "choose menu.board menu.finish"],
    "menu-how-to": [_MENU + "choose menu.how-to"],
    "menu-teams": ["set teams 6; set players 2 3 4 5 6 6;" + _MENU + "choose menu.teams",
                   "go-to team.1"],
    "menu-time": ["set handicaps 0 -15;" + _MENU + "choose menu.time team.2"],
    "menu-board": [_MENU + "choose menu.board"],
    "menu-house-rules": ["power on; press bonus; choose menu.house house.slang"],
    "menu-gadget": [_MENU + "choose menu.gadget"],
    "question-end": [f"start; {_GO} press menu right; choose menu.new-game; press right"],
    "question-change": [f"start; {_GO} press menu right; choose menu.board menu.length"],
    "question-end-turn": [f"start; {_GO} press menu right; choose menu.game menu.end-turn"],
    "question-sit-out": [f"start; {_TURN} {_NEXT} {_CHANGE} menu.last-round menu.who team.2"],
    "question-wins": [f"{_WIN} {_NEXT} press menu; choose menu.teams menu.clear-wins"],
    "question-record": [_ALONE + _FINISH + "press menu; choose menu.teams menu.clear-record"],
    "how-to": [_MENU + "choose menu.how-to mode.1"],
    "self-test": [_MENU + "choose menu.gadget menu.self-test; press ok error left",
                  "hold deal; wait 3"],
}  # fmt: skip


def reach(name, language, **options):
    first, *steps = SCREENS[name]
    rig = Rig(f"set language {language};" + first.format(**WORDS[language]), **options)
    for step in steps:
        if callable(step):
            step(rig)
            rig.redraw()
        else:
            rig.do(step)
    return rig


def picture(name, language):
    return pictures.photo(reach(name, language).glass, scale=2)


def is_as_recorded(glass, name):
    recorded = Image.open(FOLDER / name).convert("RGB")
    return pictures.photo(glass, scale=2).convert("RGB").tobytes() == recorded.tobytes()


def cyrillic(pack):
    """Three screens of a game with the pack that is built from tests/words."""
    rig = Rig(packs=BUILT_IN_PACKS | {"ru.pack": str(pack)})
    rig.player.start({"language": "ru"}, [], 3)
    steps = ("wait 0", "press ok; wait 3; press ok ok; wait 5", f"{_TIME_UP} press ok")
    photos = [pictures.photo(rig.do(step).glass, scale=2).convert("RGB") for step in steps]
    strip = Image.new("RGB", (3 * photos[0].width + 8, photos[0].height), "white")
    for place, photo in enumerate(photos):
        strip.paste(photo, (place * (photo.width + 4), 0))
    return strip


if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    for language in LANGUAGES:
        (FOLDER / language).mkdir(parents=True)
        for name in SCREENS:
            picture(name, language).save(FOLDER / language / f"{name}.png", optimize=True)
    with tempfile.TemporaryDirectory() as folder:
        words, pack = TESTS / "words/ru.csv", Path(folder, "ru.pack")
        build(words, pack, name="Русский", texts=words.with_suffix(".toml"))
        cyrillic(pack).save(FOLDER / "cyrillic.png", optimize=True)
    pictures.photo(Rig("power on", packs={}).glass, scale=2).save(FOLDER / "no-pack.png")
    print("Recorded. Look at the pictures before you commit them.")
