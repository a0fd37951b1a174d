"""The settings as JSON."""

import json

from .. import paths
from ..rules.settings import SETTINGS, Settings
from .stored_file import StoredFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1


def copies(files: "Any") -> "list[StoredFile]":
    return [StoredFile(files, path, VERSION) for path in paths.SETTINGS]


def load(copies: "list[StoredFile]") -> "Settings | None":
    """The first copy or else the spare. Both are read, so that each knows its trouble."""
    first, spare = [copy.read(decode) for copy in copies]
    return first or spare


def encode(settings: Settings) -> bytes:
    names = sorted([setting.name for setting in SETTINGS])
    pairs = [json.dumps(name) + ":" + json.dumps(getattr(settings, name)) for name in names]
    return ("{" + ",".join(pairs) + "}").encode()


def decode(body: bytes, version: int) -> Settings:
    """A setting that is absent or out of range takes its default, and the others are kept."""
    if version != 1:
        raise ValueError("no such version")
    settings = Settings()
    stored = json.loads(body.decode())
    for setting in SETTINGS:
        if setting.allows(stored.get(setting.name)):
            setattr(settings, setting.name, stored[setting.name])
    return settings
