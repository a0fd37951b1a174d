"""Runs small programs apart and joined: joined_or_apart.py FOLDER. Prints what each way gave."""

import json
import os
import sys


def shown(value, depth=0):
    """A list's functions and classes are called, so that what they do is compared."""
    if isinstance(value, list):
        return [attempt(lambda each=each: shown(each, depth)) for each in value]
    if callable(value):
        return attempt(lambda: shown(value(), depth + 1)) if depth < 7 else "deep"
    if hasattr(value, "parts"):
        return [type(value).__name__, shown(value.parts(), depth + 1)]
    return str(value)


def attempt(work):
    try:
        return work()
    except Exception as error:
        return "raised " + type(error).__name__


def apart(name):
    return __import__(name + ".top", None, None, ["outcome"]).outcome()


def joined(name):
    module = __import__(name)
    for body in module.bodies:
        body()
    return module.outcome()


sys.path.insert(0, sys.argv[-1])
for entry in os.listdir(sys.argv[-1]):
    name, run = (entry[:-4], joined) if entry.endswith(".mpy") else (entry, apart)
    print(json.dumps([name, attempt(lambda name=name, run=run: shown(run(name)))]))
