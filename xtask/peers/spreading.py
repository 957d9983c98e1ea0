#!/usr/bin/env python3
"""Seats a class with OR-Tools CP-SAT: spreading.py HALL.csv RULE [SEATS.csv ...]

With no SEATS, prints the most students that it can seat. SEATS are results of `puzzles assign` for
one class. With them, prints `wishes distance pairs` for each, and then the same for its own seating
of that class. The goals are solved one after another, and share ten seconds of solving.
"""

import collections
import csv
import itertools
import math
import sys

from ortools.sat.python import cp_model

SECONDS = 10.0
WORKERS = 8  # Fewer would leave out CP-SAT's local searches, however few cores there are.
ROUNDING = 1e-9


def read(path):
    with open(path, encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


class Hall:
    def __init__(self, path, rule):
        self.seats = [seat for seat in read(path) if "broken" not in seat["tags"].split()]
        at = [(float(seat["x"]), float(seat["y"])) for seat in self.seats]
        pairs = itertools.combinations(range(len(at)), 2)
        self.distance = {(a, b): math.dist(at[a], at[b]) for a, b in pairs}
        self.copying = {pair for pair in self.distance if self.can_copy(pair, rule)}

    def can_copy(self, pair, rule):
        if rule != "classic":
            return self.distance[pair] < float(rule.removeprefix("distance=")) * (1 - ROUNDING)
        rows, cols = (
            abs(int(self.seats[pair[0]][axis]) - int(self.seats[pair[1]][axis]))
            for axis in ("row", "col")
        )
        return cols == 1 and rows <= 1

    def wishes_met(self, prefers, seat):
        return sum(tag in self.seats[seat]["tags"].split() for tag in prefers.split())

    def closest(self, taken):
        """The smallest distance among the seats taken, and how many pairs have it."""
        distances = [self.distance[pair] for pair in itertools.combinations(sorted(taken), 2)]
        least = min(distances)
        return least, sum(distance <= least * (1 + ROUNDING) for distance in distances)


class Model:
    """Students with the same wishes are one group, which spares CP-SAT their symmetry."""

    def __init__(self, hall, groups, least_distance=0.0, least_wishes=0):
        self.model = model = cp_model.CpModel()
        seats = range(len(hall.seats))
        self.taken = [model.new_bool_var("") for _ in seats]
        for (a, b), distance in hall.distance.items():
            if (a, b) in hall.copying or distance < least_distance * (1 - ROUNDING):
                model.add_bool_or(~self.taken[a], ~self.taken[b])
        if groups:
            model.add(sum(self.taken) == sum(groups.values()))
        met, users = [], collections.defaultdict(list)
        for prefers, size in groups.items():
            wanted = {s: model.new_bool_var("") for s in seats if hall.wishes_met(prefers, s)}
            model.add(sum(wanted.values()) <= size)
            for seat, is_used in wanted.items():
                met.append(hall.wishes_met(prefers, seat) * is_used)
                users[seat].append(is_used)
        for seat, used in users.items():
            model.add(sum(used) <= self.taken[seat])
        self.wishes = cp_model.LinearExpr.sum(met)
        model.add(self.wishes >= least_wishes)

    def solve(self, seconds, hint=()):
        """The seats taken, or None; and the seconds used."""
        for seat in hint:
            self.model.add_hint(self.taken[seat], True)
        self.solver = solver = cp_model.CpSolver()
        solver.parameters.max_time_in_seconds = max(seconds, 0.01)
        solver.parameters.num_workers = WORKERS
        if solver.solve(self.model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return None, solver.wall_time
        return [s for s, taken in enumerate(self.taken) if solver.value(taken)], solver.wall_time


def capacity(hall):
    model = Model(hall, {})
    model.model.maximize(sum(model.taken))
    return len(model.solve(SECONDS)[0])


def seat(hall, groups):
    first = Model(hall, groups)
    first.model.maximize(first.wishes)
    best, used = first.solve(SECONDS / 2)
    if best is None:
        return 0, 0.0, 0
    wishes, left = first.solver.value(first.wishes), SECONDS - used

    # Bisection between the distance reached and one at which the class cannot fit.
    room_each = len(hall.seats) / sum(groups.values())
    reached = hall.closest(best)[0]
    ceiling = max(2 * min(hall.distance.values()) * math.sqrt(room_each), 1.5 * reached)
    distances = sorted({round(d, 9) for d in hall.distance.values() if d < ceiling})
    while left > SECONDS / 4:
        distances = [d for d in distances if d > hall.closest(best)[0] * (1 + 10 * ROUNDING)]
        if not distances:
            break
        middle = len(distances) // 3
        wider, used = Model(hall, groups, distances[middle], wishes).solve(left / 4)
        left -= used
        if wider is None:
            del distances[middle:]
        else:
            best = wider

    reached = hall.closest(best)[0]
    last, close = Model(hall, groups, reached, wishes), []
    for (a, b), distance in hall.distance.items():
        if abs(distance - reached) <= reached * ROUNDING:
            close.append(last.model.new_bool_var(""))
            last.model.add_bool_or(~last.taken[a], ~last.taken[b], close[-1])
    last.model.minimize(sum(close))
    results = [hall.closest(seats) for seats in (best, last.solve(left, best)[0]) if seats]
    return wishes, *max(results, key=lambda result: (round(result[0], 6), -result[1]))


def measure(hall, students):
    number = {seat["seat"]: index for index, seat in enumerate(hall.seats)}
    taken = [number[student["seat"]] for student in students]
    if hall.copying.intersection(itertools.combinations(sorted(taken), 2)):
        sys.exit("two of the students can copy")
    wishes = sum(hall.wishes_met(own["prefers"], s) for own, s in zip(students, taken))
    return wishes, *hall.closest(taken)


def main(hall_path, rule, *seats_paths):
    hall = Hall(hall_path, rule)
    if not seats_paths:
        print(capacity(hall))
        return
    seatings = [read(path) for path in seats_paths]
    for students in seatings:
        print(*measure(hall, students))
    print(*seat(hall, collections.Counter(student["prefers"] for student in seatings[0])))


if __name__ == "__main__":
    main(*sys.argv[1:])
