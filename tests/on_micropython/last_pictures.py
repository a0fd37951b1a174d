"""Plays each line of a file, [options, commands], and prints the list of their last pictures."""

import json
import sys

from smiltis_sim.board import runner

pictures = []
with open(sys.argv[1]) as jobs:
    for line in jobs:
        reports = []
        runner.run(*json.loads(line), reports.append)
        (_, _, _, picture), (_, _, faults) = reports[-2:]
        pictures.append([picture, faults])
print(json.dumps(pictures))
