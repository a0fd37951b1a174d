"""Reads a wiring file, and checks that each pin can do its job. docs/wirings.md has the format."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from smiltis.device.wiring import BUTTONS, CONTROLLERS

from ..install.boards import MODELS
from ..upkeep.wiring import Wiring, encode
from .document import Document

FORMAT = 1
_GPIOS = range(30)
_ANALOGUE = range(26, 30)
_TOP = ("format", "title", "boards", "buttons", "panel", "buzzer", "board")
_PANEL = ("controller", "bus", "rotation", "reset")
_BUS_KEYS = {"i2c": ("sda", "scl"), "spi": ("sck", "mosi", "dc", "cs")}
# The RP2040 and the RP2350 give each pin one role on one bus: (the role's pins, which bus).
_ROLES: dict[str, tuple[range, Callable[[int], int]]] = {
    "sda": (_GPIOS[0::2], lambda gpio: gpio // 2 % 2),
    "scl": (_GPIOS[1::2], lambda gpio: gpio // 2 % 2),
    "sck": (_GPIOS[2::4], lambda gpio: gpio // 8 % 2),
    "mosi": (_GPIOS[3::4], lambda gpio: gpio // 8 % 2),
}


def read_wiring(path: Path, board: str | None = None, name: str | None = None) -> Wiring:
    """It must suit `board`, a key of `MODELS`, if that is given. Raises InputError."""
    reader = _Reader(Document(path))
    buttons, fields = reader.buttons(), reader.panel() | reader.buzzer() | reader.board()
    reader.check_each_pin_is_used_once()
    if board:
        reader.check_suits(board)
    return Wiring(encode(name or path.name, buttons, fields), reader.title(), reader.boards())


class _Reader:
    def __init__(self, file: Document) -> None:
        self._file = file
        self._uses: list[tuple[str, int]] = []  # each pin's key and number
        if str(file.get("format", FORMAT)) != str(FORMAT):
            file.refuse("format", f"this version of smiltis reads only format {FORMAT}")
        file.allow_only("", _TOP)

    def title(self) -> str:
        return str(self._file.get("title", ""))

    def buttons(self) -> list[int]:
        self._file.allow_only("buttons", BUTTONS)
        return [self._needed(f"buttons.{button}") for button in BUTTONS]

    def panel(self) -> dict[str, int]:
        self._file.allow_only("panel", _PANEL + _BUS_KEYS["i2c"] + _BUS_KEYS["spi"])
        bus = self._choice("panel.bus", tuple(_BUS_KEYS), None)
        for key in self._file.get("panel"):
            if key not in _PANEL + _BUS_KEYS[bus]:
                cause = f"a panel on {bus.upper()} has no {key}, but {', '.join(_BUS_KEYS[bus])}"
                self._file.refuse(f"panel.{key}", cause)
        kinds = ("any", *(controller.lower() for controller in CONTROLLERS[1:]))
        fields = {
            "controller": kinds.index(self._choice("panel.controller", kinds, "any")),
            "spi": bus == "spi",
            "upside_down": self._choice("panel.rotation", (0, 180), 0) == 180,
        }
        if bus == "spi":
            fields["bus"], fields["clock"], fields["data"] = self._bus_pins("sck", "mosi")
            fields["dc"] = self._needed("panel.dc")
        else:
            fields["bus"], fields["data"], fields["clock"] = self._bus_pins("sda", "scl")
        return fields | self._optional("panel", "cs", "reset")

    def buzzer(self) -> dict[str, int]:
        file = self._file
        file.allow_only("buzzer", ("pins", "active_low", "enable"))
        given = file.get("buzzer.pins", [])
        listed = given if isinstance(given, list) else [given]
        pins = [self._pin("buzzer.pins", each) for each in listed]
        active_low = self._choice("buzzer.active_low", (True, False), False)
        fields = self._optional("buzzer", "enable")
        if len(pins) > 2 or (not pins and (active_low or fields)):
            file.refuse("buzzer.pins", "a buzzer has one pin or two, as in pins = [14, 15]")
        if len(pins) == 2:
            # Pins 16 apart share a channel of the PWM, and neighbours a slice.
            partners = [gpio for gpio in _GPIOS if gpio % 16 == (pins[0] % 16) ^ 1]
            if pins[1] not in partners:
                cause = "a buzzer's two pins must be the two channels of one PWM slice"
                file.refuse("buzzer.pins", f"{cause}: GP{pins[0]} goes with {_either(partners)}")
            if active_low:
                file.refuse("buzzer.active_low", "active_low is for a module with one signal pin")
        named = dict(zip(("buzzer", "second_buzzer"), pins, strict=False))
        return fields | named | {"active_low": active_low}

    def board(self) -> dict[str, int]:
        self._file.allow_only("board", ("gauge", "usb_sense", "led"))
        fields = self._optional("board", "gauge", "usb_sense", "led")
        if (gauge := fields.get("gauge")) is not None and gauge not in _ANALOGUE:
            cause = f"GP{gauge} cannot measure a voltage. The gauge needs {_either(_ANALOGUE)}"
            self._file.refuse("board.gauge", cause)
        return fields

    def boards(self) -> tuple[str, ...]:
        """Those that it lists, or else all, unless they need one of its pins for themselves."""
        used = {gpio for _, gpio in self._uses}
        return tuple(board for board in self._listed() if not used & MODELS[board].taken.keys())

    def check_each_pin_is_used_once(self) -> None:
        first: dict[int, str] = {}
        for key, gpio in self._uses:
            if gpio in first:
                earlier, later = sorted((first[gpio], key), key=self._file.line_of)
                cause = f"GP{gpio} is used twice: for {later} here, and for {earlier}"
                self._file.refuse(later, f"{cause} on line {self._file.line_of(earlier)}")
            first[gpio] = key

    def check_suits(self, board: str) -> None:
        model = MODELS[board]
        for_spi = f"{model.wiring}-spi"
        has_one = Path(__file__).with_name(f"{for_spi}.toml").exists()
        nearest = for_spi if has_one and self._file.get("panel.sck") is not None else model.wiring
        advice = f"Use --wiring {nearest}, or a file of your own."
        for key, gpio in self._uses:
            if gpio in model.taken:
                cause = f"on the {model.title}, GP{gpio} serves {model.taken[gpio]}"
                self._file.refuse(key, f"{cause}, so it cannot be {key}. {advice}")
        if board not in self._listed():
            images = " or ".join(f"{b} ({MODELS[b].download})" for b in self._listed())
            cause = f"this wiring is for MicroPython's image for the {images}"
            self._file.refuse("boards", f"{cause}, not for the {board}. {advice}")

    def _listed(self) -> list[str]:
        listed = self._file.get("boards", list(MODELS))
        if not (listed and isinstance(listed, list) and all(str(b) in MODELS for b in listed)):
            self._file.refuse("boards", f"boards must be a list of some of: {', '.join(MODELS)}")
        return listed

    def _bus_pins(self, leader: str, follower: str) -> tuple[int, int, int]:
        """The bus's number, and the two pins."""
        first, second = self._needed(f"panel.{leader}"), self._needed(f"panel.{follower}")
        able, bus_of = _ROLES[leader]
        if first not in able:
            cause = f"GP{first} cannot be {leader.upper()}. That needs {_either(able)}"
            self._file.refuse(f"panel.{leader}", cause)
        partners = [gpio for gpio in _ROLES[follower][0] if bus_of(gpio) == bus_of(first)]
        if second not in partners:
            cause = f"GP{second} cannot be {follower.upper()} with {leader.upper()} on GP{first}"
            self._file.refuse(f"panel.{follower}", f"{cause}. That needs {_either(partners)}")
        return bus_of(first), first, second

    def _choice(self, key: str, choices: Sequence[Any], default: Any) -> Any:
        given = self._file.get(key, default)
        value = given.lower() if isinstance(given, str) else given
        if not any(type(value) is type(choice) and value == choice for choice in choices):
            words = " or ".join(map(_as_typed, choices))
            wrong = "is missing" if given is None else f"cannot be {_as_typed(given)}"
            self._file.refuse(key, f"{key} {wrong}. Give {words}")
        return value

    def _needed(self, key: str) -> int:
        if self._file.get(key) is None:
            self._file.refuse(key, f"{key} is missing. Give its pin")
        return self._pin(key, self._file.get(key))

    def _optional(self, table: str, *names: str) -> dict[str, int]:
        given = {name: self._file.get(f"{table}.{name}", False) for name in names}
        return {n: self._pin(f"{table}.{n}", pin) for n, pin in given.items() if pin is not False}

    def _pin(self, key: str, given: Any) -> int:
        spelled = re.fullmatch(r"(?:GP|GPIO)?([0-9]{1,2})", str(given), re.IGNORECASE)
        if not spelled or int(spelled[1]) not in _GPIOS:
            cause = f"{key} cannot be {_as_typed(given)}. Give a GPIO's number, from 0 to 29"
            self._file.refuse(key, f"{cause}, and not its place on the board's edge")
        self._uses.append((key, int(spelled[1])))
        return int(spelled[1])


def _either(gpios: Sequence[int]) -> str:
    *others, last = map(str, gpios)
    return f"GP{', '.join(others)} or {last}" if others else f"GP{last}"


def _as_typed(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else repr(value).replace("'", '"')[:40]
