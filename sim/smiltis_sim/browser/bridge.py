"""The page's one way into MicroPython: JSON in, JSON out."""

import json

from .own import check_pack, open_words, read_words, with_words
from .run import Run, packs_for, with_settings

_FUNCTIONS: dict = {
    function.__name__: function
    for function in (packs_for, read_words, open_words, with_words, check_pack)
}

_run: "Run | None" = None


def ask(request: str) -> str:
    """The request is [milliseconds since the last, command, argument...]."""
    global _run
    elapsed, command, *arguments = json.loads(request)
    if command == "boot":
        seed, files, language, needs = arguments
        if _run:
            _run.gadget.power_off()
        _run = Run(seed, with_settings(files, {"language": language}) if language else files, needs)
    else:
        assert _run
        _run.advance(elapsed)
        if command != "look":
            getattr(_run, command)(*arguments)
    return json.dumps(_run.report())


def call(request: str) -> str:
    """What needs no running gadget. The request is [function, argument...]."""
    name, *arguments = json.loads(request)
    return json.dumps(_FUNCTIONS[name](*arguments))
