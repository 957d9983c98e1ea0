"""Shares rooms among courses with OR-Tools' CP-SAT: course_rooms.py CAPACITIES.csv SIZE,SIZE,...

CAPACITIES is what `puzzles assign` prints with no roster. A room holds its `seats` in all, and its
`students` of any one course. Prints the fewest pairs of a course and a room that are found in ten
seconds. No seats are chosen and building the model is not timed, which favours the peer.
"""

import csv
import sys
from typing import NamedTuple

from ortools.sat.python import cp_model

SECONDS = 10.0
WORKERS = 8  # Fewer would leave out CP-SAT's local searches, however few cores there are.


class Room(NamedTuple):
    seats: int
    of_one_course: int


def read_rooms(path: str) -> list[Room]:
    with open(path, encoding="utf-8-sig") as file:
        return [Room(int(row["seats"]), int(row["students"])) for row in csv.DictReader(file)]


def model_of(rooms: list[Room], sizes: list[int]) -> cp_model.CpModel:
    model = cp_model.CpModel()
    pairs: list[cp_model.IntVar] = []
    loads: list[list[cp_model.IntVar]] = [[] for _ in rooms]
    for size in sizes:
        for room, load in zip(rooms, loads, strict=True):
            most = min(size, room.of_one_course)
            load.append(model.new_int_var(0, most, ""))
            pairs.append(model.new_bool_var(""))
            model.add(load[-1] <= most * pairs[-1])
        model.add(sum(load[-1] for load in loads) == size)
    for room, load in zip(rooms, loads, strict=True):
        model.add(sum(load) <= room.seats)
    model.minimize(sum(pairs))
    return model


def main() -> None:
    path, sizes = sys.argv[1:]
    model = model_of(read_rooms(path), [int(size) for size in sizes.split(",")])
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = SECONDS
    solver.parameters.num_workers = WORKERS
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        sys.exit("CP-SAT found no way to share the rooms")
    print(round(solver.objective_value))


if __name__ == "__main__":
    main()
