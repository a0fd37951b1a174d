"""A bitmap font whose glyphs are cropped to their ink."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

TINY, SMALL, MEDIUM, SCORE, LARGE, PICTURES = 0, 1, 2, 3, 4, 5  # a pack's fonts, in its order

# A glyph: these five bytes, then its columns of eight pixels, row of bytes by row of bytes.
ADVANCE, LEFT, TOP, WIDTH, HEIGHT, BITMAP = 0, 1, 2, 3, 4, 5


class Font:
    def __init__(self, height: int, characters: str, glyphs: bytes) -> None:
        self.height = height
        self.glyphs = memoryview(glyphs)
        self.fallback: Callable[[], Font | None] | None = None  # has glyphs that this one lacks
        self._places: dict[int, int] = {}
        self._alphabet = ""
        self._letters: list[int] = []
        places, at = self._places, 0
        for code in _codes(characters):
            places[code] = at
            at += self._size(at)

    def has(self, character: str) -> bool:
        return _codes(character)[0] in self._places

    def find(self, text: str) -> "list[int]":
        """Where each glyph starts. The first stands in for one that the fallback lacks too."""
        places = self._places
        return [places.get(code) or self._borrow(code) for code in _codes(text)]

    def letters(self, alphabet: str) -> "list[int]":
        """`find` for a deck's alphabet, remembered, so that cards need no strings."""
        if alphabet is not self._alphabet:
            self._alphabet, self._letters = alphabet, self.find(alphabet)
        return self._letters

    def width(self, text: str) -> int:
        return self.span(self.find(text))

    def span(self, places: "Sequence[int]") -> int:
        """In pixels, without the gap after the last letter."""
        glyphs, width = self.glyphs, -1
        for at in places:
            width += glyphs[at]
        return width

    def _size(self, at: int) -> int:
        return BITMAP + self.glyphs[at + WIDTH] * ((self.glyphs[at + HEIGHT] + 7) // 8)

    def _borrow(self, wanted: int) -> int:
        """Add all the fallback's glyphs that this font lacks, so that it is read only once."""
        if self.fallback and wanted not in self._places:
            try:
                self._add(self.fallback())
            except MemoryError:
                pass  # a mark in a glyph's place is better than a crash
            self.fallback = None
        return self._places.get(wanted, 0)

    def _add(self, other: "Font | None") -> None:
        if not other:
            return
        lacking = [(code, at) for code, at in other._places.items() if code not in self._places]
        added = [bytes(other.glyphs[at : at + other._size(at)]) for _, at in lacking]
        end, self.glyphs = len(self.glyphs), memoryview(b"".join([bytes(self.glyphs)] + added))
        for (code, _), glyph in zip(lacking, added):
            self._places[code] = end
            end += len(glyph)


def _codes(text: str) -> "bytes | list[int]":
    """A number for each character. Stepping through the text itself would make a string of each,
    and MicroPython compares every new string with all the names it knows: 0.3 ms on the chip."""
    data = text.encode()
    if len(data) == len(text):
        return data
    codes: list[int] = []
    for byte in data:
        if byte & 0xC0 == 0x80:
            codes[-1] = codes[-1] << 6 | byte & 0x3F
        else:
            codes.append(byte)
    return codes
