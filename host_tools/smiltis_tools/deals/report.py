"""How many words the deals allow, fair beside blind."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from smiltis.language.pack import Pack
from smiltis.rules.cards import HAND, HORSE, LETTER, spell

from ..packs.counting import WordCounter
from .sampling import opening_deals, play_chains

BANDS = (0, 5, 10, 20, 40, 80, 160)  # where each begins
BAND_NAMES = (*(f"{a}-{b - 1}" for a, b in zip(BANDS, BANDS[1:], strict=False)), f"{BANDS[-1]}+")


@dataclass
class Sample:
    counts: list[int]  # of words, sorted; in mode 3, for each starting letter
    cards: bytes  # every one that was shown
    cards_per_fit: float | None

    def bands(self) -> list[float]:
        edges = [bisect_left(self.counts, start) for start in BANDS] + [len(self.counts)]
        return [(b - a) / len(self.counts) for a, b in zip(edges, edges[1:], strict=False)]


@dataclass
class Comparison:
    pack: Pack
    mode: int
    deals: int
    judges: int
    fair: Sample
    blind: Sample

    def letter_rates(self) -> dict[str, float]:
        """How often fair dealing shows each letter, over its share of the deck."""
        shown = Counter(card & LETTER for card in self.fair.cards)
        return {
            self.pack.alphabet[letter]: shown[letter]
            / len(self.fair.cards)
            * len(self.pack.cards)
            / n
            for letter, n in Counter(card & LETTER for card in self.pack.cards).items()
        }

    def picture_rate(self, picture: int) -> float:
        fair, deck = (
            sum(bool(card & picture) for card in cards) / len(cards)
            for cards in (self.fair.cards, self.pack.cards)
        )
        return fair / deck

    def text(self) -> str:
        both = (self.fair, self.blind)
        rows = [
            ("words per starting letter" if self.mode == 3 else "words per deal", "fair", "blind")
        ]
        for name, fair, blind in zip(BAND_NAMES, *(each.bands() for each in both), strict=True):
            rows.append(("  " + name, f"{fair:.2%}", f"{blind:.2%}"))
        for name, share in (("fewest", 0), ("5th percentile", 0.05), ("median", 0.5), ("most", 1)):
            a, b = (str(each.counts[round(share * (len(each.counts) - 1))]) for each in both)
            rows.append((name, a, b))
        if self.mode == 3:
            a, b = (f"{each.cards_per_fit:.2f}" for each in both)
            rows.append(("cards per card that fits", a, b))
        rarest, rate = min(self.letter_rates().items(), key=lambda item: item[1])
        return "\n".join(
            [
                f"{self.pack.code}, mode {self.mode}: {self.deals} deals,"
                f" judged by {self.judges} words",
                *(f"{name:<26}{fair:>8}{blind:>8}" for name, fair, blind in rows),
                f"Of their blind rates: the least shown letter ({rarest}) {rate:.0%},"
                f" horses {self.picture_rate(HORSE):.0%}, hands {self.picture_rate(HAND):.0%}",
            ]
        )


def compare(pack: Pack, mode: int, count: int, seed: int, words: Sequence[str]) -> Comparison:
    counter, begun = WordCounter(words), Counter(word[0] for word in words)

    def sample(fair: bool) -> Sample:
        deals = list(opening_deals(pack, mode, count, seed, fair))
        if mode == 3:
            counts = [begun[letter] for letter in spell(pack.lower_case, b"".join(deals))]
            cards, fitted = play_chains(pack, count, seed, fair, words)
            return Sample(sorted(counts), cards, (len(cards) - 2 * count) / max(1, fitted))
        allows = counter.passwords if mode == 1 else counter.all_three
        counts = [allows(spell(pack.lower_case, cards)) for cards in deals]
        return Sample(sorted(counts), b"".join(deals), None)

    return Comparison(pack, mode, count, len(words), sample(True), sample(False))
