"""The language packs that are open: the table's, and that of a turn's cards if it is another."""

from ..language.pack import Pack
from . import pack_files


class Languages:
    def __init__(self, code: str) -> None:
        self.codes = pack_files.codes()
        self.pack = pack_files.open_pack(code)
        self.is_loaded = False  # all that a game needs of that pack has been read
        self._other: Pack | None = None

    def change(self, code: str, of_cards: "str | None") -> None:
        """The pack of the cards stays open: the heap may have no gaps to load it again."""
        old, other = self.pack, self._other
        if code == old.code:
            return
        if other and other.code == code:
            self.pack, self._other = other, None
            old.close()
            return
        if old.code == of_cards and not other:
            self._other = old
            old.forget()
        else:
            old.close()
        self.pack = pack_files.open_pack(code)
        self.is_loaded = bool(self._other)  # two packs are read only as far as they are used

    def pack_for(self, of_cards: "str | None") -> Pack:
        """That of cards in this language. With None, no turn needs its own any more."""
        if of_cards in (None, self.pack.code):
            if self._other:
                self._other.close()
                self._other = None
            return self.pack
        if not self._other:
            self._other = pack_files.open_pack(str(of_cards))
        return self._other

    def load_more(self) -> None:
        self.is_loaded = not self.pack.load_more()

    def name_of(self, code: str) -> str:
        return self.pack.name if code == self.pack.code else pack_files.name_of(code)
