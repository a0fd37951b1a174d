"""Reads each text of a JSON file as own words: own_words.py PACK TEXTS. Prints what came of it."""

import json
import sys

from smiltis.language.pack import Pack
from smiltis_sim import own_words

with open(sys.argv[1], "rb") as file, open(sys.argv[2]) as texts:
    pack = Pack(file)
    for text in json.load(texts):
        found = own_words.read(text, pack)
        print(json.dumps([found.words, found.faults, own_words.encode(found.words, pack).hex()]))
