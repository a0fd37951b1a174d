"""One sheet of the gallery's screens for each built-in language but Latvian and English.
`make pictures` runs this, and puts them in build/sheets to be looked at."""

from PIL import Image

import gallery
from smiltis_sim import pictures
from smiltis_sim.board.gadget import ALL_PACKS
from support import ROOT

FOLDER = ROOT / "build/sheets"
CARDS = {  # as `gallery.WORDS`
    "lt": ("K A S T E", "K Ė:hand Į Ž:horse A", "P L A", "S K:horse A R U Ė"),
    "fi": ("K A L T I", "K Ä:hand Y Ö:horse S", "S K I", "K S:horse A L I T"),
    "sv": ("K A S T E", "K Å:hand Ä Ö:horse S", "T K A", "S K:horse T A R E"),
    "de": ("R A S T E", "K Ü:hand Ä S:horse E", "T B R", "S B:horse T A R E"),
    "pl": ("K A S T O", "Ł Ą:hand Ż K:horse A", "B R A", "S K:horse T A R O"),
    "ru": ("К А Р Т О", "Д Й:hand Щ Ж:horse А", "Б Р А", "С К:horse Т А Р О"),
}
_COLUMNS = 6
_WIDTH, _HEIGHT = 128 + 6, 64 + 6

gallery.WORDS |= {
    code: dict(zip(("easy", "five", "three", "chain"), cards, strict=True))
    for code, cards in CARDS.items()
}


def picture(name, code):
    glass = gallery.reach(name, code, packs=ALL_PACKS).glass
    return pictures.photo(glass, scale=1, bezel=2).convert("1", dither=Image.Dither.NONE)


def box(name):
    """Where a screen lies on a sheet, inside a white line."""
    row, column = divmod(list(gallery.SCREENS).index(name), _COLUMNS)
    left, top = column * _WIDTH, row * _HEIGHT
    return left + 1, top + 1, left + _WIDTH - 1, top + _HEIGHT - 1


def sheet(code):
    rows = -(-len(gallery.SCREENS) // _COLUMNS)
    image = Image.new("1", (_COLUMNS * _WIDTH, rows * _HEIGHT), "white")
    for name in gallery.SCREENS:
        image.paste(picture(name, code), box(name))
    return image


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for code in CARDS:
        sheet(code).save(FOLDER / f"{code}.png", optimize=True)
    print(f"Look at the sheets in {FOLDER}.")
