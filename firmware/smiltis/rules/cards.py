"""A card is one byte: its letter's place in the deck's alphabet, and a bit for a picture."""

LETTER = 0x3F
HORSE = 0x40
HAND = 0x80
PICTURES = HORSE | HAND

MOST_LETTERS = LETTER + 1
MOST_CARDS = 255


def pictures(cards: bytes) -> int:
    """The picture bits that any of these cards bears."""
    found = 0
    for card in cards:
        found |= card
    return found & PICTURES


def spell(alphabet: str, cards: bytes) -> str:
    """By slices, since MicroPython would keep for good each letter that it gets by an index."""
    return "".join([alphabet[at : at + 1] for at in letters(cards)])


def letters(cards: bytes) -> bytes:
    """The same cards without their pictures."""
    return bytes([card & LETTER for card in cards])


def places_of(wanted: "list[int]", cards: bytes) -> "list[int]":
    """Where these letters lie, in order. `find` is much faster than a look at each card."""
    places = []
    for letter in wanted:
        for picture in (0, HORSE, HAND, PICTURES):
            card = bytes((letter | picture,))
            at = cards.find(card)
            while at >= 0:
                places.append(at)
                at = cards.find(card, at + 1)
    return sorted(places)


def lacking(have: bytes, need: bytes) -> int:
    """How many of the letters needed are not to be had, each only once. It stops counting at 2."""
    spare, missing = list(have), 0
    for letter in need:
        if letter in spare:
            spare.remove(letter)
        elif missing:
            return 2
        else:
            missing = 1
    return missing
