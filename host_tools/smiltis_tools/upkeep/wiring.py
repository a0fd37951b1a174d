"""A checked wiring, and its bytes as the firmware's device/wiring.py reads them."""

import binascii

from smiltis.device import wiring as stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

# After the version and the buttons, a byte each.
FIELDS = (
    "controller spi bus upside_down clock data cs dc reset"
    " buzzer second_buzzer active_low enable gauge usb_sense led"
).split()
_FIELDS_AT = 1 + len(stored.BUTTONS)
_NAME_AT = _FIELDS_AT + len(FIELDS)
_CHECKSUM_BYTES = 4
_LONGEST_NAME = 40


class Wiring:
    def __init__(self, encoded: bytes, title: str = "", boards: "tuple[str, ...]" = ()) -> None:
        """`boards` are the keys of the models that it suits. Raises ValueError for bytes that
        the firmware would refuse."""
        self.encoded, self.title, self.boards = encoded, title, boards
        self.pins = stored.decode(encoded)
        self.name = encoded[_NAME_AT:-_CHECKSUM_BYTES].decode("utf-8", "replace")

    def summary(self) -> str:
        pins = self.pins
        return (
            f"{self.name}, with {pins.controller or 'the panel'} on {'SPI' if pins.spi else 'I2C'}"
        )

    def files(self) -> "dict[str, bytes]":
        return {stored.PATH: self.encoded}

    def is_like(self, other: "Wiring") -> bool:
        return self.encoded[:_NAME_AT] == other.encoded[:_NAME_AT]

    def with_panel(self, kind: "str | None") -> "tuple[Wiring, dict[str, object]]":
        """It changes the controller that a wiring names. If that names none, it is a setting."""
        if not (kind and self.pins.controller):
            return self, {"panel": kind} if kind else {}
        body = bytearray(self.encoded[:-_CHECKSUM_BYTES])
        body[_FIELDS_AT + FIELDS.index("controller")] = stored.CONTROLLERS.index(kind)
        return Wiring(_sealed(bytes(body)), self.title, self.boards), {}


def encode(name: str, buttons: "Sequence[int]", fields: "Mapping[str, int]") -> bytes:
    """A field that is not given is absent."""
    numbers = [stored.VERSION] + list(buttons) + [fields.get(f, stored.ABSENT) for f in FIELDS]
    return _sealed(bytes(numbers) + name[:_LONGEST_NAME].encode("utf-8", "replace"))


def _sealed(body: bytes) -> bytes:
    return body + binascii.crc32(body).to_bytes(_CHECKSUM_BYTES, "little")
