"""The settings as JSON."""

import json

from ..rules.settings import SETTINGS, Settings
from .slot import Slot

PATHS = ("/data/settings", "/data/settings-spare")
VERSION = 1


def defaults() -> Settings:
    """What holds for a setting that is not stored."""
    return Settings(new=True)


def slots() -> "list[Slot]":
    return [Slot(path, VERSION) for path in PATHS]


def load(slots: "list[Slot]") -> "Settings | None":
    """The first copy or else the spare. Both are read, so that each knows its trouble."""
    first, spare = [slot.read(decode) for slot in slots]
    return first or spare


def encode(settings: Settings) -> bytes:
    names = sorted([setting.name for setting in SETTINGS])
    pairs = [json.dumps(name) + ":" + json.dumps(getattr(settings, name)) for name in names]
    return ("{" + ",".join(pairs) + "}").encode()


def decode(body: bytes, version: int = VERSION) -> Settings:
    """A setting that is absent or out of range takes its default, and the others are kept."""
    if version != 1:
        raise ValueError("no such version")
    settings = defaults()
    stored = json.loads(body.decode())
    for setting in SETTINGS:
        if setting.allows(stored.get(setting.name)):
            setattr(settings, setting.name, stored[setting.name])
    return settings
