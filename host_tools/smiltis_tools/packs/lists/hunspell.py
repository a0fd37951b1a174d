"""Reads a Hunspell dictionary: a .dic of words with flags, and an .aff that says what they mean."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from smiltis_sim.text_file import read_bytes

from .spelling import is_abbreviation

_MOST_MEGABYTES = 50
_NO_WORD = "that the .aff marks as no word by itself"
_NOT_SUGGESTED = "that the .aff marks as not to be suggested"
_FORBIDDEN = "that the .aff forbids"
_BARS = {
    "FORBIDDENWORD": _FORBIDDEN,
    "NEEDAFFIX": _NO_WORD,
    "PSEUDOROOT": _NO_WORD,
    "ONLYINCOMPOUND": _NO_WORD,
    "NOSUGGEST": _NOT_SUGGESTED,
    "SUBSTANDARD": _NOT_SUGGESTED,
}
_NEEDS_AFFIX = ("NEEDAFFIX", "PSEUDOROOT")
_ENTRY = re.compile(r"([^/\t]*?)(?:/(\S*)|\s\w\w:|\t|$)")
_LINE = rb"(?:^|[\r\n])(?:\xef\xbb\xbf)?[ \t]*"
# A rule that adds what it strips, or nothing: its flag, that affix, further flags, a condition.
_EMPTY_RULE = re.compile(_LINE + rb"(SFX|PFX) +(\S+) +(\S+) +\3(?:/(\S*))? +(\S+)")


def is_hunspell(path: Path, lines: list[str]) -> bool:
    return path.suffix.lower() == ".dic" or (
        lines[0].strip().isdecimal() and any("/" in line for line in lines[1:200])
    )


class Affixes:
    """The .aff beside a dictionary. Without one, no flag means anything."""

    def __init__(self, dictionary: Path, encoding: str | None) -> None:
        beside = [dictionary.with_suffix(s) for s in (".aff", ".AFF") if dictionary.name]
        self.path = next((path for path in beside if path.is_file()), None)
        self._data = read_bytes(self.path, _MOST_MEGABYTES) if self.path else b""
        names = [name for name in self.values("SET", "ascii") if name.isprintable()]
        is_declared = names and dictionary.suffix.lower() == ".dic"
        self.encoding = encoding or (names[0].removeprefix("microsoft-") if is_declared else None)
        flags = f", with the flags of {self.path.name}" if self.path else ". No .aff lies beside it"
        self.reading = f"Words: a Hunspell dictionary{flags}."

    def values(self, name: str, encoding: str) -> list[str]:
        """Flags may be any bytes, even where the words are UTF-8."""
        found = re.findall(_LINE + name.encode() + rb"[ \t]+(\S+)", self._data)
        return [value.decode(encoding, "replace") for value in found]

    def empty_rules(self, encoding: str) -> list[list[str]]:
        found = _EMPTY_RULE.findall(self._data.replace(b"\t", b" "))
        return [[part.decode(encoding, "replace") for part in rule] for rule in found]


class Flags:
    def __init__(self, affixes: Affixes) -> None:
        encoding = affixes.encoding or "utf-8"
        encoding = "utf-8" if encoding.lower().startswith("utf") else encoding
        self._form = "".join(affixes.values("FLAG", encoding)[:1])
        self._aliases = affixes.values("AF", encoding)  # the first is their count
        self._bars = {
            flag: name
            for name in _BARS
            for value in affixes.values(name, encoding)
            for flag in self._split(value)[:1]
        }
        # In the French dictionary most words need an affix, and have an empty one.
        self._left_whole: dict[str, list[re.Pattern[str]]] = {}
        for side, flag, affix, further, condition in affixes.empty_rules(encoding):
            if self._bars.keys().isdisjoint(self._own(further)):
                pattern = _condition(side == "SFX", "" if affix == "0" else affix, condition)
                self._left_whole.setdefault(self._split(flag)[0], []).append(pattern)

    def bar(self, word: str, flags: str) -> str | None:
        """Why an entry with these flags is left out."""
        own = self._own(flags) if self._bars else []
        for flag, name in self._bars.items():
            if flag in own and not (name in _NEEDS_AFFIX and self._is_left_whole(word, own)):
                return _BARS[name]
        return None

    def _is_left_whole(self, word: str, flags: list[str]) -> bool:
        return any(rule.search(word) for flag in flags for rule in self._left_whole.get(flag, ()))

    def _own(self, flags: str) -> list[str]:
        is_alias = flags.isdecimal() and len(flags) < 10 and 0 < int(flags) < len(self._aliases)
        return self._split(self._aliases[int(flags)] if is_alias else flags)

    def _split(self, flags: str) -> list[str]:
        if self._form == "num":
            return [flag.lstrip("0") for flag in flags.split(",")]
        return re.findall("..?" if self._form == "long" else ".", flags)


def _condition(is_suffix: bool, affix: str, condition: str) -> re.Pattern[str]:
    """Hunspell's conditions know only `.`, `[abc]` and `[^abc]`."""
    pattern = "".join(
        f"[{negated}{re.escape(letters)}]" if letters else "." if one == "." else re.escape(one)
        for negated, letters, one in re.findall(r"\[(\^?)([^]]+)]|(.)", condition)
    )
    affix = re.escape(affix)
    return re.compile(f"{pattern}(?<={affix})$" if is_suffix else f"^(?={affix}){pattern}")


def words(
    lines: list[str], affixes: Affixes, skip: Callable[[str, str, int], None]
) -> Iterator[tuple[int, str]]:
    """Each with its line. `skip` is given the reason, the word and the line of the others."""
    # Where nouns have capitals, as in German, a capital is no sign of a name.
    has_names = sum(line[:1].isupper() for line in lines) < len(lines) / 3
    has_case = sum(line.partition("/")[0].isupper() for line in lines) < len(lines) / 2
    flags = Flags(affixes)
    for number, match in enumerate(map(_ENTRY.match, lines), 1):
        word = match[1].strip() if match else ""
        if not match or not word or word[0] == "#" or (number == 1 and word.isdecimal()):
            continue
        if reason := flags.bar(word, match[2] or ""):
            skip(reason, word, number)
        elif is_abbreviation(word if has_case else word.lower()):
            skip("abbreviations", word, number)
        elif has_names and word[0].isupper():
            skip("names", word, number)
        else:
            yield number, word
