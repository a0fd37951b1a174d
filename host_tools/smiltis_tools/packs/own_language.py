"""Makes a language of a user's word list and texts."""

import difflib
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from smiltis.language.pack import Pack
from smiltis.rules.cards import spell
from smiltis_sim.text_file import InputError, read_toml

from . import glyphs
from .index import TooFewWords
from .language import DECK_SIZE, FAMILIAR, Language, built_in
from .lists import alphabet
from .lists.familiarity import check_cut
from .lists.spelling import Spelling
from .word_list import WordList

_NO_ROOM = "less familiar ones, for which the pack has no room"
_MOST_LIST_BYTES = 105_000  # leaves room in a pack for its other parts
_LONGEST_TEXT = 600
# Texts of the first release that no screen shows any more. A user's file may still have them.
_RETIRED = (
    *("teams", "house.allowed", "house.barred", "summary.points", "summary.errors", "summary.move"),
    *("results.team", "results.points", "results.errors", "hint.summary-bonus", "hint.last-word"),
    *("hint.turn-0", "hint.turn-1", "hint.turn-2", "hint.turn-3"),
    *("paused.word", "summary.words", "summary.fitted", "welcome.house"),
)
_ALL_TEXTS = 12_000  # bytes: they live on the chip's heap


def derive(
    listed: WordList, code: str, name: str, texts: dict[str, str]
) -> tuple[Language, list[str]]:
    """The language, and its familiar words. What is left out is noted in `listed`.
    Raises TooFewWords, and Question where the list's owner must choose."""
    name = _drawable_name(name)
    spelling = listed.spelling
    spellable = alphabet.spellable(listed.words, spelling, listed.skip)
    words = spellable[:FAMILIAR]
    size = sum(len(word) + 1 for word in words)
    while size > _MOST_LIST_BYTES:
        size -= len(words.pop()) + 1
    if not words:
        raise TooFewWords("none can be spelled with cards")
    if listed.is_order_assumed:
        check_cut(words, spellable[len(words) :])
    for word in spellable[len(words) :]:
        listed.skip(_NO_ROOM, word)

    counts = _deck(Counter("".join(words)))
    letters = alphabet.in_order(set(counts), spelling)
    deck = {spelling.capital(letter): counts[letter] for letter in letters}
    capitals = alphabet.needs_capitals(letters)
    texts = built_in("en").texts | texts
    return Language(code, name, deck, letters, texts, shown_in_capitals=capitals), words


def respelled(words: list[str], language: Language, spelling: Spelling) -> list[str]:
    """As the language's pack spells them, each once."""
    lowered = list(dict.fromkeys(map(spelling.lowered, words)))
    return alphabet.merged(lowered, language.lower_case, lambda reason, word: None)


def retexted(pack: Pack, name: str, texts: dict[str, str]) -> Language:
    """A pack's language with these texts, else its own, else the English ones."""
    english = built_in("en").texts
    kept = {key: text for key, text in pack.texts.items() if key in english}
    cards = Counter(spell(pack.alphabet, pack.cards))
    counts = {letter: cards[letter] for letter in pack.alphabet}
    return Language(
        pack.code,
        _drawable_name(name),
        counts,
        pack.lower_case,
        english | kept | texts,
        shown_in_capitals=pack.spelling != pack.lower_case,
    )


def _drawable_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name)
    if lacking := glyphs.lacking(name):
        raise InputError(Path("--name"), None, f"the fonts have no {lacking[0]!r}")
    return name


def read_texts(path: Path) -> dict[str, str]:
    """The texts of a TOML file, by the names that the English ones have. Raises InputError."""
    source, lines = read_toml(path)
    table = source.get("texts", source)
    texts, english = (
        dict(_flattened(table if isinstance(table, dict) else source)),
        built_in("en").texts,
    )
    texts = {key: text for key, text in texts.items() if key not in _RETIRED}
    for key, text in texts.items():
        if cause := _fault(key, text, english):
            line = next(
                (n for n, each in enumerate(lines, 1) if key in each.partition("=")[0]), None
            )
            raise InputError(path, line, cause)
    if sum(len(text.encode()) for text in texts.values()) > _ALL_TEXTS:
        raise InputError(path, None, f"the texts are over {_ALL_TEXTS} bytes in all")
    return texts


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """TOML reads an unquoted `mode.1` as a table within a table."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _fault(key: str, text: object, english: dict[str, str]) -> str | None:
    if key not in english:
        close = difflib.get_close_matches(key, english, n=1)
        return f"there is no text {key!r}" + (f"; did you mean {close[0]!r}?" if close else "")
    if not isinstance(text, str) or not text.strip() or len(text) > _LONGEST_TEXT:
        return f"{key} must be a quoted text of 1 to {_LONGEST_TEXT} characters"
    blanks, rest = english[key].count("{}"), text.replace("{}", "")
    if text.count("{}") != blanks or "{" in rest or "}" in rest:
        return f"{key} must have {{}} {blanks} times, and no other braces, as in {english[key]!r}"
    if lacking := glyphs.lacking(rest.replace("\n", "") if key.startswith("how.") else rest):
        return f"{key}: the fonts have no {lacking[0]!r}"
    return None


def _deck(uses: Counter[str]) -> dict[str, int]:
    """One card of each letter, and the rest shared out by use (Sainte-Laguë's method)."""
    counts = dict.fromkeys(sorted(uses), 1)
    for _ in range(DECK_SIZE - len(counts)):
        counts[max(counts, key=lambda letter: uses[letter] / (2 * counts[letter] + 1))] += 1
    return counts
