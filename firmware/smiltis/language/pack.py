"""One language: its alphabet, deck, texts, glyphs and words."""

from .font import PICTURES, TINY, Font
from .sections import PackError, Sections, font_tag
from .words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO


class _FontOnDemand:
    """Stands in a pack's list of fonts until it is first used, and then leaves the real one."""

    fallback: "Any" = None

    def __init__(self, sections: Sections, fonts: list, height: int, characters: str) -> None:
        self._sections, self._fonts, self._number = sections, fonts, len(fonts)
        self._height, self._characters = height, characters

    def __getattr__(self, name: str) -> "Any":
        fonts, number = self._fonts, self._number
        if fonts[number] is self:
            fonts[number] = Font(
                self._height, self._characters, self._sections.read(font_tag(number))
            )
            fonts[number].fallback = self.fallback
        return getattr(fonts[number], name)


class Pack:
    """It reads words from its file until it is closed. If only they are damaged, it has none;
    if only their levels are, it is like a pack from before there were any.
    With `frugal`, its texts, fonts and words are each left in the file until they are asked for."""

    def __init__(self, file: "BinaryIO", frugal: bool = False) -> None:
        self._file = file
        sections = self._sections = Sections(file)
        try:
            info = sections.info()
            self.code: str = info["code"]
            self.name: str = info["name"]
            self.alphabet: str = info["alphabet"]
            self.lower_case: str = info["lower"]
            # How words are shown. A language that capitalises its nouns shows all in capitals.
            self.spelling = self.alphabet if info.get("capitals") else self.lower_case
            self.cards = sections.read(b"deck")
            texts = sections.texts()
            self.texts: Any = texts if frugal else texts.whole()
            self.fonts: list[Any] = []
            for number in range(PICTURES + 1):
                sections.check(font_tag(number))
                self.fonts.append(_FontOnDemand(sections, self.fonts, *info["fonts"][number]))
                if not frugal:
                    self.fonts[number].has(" ")
        except (LookupError, TypeError, ValueError):
            raise PackError("its content makes no sense")  # noqa: B904  (MicroPython warns)
        self._words: Words | None = None
        self.lacks_words = False  # as far as is known yet
        if not frugal:
            self.words = self.words  # now, while the file is surely open

    @property
    def words(self) -> "Words | None":
        if not (self._words or self.lacks_words):
            sections = self._sections
            small = _sound(sections, (b"idx5", b"tree", b"list"), (b"rank", b"idx3", b"open"))
            self.lacks_words = not small
            if small:
                small.update(_sound(sections, (b"hand", b"grow", b"mark"), (b"lvls", b"vowl")))
                self._words = Words(self._file, sections, small)
        return self._words

    @words.setter
    def words(self, words: "Words | None") -> None:
        self._words, self.lacks_words = words, not words

    def load_more(self) -> bool:
        """Read the next piece that a game will need. Returns whether any may be left.
        No built-in text needs the smallest font."""
        for font in self.fonts[TINY + 1 :]:
            if isinstance(font, _FontOnDemand):
                font.has(" ")
                return True
        unread = not (self._words or self.lacks_words)
        return unread and bool(self.words)

    def forget(self) -> None:
        """What is kept only to save time."""
        self.texts.forget()
        if self._words:
            self._words.forget()

    def close(self) -> None:
        self._file.close()


def _sound(sections: Sections, large: tuple, small: tuple) -> "dict[bytes, bytes]":
    """The content of the small sections, or nothing if any of either kind is missing or damaged."""
    try:
        for tag in large:
            sections.check(tag)
        return {tag: sections.read(tag) for tag in small}
    except PackError:
        return {}
