"""`make packs`: builds the Latvian and English packs into the folder given."""

import sys
from pathlib import Path

from .language import built_in
from .writer import pack_bytes

if __name__ == "__main__":
    for code in ("lv", "en"):
        path = Path(sys.argv[1], f"{code}.pack")
        print(f"{path}: {path.write_bytes(pack_bytes(built_in(code)))} bytes")
