"""Times calls of the module `puzzles` in turn with a peer's: calls.py JOB

The costs are in the file `input`. It prints our cost from corner to corner, our seconds and the
peer's. Our time includes making the Map from the array. Each side gets the array in the dtype that
suits it best, and the conversion is not timed. All steps go in 8 directions and cut corners.

The peers charge a step with the cell that it enters, whatever its length, so their answers are not
ours. Each route of theirs is priced by our rule instead, and must not be cheaper than ours.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy
import puzzles
from numpy.typing import NDArray

ROUNDS = 5
PREPARED_ROUNDS = 21
GOALS = 200
DRIFT = 1e-6
START = (0, 0)

Array = NDArray[Any]
Call = Callable[[], Any]
Report = tuple[float, ...]


def in_turn(*calls: Call) -> list[tuple[Any, float]]:
    """The answer and the median seconds of each call."""
    answers: dict[Call, Any] = {}
    times: dict[Call, list[float]] = {call: [] for call in calls}
    for _ in range(ROUNDS):
        for call in calls:
            answers.pop(call, None)
            began = time.perf_counter()
            answers[call] = call()
            times[call].append(time.perf_counter() - began)
    return [(answers[call], statistics.median(times[call])) for call in calls]


def read_costs() -> tuple[Array, tuple[int, int]]:
    costs = numpy.loadtxt("input", delimiter=",", dtype=numpy.uint8)
    return costs, (costs.shape[0] - 1, costs.shape[1] - 1)


def new_map(costs: Array) -> puzzles.Map:
    return puzzles.Map(costs=costs, cut_corners=True)


def price(costs: Array, path: Array, goal: tuple[int, int]) -> float:
    """What a route from START to `goal` costs by our rule."""
    path = path[:, :2].astype(int)
    steps = numpy.diff(path, axis=0)
    assert (tuple(path[0]), tuple(path[-1])) == (START, goal) and abs(steps).max() == 1
    on_path = costs[path[:, 0], path[:, 1]].astype(float)
    return float((numpy.hypot(*steps.T) * (on_path[:-1] + on_path[1:]) / 2).sum())


def race_route(costs: Array, goal: tuple[int, int], *peer_calls: Call) -> Report:
    """The fastest of the peer's calls counts."""
    (route, ours), *theirs = in_turn(lambda: new_map(costs).route(START, goal), *peer_calls)
    assert abs(price(costs, route.path, goal) - route.cost) < DRIFT
    assert all(route.cost <= price(costs, path, goal) + DRIFT for path, _ in theirs)
    return route.cost, ours, min(seconds for _, seconds in theirs)


def by_columns(costs: Array) -> list[Array]:
    """The arrays that dijkstra3d takes with no copy, in the dtypes in which it may be fastest."""
    return [numpy.asfortranarray(costs, dtype) for dtype in (numpy.uint8, numpy.float32)]


def dijkstra3d_route() -> Report:
    import dijkstra3d

    costs, goal = read_costs()
    search = partial(dijkstra3d.dijkstra, connectivity=8, bidirectional=True)
    return race_route(costs, goal, *(partial(search, it, START, goal) for it in by_columns(costs)))


def pyastar2d_route() -> Report:
    import pyastar2d

    costs, goal = read_costs()
    weights = costs.astype(numpy.float32)
    return race_route(
        costs, goal, lambda: pyastar2d.astar_path(weights, START, goal, allow_diagonal=True)
    )


def dijkstra3d_field() -> Report:
    import dijkstra3d

    costs, goal = read_costs()
    (field, ours), *rivals = in_turn(
        lambda: new_map(costs).distances(START),
        *(
            partial(dijkstra3d.distance_field, it, START, connectivity=8)
            for it in by_columns(costs)
        ),
    )
    peer_field, theirs = min(rivals, key=lambda rival: rival[1])
    check_field(costs.astype(float), field)
    # The two rules differ by the length of a diagonal step, and by half of each end's cost.
    slack = float(costs.max())
    assert (peer_field - slack <= field).all() and (field <= (peer_field + slack) * 2**0.5).all()
    return field[goal], ours, theirs


def check_field(costs: Array, field: Array) -> None:
    """Each cell but the start must be reached from its best neighbour, which proves the field."""
    height, width = field.shape
    around_field = numpy.pad(field, 1, constant_values=numpy.inf)
    around_costs = numpy.pad(costs, 1)
    best = numpy.full_like(field, numpy.inf)
    for down, right in numpy.ndindex(3, 3):
        if (down, right) != (1, 1):
            beside = numpy.s_[down : down + height, right : right + width]
            step = numpy.hypot(down - 1, right - 1) * (costs + around_costs[beside]) / 2
            best = numpy.minimum(best, around_field[beside] + step)
    best[START] = 0
    assert abs(best - field).max() < DRIFT


def many_goals() -> Report:
    costs, corner = read_costs()
    goals = numpy.random.default_rng(1).integers(costs.shape, size=(GOALS, 2))
    goals[-1] = corner
    (found, ours), (field, theirs) = in_turn(
        lambda: new_map(costs).route_costs(START, goals),
        lambda: new_map(costs).distances(START),
    )
    assert abs(found - field[goals[:, 0], goals[:, 1]]).max() < DRIFT
    return found[-1], ours, theirs


def prepared() -> Report:
    """As the example time_routes.rs does: the sum of the lengths, and the seconds of a route."""
    ground = puzzles.Map.read("input")
    queries = [((a, b), (c, d)) for a, b, c, d in numpy.loadtxt("queries", dtype=int).tolist()]
    times = []
    for _ in range(PREPARED_ROUNDS):
        began = time.perf_counter()
        length = 0.0
        for start, goal in queries:
            if route := ground.route(start, goal):
                length += route.length
        times.append(time.perf_counter() - began)
    return length, statistics.median(times) / len(queries)


JOBS = [dijkstra3d_route, pyastar2d_route, dijkstra3d_field, many_goals, prepared]
print(*{job.__name__: job for job in JOBS}[sys.argv[1]]())
