"""Plays scenarios on the joined firmware: joined.py FOLDER.

The folder has the compiled firmware, and jobs.jsonl with [options, commands] on each
line. It prints each report, after the number of its job.
"""

import json
import sys

from smiltis_sim.board import gadget, machine, micropython, os, runner, time


def use():
    """Gadgets run the joined firmware, on the simulated board's modules."""
    board = {"machine": machine, "micropython": micropython, "time": time, "os": os, "io": os}
    sys.modules.update(board)
    linked = __import__("smiltis_linked")
    for body in linked.bodies:
        body()
    gadget.Supervisor, gadget.Board = linked.Supervisor, linked.Board
    return linked


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[-1])
    use()
    with open(sys.argv[-1] + "/jobs.jsonl") as jobs:
        for number, line in enumerate(jobs):
            runner.run(*json.loads(line), lambda report, n=number: print(json.dumps([n, report])))
