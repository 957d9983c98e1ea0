#!/usr/bin/env python3
"""Solves one room under any offsets with OR-Tools' CP-SAT: cp_sat.py R,C/R,C/... ROOM.in

Prints the proved maximum and the CPU seconds of the solving call. Reading the
room and building the model are not timed, which favours the peer.
"""

import sys
import time
from pathlib import Path

from ortools.sat.python import cp_model


def model_of(rows, offsets):
    model = cp_model.CpModel()
    taken = {
        (row, col): model.new_bool_var("")
        for row, cells in enumerate(rows)
        for col, cell in enumerate(cells)
        if cell == "."
    }
    for (row, col), seat in taken.items():
        for down, right in offsets:
            if (other := taken.get((row + down, col + right))) is not None:
                model.add(seat + other <= 1)
    model.maximize(sum(taken.values()))
    return model


if __name__ == "__main__":
    rule, room = sys.argv[1:]
    offsets = [tuple(map(int, offset.split(","))) for offset in rule.split("/")]
    model = model_of(Path(room).read_text().split()[3:], offsets)
    solver = cp_model.CpSolver()
    # The proof needs the full linear relaxation, which one worker does not use by default.
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    start = time.process_time()
    if solver.solve(model) != cp_model.OPTIMAL:
        sys.exit("CP-SAT did not prove its answer")
    print(round(solver.objective_value), f"{time.process_time() - start:.4f}")
