"""Tells a built-in pack, which an update replaces, from a user's own, by its first bytes.

The install page runs this too, so it keeps to MicroPython's subset.
"""

import hashlib
import struct

from smiltis.language.sections import ENTRY, HEADER, MAGIC

BUILT_IN = b"ours"  # the tag of an empty section
HEAD_BYTES = 1024  # enough for the list of sections
_DISOWNED = b"mine"
# Release 4380090 marked none. These are the SHA-256 of its two packs' lists of sections.
_UNMARKED = ("ad387ee4c51fd3d83d2d807b2eee06d6", "ab29f1a595df9f9320f946b697cf75b7")
_HEADER_BYTES, _ENTRY_BYTES = struct.calcsize(HEADER), struct.calcsize(ENTRY)


def is_pack(head: bytes) -> bool:
    return head.startswith(MAGIC) and len(head) >= _HEADER_BYTES


def is_built_in(head: bytes) -> bool:
    """Also if its content is damaged."""
    if not is_pack(head):
        return False
    digest = hashlib.sha256(_listing(head)).digest().hex()
    return _mark_at(head) is not None or digest.startswith(_UNMARKED)


def as_own(pack: bytes) -> bytes:
    """A pack that a user names is theirs, even if a changed checkout built it as a built-in."""
    at = _mark_at(pack) if is_pack(pack) else None
    return pack if at is None else pack[:at] + _DISOWNED + pack[at + len(BUILT_IN) :]


def _listing(head: bytes) -> bytes:
    count = struct.unpack_from(HEADER, head)[2]
    return head[_HEADER_BYTES : _HEADER_BYTES + count * _ENTRY_BYTES]


def _mark_at(head: bytes) -> int | None:
    entries = range(_HEADER_BYTES, _HEADER_BYTES + len(_listing(head)), _ENTRY_BYTES)
    return next((at for at in entries if head.startswith(BUILT_IN, at)), None)
