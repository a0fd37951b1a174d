"""A panel's controller: it decodes the bytes of its bus, and says what the glass would show."""

WIDTH, PAGES = 128, 8
_HORIZONTAL, _PAGE = 0, 2

# How many bytes follow each command that takes any.
_COMMON = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_ARGUMENTS = {
    "SSD1306": {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1, 0xAD: 1},
    "SSD1309": {0x20: 1, 0x21: 2, 0x22: 2, 0xFD: 1},
    "SH1106": {0xAD: 1},
}
# The commands that take none: column, start line, mirrors, light, page, and no operation.
_ALONE = set(range(0x20)) | set(range(0x40, 0x80)) | set(range(0xB0, 0xB8))
_ALONE |= {0xA0, 0xA1, 0xA4, 0xA5, 0xA6, 0xA7, 0xAE, 0xAF, 0xC0, 0xC8, 0xE3}
_STATUS = {"SSD1306": 0x46, "SH1106": 0x48}


class Oled:
    def __init__(self, kind: str = "SSD1306", address: int = 0x3C) -> None:
        self.kind = kind
        self.address = address
        self.columns = 132 if kind == "SH1106" else WIDTH
        self.margin = (self.columns - WIDTH) // 2  # the columns left of the glass
        self.forbidden: list[int] = []  # commands that it was sent, and its datasheet lacks
        self.status = _STATUS.get(kind)  # what a read gives; None if it cannot be read
        self.cold_reads = 0  # a fault: after power-up, so many reads give an SSD1306's status
        self.upside_down = False  # as it is mounted
        self.received = 0  # bytes, with the address of each transfer
        self.changed = 0  # bytes of memory that got a new value
        self.power_up()

    def power_up(self) -> None:
        self.ram = bytearray(b"\x5a\xc3" * (self.columns * PAGES // 2))  # it starts as noise
        self._reads = 0
        self.reset()
        self.answers = self.kind != "SSD1309"  # those modules need their reset pin pulsed

    def reset(self) -> None:
        self.answers = True
        self.on = self.inverted = self.mirrored_x = self.mirrored_y = False
        self.pump = self.kind != "SSD1306"
        self.contrast = 0x7F
        self._mode = _PAGE
        self._page = self._column = self._latch = 0
        self._takes_data = False
        self._window = [0, WIDTH - 1, 0, PAGES - 1]
        self._pending: list[int] = []

    def read(self) -> int:
        """The status; but after a data control byte, an SH1106 gives its memory, a byte late."""
        if self._takes_data and self.kind == "SH1106":
            byte, self._latch = self._latch, self.ram[self._page * self.columns + self._column]
            self._column = min(self._column + 1, self.columns - 1)
            return byte
        self._reads += 1
        return _STATUS["SSD1306"] if self._reads <= self.cold_reads else self.status or 0

    def receive(self, data: bytes) -> None:
        """One I2C transfer. A control byte says: command or data, and one byte or all the rest."""
        self.received += len(data) + 1
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)
            self.take(data[at + 1 : end], bool(control & 0x40))
            at = end

    def take(self, data: bytes, are_pixels: bool) -> None:
        self._takes_data = are_pixels
        if are_pixels:
            self._store(data)
        else:
            for byte in data:
                self._command_byte(byte)

    def visible(self) -> bytes:
        """The part of the memory that lies under the glass."""
        starts = [page * self.columns + self.margin for page in range(PAGES)]
        return b"".join([bytes(self.ram[start : start + WIDTH]) for start in starts])

    def glass(self) -> bytes:
        """The lit pixels: 8 rows of 128 bytes, each byte a column of 8 with its top in bit 0."""
        if not (self.on and self.pump):
            return bytes(WIDTH * PAGES)
        memory = self.visible()
        rows = [memory[start : start + WIDTH] for start in range(0, len(memory), WIDTH)]
        # The glass is mounted so that both mirrors, as drivers set them, give an upright picture.
        if self.mirrored_x == self.upside_down:
            rows = [bytes(list(row)[::-1]) for row in rows]
        if self.mirrored_y == self.upside_down:
            rows = [bytes([_upside_down(byte) for byte in row]) for row in rows[::-1]]
        picture = b"".join(rows)
        return bytes([byte ^ 0xFF for byte in picture]) if self.inverted else picture

    def _store(self, data: bytes) -> None:
        while data:
            last = self.columns - 1 if self._mode == _PAGE else self._window[1]
            count = min(len(data), last + 1 - self._column)
            if count <= 0:
                return
            start = self._page * self.columns + self._column
            old, new = self.ram[start : start + count], data[:count]
            flips = int.from_bytes(old, "big") ^ int.from_bytes(new, "big")
            self.changed += count - flips.to_bytes(count, "big").count(b"\0")
            self.ram[start : start + count] = new
            data = data[count:]
            self._column += count
            if self._column > last and self._mode == _HORIZONTAL:
                self._column = self._window[0]
                self._page = self._page + 1 if self._page < self._window[3] else self._window[2]

    def _command_byte(self, byte: int) -> None:
        pending = self._pending
        pending.append(byte)
        if len(pending) > _ARGUMENTS[self.kind].get(pending[0], _COMMON.get(pending[0], 0)):
            self._pending = []
            if len(pending) == 1:
                self._switch(byte)
            else:
                self._configure(pending[0], pending[1:])

    def _switch(self, command: int) -> None:
        odd = bool(command & 1)
        if command not in _ALONE and command not in self.forbidden:
            self.forbidden.append(command)
        if command < 0x20 or 0xB0 <= command <= 0xB7:
            if self._mode != _PAGE:
                return
            if command < 0x10:
                self._column = self._column & 0xF0 | command
            elif command < 0x20:
                self._column = self._column & 0x0F | (command & 0x0F) << 4
            else:
                self._page = command & 7
        elif command in (0xAE, 0xAF):
            self.on = odd
        elif command in (0xA6, 0xA7):
            self.inverted = odd
        elif command in (0xA0, 0xA1):
            self.mirrored_x = odd
        elif command in (0xC0, 0xC8):
            self.mirrored_y = command == 0xC8

    def _configure(self, command: int, values: "list[int]") -> None:
        if command == 0x81:
            self.contrast = values[0]
        elif command == 0x20:
            self._mode = values[0] & 3
        elif command == 0x21:
            self._window[:2] = values
            self._column = values[0]
        elif command == 0x22:
            self._window[2:] = values
            self._page = values[0]
        elif command == 0x8D:
            self.pump = bool(values[0] & 4)
        elif command == 0xAD and self.kind == "SH1106":
            self.pump = values[0] == 0x8B


def _upside_down(byte: int) -> int:
    return sum([(byte >> bit & 1) << 7 - bit for bit in range(8)])
