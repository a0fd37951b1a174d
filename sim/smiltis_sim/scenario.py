"""Reads a scenario file into commands for the player. docs/scenarios.md gives the format."""

import difflib
import functools
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from smiltis.language.font import LARGE
from smiltis.language.pack import Pack
from smiltis.language.sections import Sections
from smiltis.rules import buttons
from smiltis.rules.cards import HAND, HORSE, MOST_CARDS, MOST_LETTERS
from smiltis.rules.evening import MOST_TURNS, MOST_WINS
from smiltis.rules.modes import MODES
from smiltis.rules.settings import (
    LONGEST_PATTERN,
    MODE_DIGITS,
    MOST_TEAMS,
    SETTINGS,
    EachTeam,
    Pattern,
    Setting,
    Settings,
    Several,
)
from smiltis.rules.turn import MOST

from .board.gadget import FALLBACK
from .board.player import PRESS_MS, TAP_MS
from .board.probe import NOTHING
from .text_file import InputError, read_lines

MOST_MEGABYTES = 10
MOST_FILES = 100
MOST_MS = 24 * 3600 * 1000

_COMMANDS = (
    *("set", "deck", "start", "press", "tap", "wait", "power", "expect", "shot"),
    *("hold", "release", "battery", "touch", "file", "noise", "usb", "format", "language"),
    *("packs", "needs", "pick"),
)
# The settings that a scenario calls otherwise: the key, and the words for off and on.
_SWITCHES = {
    "own_words": ("own-words", "off", "on"),
    "printed": ("board", "screen", "printed"),
    "fair": ("dealing", "blind", "fair"),
}
LIMITS = {s.name: (s.values[0], s.values[-1]) for s in SETTINGS if isinstance(s.values, range)}
_EXPECTED_NUMBERS = {
    "team": (1, MOST_TEAMS),
    "explainer": (1, LIMITS["players"][1]),
    "winner": (1, MOST_TEAMS),
    "mode": (0, len(MODES) - 1),
    "record": (1, MOST_TURNS),
    "points": (0, MOST),
    "errors": (0, MOST),
    "move": (-MOST, MOST),
    "seconds": (0, LIMITS["seconds"][1] + LIMITS["handicaps"][1]),
}
_EXPECTED_FOR_EACH_TEAM = {"positions": (0, LIMITS["length"][1]), "wins": (0, MOST_WINS)}
_EXPECTED = (
    *_EXPECTED_NUMBERS,
    *_EXPECTED_FOR_EACH_TEAM,
    "screen",
    "cards",
    "chains",
    "hand",
    "notice",
)
_PICTURES = {"horse": HORSE, "hand": HAND}
_SEEDS = (-(10**40), 10**40)
_FILE = r"/data(/[a-z0-9_-][a-z0-9._-]{0,39}){1,4}"
_DASHES = str.maketrans("−–", "--")


@dataclass
class Scenario:
    path: Path
    seed: int = 1
    commands: list[list[Any]] = field(default_factory=list)  # [line, name, argument...]
    needs: list[tuple[int, str, str]] = field(default_factory=list)  # (line, code, checksum)


class _Wrong(Exception):
    """The cause of an error on the line being read."""


def read_scenario(path: Path, packs: Mapping[str, Pack]) -> Scenario:
    """`packs` are the languages that the gadget has, by code. Raises InputError."""
    return parse_scenario(read_lines(path, MOST_MEGABYTES), path, packs)


def parse_scenario(lines: list[str], path: Path, packs: Mapping[str, Pack]) -> Scenario:
    reader = _Reader(path, packs)
    for reader.line, text in enumerate(lines, 1):  # noqa: B020
        if words := text.partition("#")[0].split():
            try:
                getattr(reader, "do_" + _one_of(words[0], _COMMANDS, "command"))(words[1:])
            except _Wrong as wrong:
                raise InputError(path, reader.line, str(wrong)) from None
    if not reader.begun:
        raise InputError(path, len(lines), "the file ends with no `start`, so nothing is played")
    return reader.scenario


class _Reader:
    def __init__(self, path: Path, packs: Mapping[str, Pack]) -> None:
        self.scenario = Scenario(path)
        self.line = 0
        self.begun = False
        self._packs = packs
        self._values: dict[str, Any] = {}
        self._cards: list[tuple[str, int]] = []
        self._lines: dict[str, int] = {}  # where each setting and each card's letter was given
        self._ms = 0
        self._is_on = False
        self._files: set[str] = set()

    def do_format(self, words: list[str]) -> None:
        """Recorded games begin with it. It changes nothing."""
        if (number := _only(words, "format", "one number")) != "2":
            raise _Wrong(f"only format 2 can be played, not {_quote(number)}; see CHANGELOG.md")

    def do_language(self, words: list[str]) -> None:
        self._after_start("language")
        self._add(
            "language", _one_of(_only(words, "language", "one code"), self._packs, "language")
        )

    def do_packs(self, words: list[str]) -> None:
        codes = [_one_of(word, self._packs, "language") for word in _some(words, "packs", "a code")]
        if self._is_on:
            raise _Wrong("packs must come before `power on` or `start`, or after `power off`")
        self._add("packs", codes)

    def do_needs(self, words: list[str]) -> None:
        if len(words) != 2 or not re.fullmatch("[0-9a-fA-F]{8}", words[1]):
            raise _Wrong("needs takes a language's code and a checksum of eight hexadecimal digits")
        code, checksum = map(str.lower, words)
        if code not in self._packs:
            raise _Wrong(
                f"this game was played with a pack of one's own, {_quote(code)}."
                " Give that file with --pack"
            )
        self.scenario.needs.append((self.line, code, checksum))

    def do_set(self, words: list[str]) -> None:
        self._before_start("set")
        key = _one_of(
            _some(words, "set", "a key and a value")[0], [*map(key_of, SETTINGS), "seed"], "setting"
        )
        self._lines[key] = self.line
        given = words[1:]
        if key == "seed":
            self.scenario.seed = _whole(_only(given, key, "one value"), key, *_SEEDS)
            return
        setting = next(setting for setting in SETTINGS if key_of(setting) == key)
        if isinstance(setting, EachTeam | Several):
            wanted = "a number" if setting.name in LIMITS else "a value"
            value = [self._value(setting, word) for word in _some(given, key, wanted)]
        else:
            value = self._value(setting, _only(given, key, "one value"))
        self._values[setting.name] = value

    def do_deck(self, words: list[str]) -> None:
        self._before_start("deck")
        for word in _some(words, "deck", "a card"):
            letter, colon, picture = word.partition(":")
            bit = _PICTURES[_one_of(picture, _PICTURES, "picture")] if colon else 0
            self._cards.append((_letter(letter), bit))
            self._lines.setdefault(_letter(letter), self.line)
            if len(self._cards) > MOST_CARDS:
                raise _Wrong(f"a deck has at most {MOST_CARDS} cards")
        if len({letter for letter, _ in self._cards}) > MOST_LETTERS:
            raise _Wrong(f"a deck has at most {MOST_LETTERS} different letters")

    def do_start(self, words: list[str]) -> None:
        if words:
            raise _Wrong(f"start takes nothing after it, not {_quote(words[0])}")
        values = self._settings()
        language = values.get("language", Settings().language)
        for letter, _ in self._cards:
            if not self._packs[language].fonts[LARGE].has(letter):
                cause = f"the language {language} has no card for the letter {letter}"
                raise InputError(self.scenario.path, self._lines[letter], cause)
        self.begun = self._is_on = True
        self._add("start", values, self._cards, self.scenario.seed)

    def do_press(self, words: list[str], name: str = "press", ms: int = PRESS_MS) -> None:
        self._after_start(name)
        self._spend(ms * len(words))
        for word in _some(words, name, "a button"):
            self._add("press", _one_of(word, buttons.ALL, "button"), ms)

    def do_tap(self, words: list[str]) -> None:
        self.do_press(words, "tap", TAP_MS)

    def do_touch(self, words: list[str]) -> None:
        self.do_press(words, "touch", 0)

    def do_pick(self, words: list[str]) -> None:
        """Only the screen knows which taps it offers."""
        self._after_start("pick")
        name = " ".join(_some(words, "pick", "a button or a tap")).lower()
        if not re.fullmatch("[a-z][a-z-]{0,19}( [0-9]{1,4})?", name):
            raise _Wrong(
                f"pick takes a name and perhaps a number, as in card 2, not {_quote(name)}"
            )
        self._add("pick", name)

    def do_hold(self, words: list[str], name: str = "hold") -> None:
        self._spend(TAP_MS)
        button = _one_of(_only(words, name, "one button"), buttons.ALL, "button")
        self._add("hold", button, name == "hold")

    def do_release(self, words: list[str]) -> None:
        self.do_hold(words, "release")

    def do_wait(self, words: list[str]) -> None:
        ms = _thousandths(_only(words, "wait", "one number of seconds"), "wait")
        self._spend(ms)
        self._add("wait", ms)

    def do_battery(self, words: list[str]) -> None:
        millivolts = _thousandths(_only(words, "battery", "one number of volts"), "battery")
        if millivolts > 5500:
            raise _Wrong(f"battery must be from 0 to 5.5, not {_quote(words[0])}")
        self._add("battery", millivolts)

    def do_usb(self, words: list[str]) -> None:
        self._add("usb", _is_on(words, "usb"))

    def do_file(self, words: list[str]) -> None:
        if self._is_on:
            raise _Wrong("file must come before `power on` or `start`, or after `power off`")
        path, digits = _some(words, "file", "a path")[0].lower(), "".join(words[1:])
        if not re.fullmatch(_FILE, path):
            raise _Wrong(f"file takes a path such as /data/settings, not {_quote(words[0])}")
        if len(digits) % 2 or not re.fullmatch("[0-9a-fA-F]*", digits):
            raise _Wrong(f"file takes two hexadecimal digits for each byte, not {_quote(digits)}")
        for other in self._files:
            if other.startswith(path + "/") or path.startswith(other + "/"):
                raise _Wrong(f"{path} and {other} cannot both be files: one is in the other")
        self._files.add(path)
        if len(self._files) > MOST_FILES:
            raise _Wrong(f"a scenario has at most {MOST_FILES} different files")
        self._add("file", path, digits)

    def do_noise(self, words: list[str]) -> None:
        self._add("noise", _whole(_only(words, "noise", "one number"), "noise", *_SEEDS))

    def do_power(self, words: list[str]) -> None:
        on = _is_on(words, "power")
        if not self.begun and on:
            if self._cards:
                raise _Wrong("a deck needs `start`, not `power on`")
            self.begun = True
            if self._values:
                self._add("store", self._settings())
        self._is_on = on
        self._add("power", on)

    def do_expect(self, words: list[str]) -> None:
        self._after_start("expect")
        key = _one_of(_some(words, "expect", "a key and a value")[0], _EXPECTED, "key")
        given = [word.translate(_DASHES) for word in _some(words[1:], key, "a value")]
        if given == [NOTHING] and key != "screen":
            value = given
        elif key in _EXPECTED_FOR_EACH_TEAM:
            value = [str(_whole(word, key, *_EXPECTED_FOR_EACH_TEAM[key])) for word in given]
        elif key == "cards":
            value = [_letter(word) for word in given]
        elif key == "chains":
            value = ["".join(map(_letter, word)) for word in given]
        else:
            value = [self._expected_word(key, _only(given, key, "one value"))]
        self._add("expect", key, " ".join(value))

    def do_shot(self, words: list[str]) -> None:
        self._after_start("shot")
        name = _only(words, "shot", "one file name")
        if not re.fullmatch(r"[^/\\:\x00-\x1f]{1,100}\.png", name, re.IGNORECASE):
            raise _Wrong(f"shot takes a name that ends in .png, with no folder, not {_quote(name)}")
        self._add("shot", name)

    def _expected_word(self, key: str, word: str) -> str:
        if key == "screen":
            return _one_of(word, screen_names(), key)
        if key == "notice":
            return _one_of(word, _text_names(), key)
        if key == "hand":
            return _letter(word)
        return str(_whole(word, key, *_EXPECTED_NUMBERS[key]))

    def _value(self, setting: Setting, word: str) -> Any:
        key = key_of(setting)
        if setting.name in LIMITS:
            return _whole(word, key, *LIMITS[setting.name])
        if isinstance(setting.default, bool):
            words = switch_words(setting)
            return bool(words.index(_one_of(word, words, key)))
        if not isinstance(setting, Pattern):
            names = {name.lower(): name for name in setting.values or self._packs}
            return names[_one_of(word, names, key)]
        if not setting.allows(word):
            digits = f"{', '.join(MODE_DIGITS[:-1])} and {MODE_DIGITS[-1]}"
            raise _Wrong(
                f"pattern must begin with 1 and be at most {LONGEST_PATTERN} of the digits"
                f" {digits}, not {_quote(word)}"
            )
        return word

    def _settings(self) -> dict[str, Any]:
        """The values given, with those for each team filled out to all six."""
        values = dict(self._values)
        teams = values.get("teams", Settings().teams)
        for setting in SETTINGS:
            given, key = values.get(setting.name), key_of(setting)
            if given is None or not isinstance(setting, EachTeam):
                continue
            if len(given) not in (1, teams):
                kind = "numbers" if setting.name in LIMITS else "values"
                cause = f"{key} has {len(given)} {kind} for {teams} teams: give one, or one each"
                raise InputError(self.scenario.path, self._lines[key], cause)
            rest = given * MOST_TEAMS if len(given) == 1 else setting.initial()
            values[setting.name] = (given + rest)[:MOST_TEAMS]
        return values

    def _add(self, *command: object) -> None:
        self.scenario.commands.append([self.line, *command])

    def _spend(self, ms: int) -> None:
        self._ms += ms
        if self._ms > MOST_MS:
            raise _Wrong("the scenario is too long: it is over 24 simulated hours")

    def _before_start(self, name: str) -> None:
        if self.begun:
            raise _Wrong(f"{name} must come before `start`")

    def _after_start(self, name: str) -> None:
        if not self.begun:
            raise _Wrong(f"{name} must come after `start`")


def key_of(setting: Setting) -> str:
    return _SWITCHES.get(setting.name, (setting.name,))[0]


def switch_words(setting: Setting) -> tuple[str, ...]:
    return _SWITCHES.get(setting.name, ("", "off", "on"))[1:]


def screen_names() -> list[str]:
    """Each screen has its own, but the turn's goes by the phase."""
    from smiltis.ui.screen import Screen  # only the simulated board can import it first

    kinds, names = [Screen], {"turn", "last-word", "off"}
    for kind in kinds:
        kinds += kind.__subclasses__()
        names |= {kind.name} if isinstance(kind.name, str) else set()
    return sorted(names - {""})


@functools.cache
def _text_names() -> list[str]:
    """The firmware's. A user's own pack may lack some."""
    with open(FALLBACK, "rb") as file:
        return list(Sections(file).texts())


def _quote(word: str) -> str:
    """Safe to print: control characters are spelled out, and a long word is cut."""
    return repr(word if len(word) <= 40 else word[:40] + "…")


def _some(words: list[str], name: str, wanted: str) -> list[str]:
    if not words:
        raise _Wrong(f"{name} needs {wanted}")
    return words


def _only(words: list[str], name: str, wanted: str) -> str:
    if len(_some(words, name, wanted)) > 1:
        raise _Wrong(f"{name} takes {wanted}, but {_quote(words[1])} follows")
    return words[0]


def _one_of(word: str, choices: Collection[str], kind: str) -> str:
    lowered = word.lower()
    if lowered in choices:
        return lowered
    close = difflib.get_close_matches(lowered[:40], choices, n=1)
    advice = f"did you mean {close[0]}?" if close else "use one of: " + ", ".join(choices)
    raise _Wrong(f"unknown {kind} {_quote(word)}; {advice}")


def _is_on(words: list[str], name: str) -> bool:
    return _one_of(_only(words, name, "on or off"), ("on", "off"), f"{name} state") == "on"


def _whole(word: str, name: str, least: int, most: int) -> int:
    match = re.fullmatch(r"([-+]?[0-9]{1,50})(?:[.,]00?)?", word.translate(_DASHES))
    if not match:
        raise _Wrong(f"{name} must be a whole number, not {_quote(word)}")
    if not least <= int(match[1]) <= most:
        raise _Wrong(f"{name} must be from {least} to {most}, not {_quote(word)}")
    return int(match[1])


def _thousandths(word: str, name: str) -> int:
    if not re.fullmatch(r"\+?([0-9]{1,30}([.,][0-9]{0,30})?|[.,][0-9]{1,30})", word):
        raise _Wrong(f"{name} must be a number from 0 up, such as 2 or 0.5, not {_quote(word)}")
    return round(Decimal(word.replace(",", ".")) * 1000)


def _letter(word: str) -> str:
    if len(word) != 1 or not word.isalpha():
        raise _Wrong(f"a card is one letter, not {_quote(word)}")
    return word.upper() if len(word.upper()) == 1 else word
