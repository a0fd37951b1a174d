"""How many words the deals allow, fair beside blind."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from smiltis.language.pack import Pack
from smiltis.rules.cards import HAND, HORSE, LETTER, letters, spell
from smiltis.rules.chains import Chains

from ..packs.counting import WordCounter
from ..packs.hands import vowels_of
from .chain_player import CARDS, GOAL, ChainPlayer
from .sampling import opening_deals, play_chains, turns

BANDS = (0, 5, 10, 20, 40, 80, 160)  # where each begins
BAND_NAMES = (*(f"{a}-{b - 1}" for a, b in zip(BANDS, BANDS[1:], strict=False)), f"{BANDS[-1]}+")


@dataclass
class Sample:
    counts: list[int]  # of words, sorted; in mode 3, for each starting letter
    cards: bytes  # every one that was shown
    cards_per_fit: float | None = None  # mode 3
    with_vowel: float | None = None  # mode 1: the share of deals
    kept_going: float | None = None  # mode 3: the share of turns, by `ChainPlayer`

    def median(self) -> int:
        return self.counts[round((len(self.counts) - 1) / 2)]

    def uneven(self) -> float:
        """The share of pairs of deals in which one allows twice the other's words, or more."""
        counts = self.counts
        doubles = sum(len(counts) - bisect_left(counts, max(1, 2 * count)) for count in counts)
        return 2 * doubles / max(1, len(counts) * (len(counts) - 1))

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
    level: str

    @property
    def fair_name(self) -> str:
        return "fair" if self.level == "any" else self.level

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
        what = "words per starting letter" if self.mode == 3 else "words per deal"
        rows = [(what, self.fair_name, "blind")]
        for name, fair, blind in zip(BAND_NAMES, *(each.bands() for each in both), strict=True):
            rows.append(("  " + name, f"{fair:.2%}", f"{blind:.2%}"))
        for name, share in (("fewest", 0), ("5th percentile", 0.05), ("median", 0.5), ("most", 1)):
            a, b = (str(each.counts[round(share * (len(each.counts) - 1))]) for each in both)
            rows.append((name, a, b))
        if self.mode == 3:
            a, b = (f"{each.cards_per_fit:.2f}" for each in both)
            rows.append(("cards per card that fits", a, b))
        shares = (
            ("pairs that differ twofold", [each.uneven() for each in both], (1, 2)),
            ("deals with a vowel", [each.with_vowel for each in both], (1,)),
            (f"{GOAL} words within {CARDS} cards", [each.kept_going for each in both], (3,)),
        )
        for name, (ours, blind_share), modes in shares:
            if self.mode in modes:
                rows.append((name, f"{ours:.2%}", f"{blind_share:.2%}"))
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


def compare(
    pack: Pack, mode: int, count: int, seed: int, words: Sequence[str], level: str
) -> Comparison:
    counter, begun = WordCounter(words), Counter(word[0] for word in words)

    def hands(fair: bool) -> Sample:
        deals = list(opening_deals(pack, mode, count, seed, fair, level))
        allows = counter.passwords if mode == 1 else counter.all_three
        counts = [allows(spell(pack.lower_case, cards)) for cards in deals]
        sample = Sample(sorted(counts), b"".join(deals))
        if mode == 1:
            vowels = set(vowels_of(pack.lower_case))
            sample.with_vowel = fmean(not vowels.isdisjoint(letters(cards)) for cards in deals)
        return sample

    def chains(fair: bool) -> Sample:
        starters = b"".join(opening_deals(pack, mode, count, seed, fair, level))
        counts = [begun[letter] for letter in spell(pack.lower_case, starters)]
        cards, fitted = play_chains(pack, count, seed, fair, words, level)
        sample = Sample(sorted(counts), cards, (len(cards) - 2 * count) / max(1, fitted))
        player = ChainPlayer(words, pack.lower_case, seed)
        sample.kept_going = fmean(
            player.play(turn, deck) == GOAL
            for turn, deck in turns(pack, mode, count, seed, fair, level)
            if isinstance(turn, Chains)
        )
        return sample

    measure = chains if mode == 3 else hands
    return Comparison(pack, mode, count, len(words), measure(True), measure(False), level)
