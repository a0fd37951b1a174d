"""Plays scenarios on the joined firmware: joined.py FOLDER.

The folder has the compiled firmware as linked.mpy, and jobs.jsonl with [options, commands] on each
line. It prints the list of each job's reports.
"""

import json
import sys

from smiltis_sim.board import gadget, machine, micropython, os, runner, time


def use(load):
    """Gadgets run the joined firmware that this loads, on the simulated board's modules."""
    board = {"machine": machine, "micropython": micropython, "time": time, "os": os, "io": os}
    sys.modules.update(board)
    linked = load()
    for body in linked.bodies:
        body()
    gadget.Supervisor, gadget.Board = linked.Supervisor, linked.Board


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[-1])
    use(lambda: __import__("linked"))
    results = []
    with open(sys.argv[-1] + "/jobs.jsonl") as jobs:
        for line in jobs:
            results.append([])
            runner.run(*json.loads(line), results[-1].append)
    print(json.dumps(results))
