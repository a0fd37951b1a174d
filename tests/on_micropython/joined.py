"""Plays scenarios on the joined firmware: joined.py FOLDER.

The folder has the compiled firmware, and jobs.jsonl with [options, commands] on each
line. It prints the list of each job's reports.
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
    results = []
    with open(sys.argv[-1] + "/jobs.jsonl") as jobs:
        for line in jobs:
            results.append([])
            runner.run(*json.loads(line), results[-1].append)
    print(json.dumps(results))
