"""Plays each line of a file, [options, commands], and prints its last picture and faults."""

import json
import sys

from smiltis_sim.board import runner

with open(sys.argv[1]) as jobs:
    for line in jobs:
        reports = []
        runner.run(*json.loads(line), reports.append)
        (_, _, _, picture), (_, _, faults) = reports[-2:]
        print(json.dumps([picture, faults]))
