"""Plays turns at each level, and prints their cards and suggested words. It runs on CPython too."""

import json
import sys

from smiltis.language.pack import Pack
from smiltis.rules.cards import spell
from smiltis.rules.deck import Deck
from smiltis.rules.modes import MODES
from smiltis.table.word_search import WordSearch


def played(path, levels):
    seen, lately = [], []
    with open(path, "rb") as file:
        pack = Pack(file)
        deck = Deck(pack.code, pack.alphabet, pack.cards, 5)
        for level in levels:
            deck.words, deck.level = pack.words, level
            for mode in (1, 2, 3):
                turn = MODES[mode].turn()
                turn.begin(deck)
                for press in range(12):
                    turn.deal(deck) if press % 3 == 2 else turn.guess(deck, False)
                    seen.append(" ".join([spell(pack.alphabet, row) for row in turn.rows]))
                search = WordSearch(pack, deck, mode, turn.cards_at(turn.marker), lately, True)
                while not search.done:
                    search.step()
                seen.append([search.count] + search.words)
                deck.put_under(b"".join(turn.rows))
    return seen


if __name__ == "__main__":
    print(json.dumps(played(sys.argv[1], sys.argv[2:])))
