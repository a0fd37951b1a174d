"""One language: its alphabet, deck, texts, glyphs and words."""

from .font import PICTURES
from .sections import ENTRY, HEADER, MAGIC, VERSION, PackError, Sections  # noqa: F401  (released)
from .words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO


class Pack:
    """It reads words from its file until it is closed. If only they are damaged, it has none.
    With `frugal` its texts stay in the file too, until each is asked for."""

    def __init__(self, file: "BinaryIO", frugal: bool = False) -> None:
        self._file = file
        sections = Sections(file)
        try:
            info = sections.info()
            self.code: str = info["code"]
            self.name: str = info["name"]
            self.alphabet: str = info["alphabet"]
            self.lower_case: str = info["lower"]
            self.cards = sections.read(b"deck")
            texts = sections.texts()
            self.texts: Any = texts if frugal else texts.whole()
            self.fonts = [sections.font(number, info) for number in range(PICTURES + 1)]
        except (LookupError, TypeError, ValueError):
            raise PackError("its content makes no sense")  # noqa: B904  (MicroPython warns)
        self.words: Words | None = None
        try:
            for tag in (b"idx5", b"tree", b"list"):
                sections.check(tag)
            small = {tag: sections.read(tag) for tag in (b"rank", b"idx3", b"open")}
            self.words = Words(file, sections.places, small)
        except PackError:
            pass

    def close(self) -> None:
        self._file.close()
