"""The page's one way into MicroPython: JSON in, JSON out."""

import json

from .run import Run, in_language, packs_for

_run: "Run | None" = None


def ask(request: str) -> str:
    """The request is [milliseconds since the last, command, argument...]."""
    global _run
    elapsed, command, *arguments = json.loads(request)
    if command == "boot":
        seed, files, language = arguments
        if _run:
            _run.gadget.power_off()
        _run = Run(seed, in_language(files, language) if language else files)
    else:
        assert _run
        _run.advance(elapsed)
        if command != "look":
            getattr(_run, command)(*arguments)
    return json.dumps(_run.report())


def ask_packs(files: str) -> str:
    """Before the first boot: which packs must be whole for it."""
    return json.dumps(packs_for(json.loads(files)))
