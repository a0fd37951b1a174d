"""Reads language packs. This is version 1 of their format.

A pack has at most 256,000 bytes. Numbers are little-endian, and a letter is its place in the
alphabet. The file begins with `SmPk`, a version byte and a count of sections. Each section then has
a tag of four letters and three numbers of 32 bits: offset, length and CRC-32. An unknown tag is
ignored. A built-in pack has an empty section `ours`, which lets `smiltis flash` replace it.

The language. Without any of these the pack cannot be used. `fallback.bin` has only these.

info    JSON: `code`, `name`, `alphabet`, its `lower` case, and each font's height and characters.
        With `capitals` true, words are shown in capitals
deck    a byte for each card: its letter, plus 64 for a horse or 128 for a hand
text    a line of JSON for each text: its name and itself
fnt0-5  for each glyph: advance, left, top, width and height, then its pixels in MONO_VLSB

The words. Without any of these the gadget deals blind, and shows no words.

rank    each letter's class: 0 to 26 from the commonest, and 27 for all rarer ones, which count as
        blanks
idx5    a grade for each hand of five classes, five to a byte in base 3: 0 for too few words, 1 for
        enough after a bought letter, 2 for enough to deal
idx3    a bit for each hand of three letters, set if it allows enough words. In both tables a hand's
        place is its number in the combinatorial number system, with repetition
open    the letters that may start a chain
list    the words, the commonest first, each ended by 255
tree    a trie of the words, the root first. A node is a count, that many letters, and an offset of
        16 bits for each. It takes the room that is left, and so may lack the rarest words

The levels. Without any of these every level deals as `any`, and words are shown by length and rank
alone. The packs of release 0.1.0 have none.

hand    hands of 32 bits each: six bits to a letter, the first letter lowest
lvls    seven places in `hand`, of 16 bits: where the hands of five begin for easy, normal and hard,
        then those of three, then the end
vowl    the vowels
grow    a trie, like `tree`, of the beginnings that two or more roots share. After a node's offsets
        comes a byte for each letter: the roots that it leaves, up to 255
mark    a byte for each word of `list`: 0 if it is never shown; else 128, plus 64 if it is concrete,
        plus n if it is offered in only one deal of n + 1
"""
