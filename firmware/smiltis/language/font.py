"""A bitmap font whose glyphs are cropped to their ink."""

TINY, SMALL, MEDIUM, SCORE, LARGE, PICTURES = range(6)  # a pack's fonts, in its order

# A glyph: these five bytes, then its columns of eight pixels, row of bytes by row of bytes.
ADVANCE, LEFT, TOP, WIDTH, HEIGHT, BITMAP = range(6)


class Font:
    def __init__(self, height: int, characters: str, glyphs: bytes) -> None:
        self.height = height
        self.glyphs = memoryview(glyphs)
        self.places: dict[str, int] = {}
        at = 0
        for character in characters:
            self.places[character] = at
            at += BITMAP + glyphs[at + WIDTH] * ((glyphs[at + HEIGHT] + 7) // 8)

    def find(self, character: str) -> int:
        """Where a glyph starts. A font's first glyph stands in for those that it lacks."""
        return self.places.get(character, 0)

    def width(self, text: str) -> int:
        """In pixels, without the gap after the last letter."""
        width = -1
        for character in text:
            width += self.glyphs[self.find(character)]
        return width
