"""What a recording's `needs` knows a pack by. The browser runs this too, on MicroPython."""

import binascii

from smiltis.language.sections import Sections

_LOOKS = (b"info", b"text", b"fnt")  # how the tags of names, texts and fonts begin


def checksum(sections: Sections) -> str:
    """Of all in a pack that decides the deals, so it outlasts a change of the pack's texts."""
    tags = [tag for tag in sorted(sections.tags()) if not any(map(tag.startswith, _LOOKS))]
    # As CPython's JSON has them. MicroPython's escapes no letter.
    letters = [c if ord(c) < 128 else f"\\u{ord(c):04x}" for c in sections.info()["alphabet"]]
    dealt = '["' + "".join(letters) + '", ' + str([sections[tag][2] for tag in tags]) + "]"
    return f"{binascii.crc32(dealt.encode()):08x}"
