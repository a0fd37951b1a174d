"""`confined.py MODULE ARGUMENT...` is `python -m`, but may write only in the current folder.

It holds for root too. Each refusal is printed as well as raised, since a caller may swallow it.
"""

import os
import runpy
import sys
from pathlib import Path

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.truncate": 1}  # so many paths
_CHANGES |= {"os.rename": 2, "os.link": 2, "os.symlink": 2}
_HOME = Path.cwd()


def _audit(event, arguments):
    writes = event == "open" and arguments[2] & _WRITING
    for given in arguments[: 1 if writes else _CHANGES.get(event, 0)]:
        if isinstance(given, int):  # a file that is open already
            continue
        path = Path(os.fsdecode(given)).resolve()
        if not path.is_relative_to(_HOME):
            print(f"Refused: {event} {path}", file=sys.stderr)
            raise PermissionError(13, "outside its own folder", str(path))


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    os.environ["TMPDIR"] = str(_HOME)
    sys.addaudithook(_audit)
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
