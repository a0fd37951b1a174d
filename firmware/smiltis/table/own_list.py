"""The gadget's list of own words, which is open only while it is in use."""

from .. import paths
from ..device import files
from ..language.own_words import OwnWords
from ..language.pack import Pack


class OwnList:
    def __init__(self) -> None:
        self.is_damaged = False
        self._open: OwnWords | None = None
        words = self._read()
        self._language = words and (words.language, words.alphabet)
        self._count = words.count if words else 0
        if words:
            words.close()

    def count_in(self, pack: Pack) -> int:
        """0 if the list is for another language."""
        return self._count if self._language == (pack.code, pack.alphabet) else 0

    def words_in(self, pack: Pack, is_on: bool) -> "OwnWords | None":
        if is_on and self.count_in(pack):
            self._open = self._open or self._read()
        elif self._open:
            self._open.close()
            self._open = None
        return self._open

    def _read(self) -> "OwnWords | None":
        try:
            file = files.reader(paths.OWN_WORDS)
        except OSError:
            return None  # there is no list
        try:
            return OwnWords(file)
        except (OSError, ValueError):
            file.close()
            self.is_damaged, self._count = True, 0
            return None
