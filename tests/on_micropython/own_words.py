"""Reads each text of a JSON file as own words: own_words.py PACK TEXTS. Prints what came of it."""

import json
import sys

from smiltis.language.pack import Pack
from smiltis_sim import own_words

with open(sys.argv[1], "rb") as file, open(sys.argv[2]) as texts:
    pack = Pack(file)
    readings = [own_words.read(text, pack) for text in json.load(texts)]
    print(
        json.dumps([[r.words, r.faults, own_words.encode(r.words, pack).hex()] for r in readings])
    )
