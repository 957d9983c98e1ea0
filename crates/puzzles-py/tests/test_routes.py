"""The searches, with scikit-image as the oracle. Its diagonal steps cut corners."""

import copy
import pickle

import numpy as np
import pytest
from skimage.graph import MCP_Geometric

import puzzles

SEEDS = range(12)
WALL = [[0, 1, 0], [0, 1, 0], [0, 1, 0]]


class World:
    """A random map. Its seed decides whether it has costs, and how many moves."""

    def __init__(self, seed):
        self.random = np.random.default_rng(seed)
        shape = self.random.integers(5, 70, size=2)
        self.blocked = self.random.random(shape) < 0.3
        self.costs = [None, self.random.integers(1, 5, shape), self.random.uniform(0.1, 9, shape)][
            seed % 3
        ]
        self.moves = 4 if seed % 4 == 0 else 8
        self.map = puzzles.Map(self.blocked, self.costs, moves=self.moves, cut_corners=True)

    def weights(self):
        return np.where(self.blocked, np.inf, 1 if self.costs is None else self.costs)

    def open_cells(self, count):
        return self.random.choice(np.argwhere(~self.blocked), count)

    def field(self, start):
        oracle = MCP_Geometric(self.weights(), fully_connected=self.moves == 8)
        return oracle.find_costs([tuple(start)])[0]

    def check(self, route, start, cost):
        if np.isinf(cost):
            assert route is None
            return
        steps, weights = np.diff(route.path, axis=0), self.weights()[tuple(route.path.T)]
        lengths = np.hypot(*steps.T)
        assert route.path.dtype == np.intp
        assert (tuple(route.path[0]), tuple(route.path[-1])) == (tuple(start), route.goal)
        assert all(lengths <= (1 if self.moves == 4 else 1.5))
        assert route.length == pytest.approx(lengths.sum())
        assert route.cost == pytest.approx(cost)
        assert (lengths * (weights[1:] + weights[:-1]) / 2).sum() == pytest.approx(cost)


@pytest.fixture(params=SEEDS)
def world(request):
    return World(request.param)


def test_a_route_is_the_cheapest(world):
    start, *goals = world.open_cells(8)
    field = world.field(start)
    for goal in goals:
        world.check(world.map.route(start, goal), start, field[tuple(goal)])
        assert (world.map.why_not(start, goal) is None) == np.isfinite(field[tuple(goal)])


def test_distances_are_the_whole_field(world):
    (start,) = world.open_cells(1)
    np.testing.assert_allclose(world.map.distances(start), world.field(start))


def test_the_nearest_goal_is_the_cheapest(world):
    (start,), goals = world.open_cells(1), world.open_cells(6)
    world.check(world.map.nearest(start, goals), start, world.field(start)[tuple(goals.T)].min())


def test_a_route_passes_its_stops(world):
    start, stop, goal = world.open_cells(3)
    cost = world.field(start)[tuple(stop)] + world.field(stop)[tuple(goal)]
    world.check(world.map.route(start, goal, via=[stop]), start, cost)


def test_starts_and_goals_are_broadcast(world):
    starts, goals = world.open_cells(4), world.open_cells(4)
    matrix = np.array([world.field(start)[tuple(goals.T)] for start in starts])
    for given, expected in [
        ((starts[:, None], goals), matrix),
        ((starts, goals), matrix.diagonal()),
        ((starts[0], goals), matrix[0]),
        ((starts, tuple(goals[0])), matrix[:, 0]),
        ((starts[0], goals[0]), matrix[0, 0]),
        ((starts[0], []), np.empty(0)),
    ]:
        costs = world.map.route_costs(*given)
        assert costs.shape == expected.shape
        np.testing.assert_allclose(costs, expected)


def test_new_obstacles_count_at_once(world):
    (start,) = world.open_cells(1)
    for as_given in [np.argwhere, np.asarray, lambda mask: zip(*np.nonzero(mask))]:
        world.map.route(*world.open_cells(2))
        new = world.random.random(world.blocked.shape) < 0.03
        new[tuple(start)] = False
        world.map.add_obstacles(as_given(new))
        world.blocked |= new
        field, (goal,) = world.field(start), world.open_cells(1)
        np.testing.assert_allclose(world.map.distances(start), field)
        world.check(world.map.route(start, goal), start, field[tuple(goal)])


def test_a_new_hazard_blocks_its_disc(world):
    (centre,) = world.open_cells(1)
    world.map.route(*world.open_cells(2))
    world.map.add_hazards([(*centre, 1.5)])
    rows, cols = np.indices(world.blocked.shape)
    world.blocked |= np.hypot(rows - centre[0], cols - centre[1]) <= 1.5
    (start,) = world.open_cells(1)
    np.testing.assert_allclose(world.map.distances(start), world.field(start))


def test_a_copy_or_a_pickle_is_the_same_map_and_its_own(world):
    (start,) = world.open_cells(1)
    for twin in [copy.copy(world.map), pickle.loads(pickle.dumps(world.map))]:
        assert repr(twin) == repr(world.map)
        np.testing.assert_allclose(twin.distances(start), world.field(start))
        twin.add_obstacles([start])
    assert world.map.distances(start)[tuple(start)] == 0


@pytest.mark.parametrize(
    "option",
    [
        {"moves": 4},
        {"cut_corners": True},
        {"clearance": 0.8},
        {"margin": 3},
        {"turn_cost": 2},
        {"waypoints": True},
        {"any_angle": True},
    ],
    ids=str,
)
def test_an_option_of_one_call_is_that_of_a_map_and_does_not_last(option):
    blocked = np.zeros((12, 15), bool)
    blocked[:7, 5] = blocked[6:, 10] = True
    ground, ends = puzzles.Map(blocked), [(1, 1), (10, 13)]
    plain, expected = ground.route(*ends), puzzles.Map(blocked, **option).route(*ends)
    assert (expected.cost, expected.path.tolist()) != (plain.cost, plain.path.tolist())
    for wanted, route in [(expected, ground.route(*ends, **option)), (plain, ground.route(*ends))]:
        assert (route.cost, route.path.tolist()) == (wanted.cost, wanted.path.tolist())


@pytest.mark.parametrize("option", [{"clearance": 1}, {"margin": 2}, {"any_angle": True}], ids=str)
def test_a_change_counts_under_the_options_of_every_later_call(option):
    ground, ends = puzzles.Map(size=(9, 9)), [(4, 0), (4, 8)]
    fresh = puzzles.Map(np.arange(81).reshape(9, 9) == 40)
    ground.route(*ends, **option)
    ground.add_obstacles([(4, 4)])
    for options in [option, {}]:
        assert ground.route(*ends, **options).cost == fresh.route(*ends, **options).cost > 8


def test_an_option_that_is_refused_leaves_the_map_as_it_was():
    ground = puzzles.Map(costs=[[1, 3]])
    with pytest.raises(ValueError, match="any-angle"):
        ground.route((0, 0), (0, 1), any_angle=True)
    assert ground.route((0, 0), (0, 1)).cost == 2


def test_an_option_of_one_call_replaces_those_that_contradict_it():
    assert puzzles.Map(size=(4, 5), any_angle=True).route((0, 0), (3, 4), moves=4).cost == 7
    assert puzzles.Map(size=(4, 5), turn_cost=1).route((0, 0), (3, 4), any_angle=True).cost == 5


def test_a_line_at_any_angle_has_floats():
    route = puzzles.Map(size=(4, 5), any_angle=True).route((0, 0), (3, 4))
    assert (route.path.dtype, route.path.tolist(), route.cost) == (float, [[0, 0], [3, 4]], 5)


def test_a_small_turn_cost_straightens_a_route():
    route = puzzles.Map(size=(9, 9), moves=4, turn_cost=0.01, waypoints=True).route((0, 0), (8, 8))
    assert (len(route.path), route.length, route.cost) == (3, 16, pytest.approx(16.02))


def test_the_reason_for_no_route_counts_cells_from_0():
    ground = puzzles.Map(WALL)
    assert ground.route((0, 0), (2, 2)) is None
    blocked = ground.why_not((0, 0), (2, 2))
    assert (blocked.reason, blocked.mines) == ("cut_off", [(0, 1), (1, 1), (2, 1)])
    assert str(blocked).endswith("at (0, 1); (1, 1) and (2, 1)")
    assert str(ground.why_not((2, 1), (0, 0))).endswith("the start is on the obstacle at (2, 1)")
    assert ground.why_not((0, 0), (2, 0), via=[(1, 1)]).reason == "stop_unsafe"
    assert np.isinf(ground.distances((2, 1))).all()


def test_a_route_that_stops_short_says_so():
    ground = puzzles.Map(WALL)
    route = pickle.loads(pickle.dumps(ground.route((0, 0), (2, 2), nearest=True)))
    assert (route.reaches_goal, route.goal, tuple(route.path[-1])) == (False, (2, 2), (2, 0))
    assert route.blocked == ground.why_not((0, 0), (2, 2))
    assert ground.route_costs((0, 0), [(2, 2)], nearest=True).tolist() == [np.inf]


def test_the_hazards_to_clear_are_named():
    ground = puzzles.Map(size=(3, 9), hazards=[(1, 4, 1.5)])
    route = ground.route((1, 0), (1, 8), clear=True)
    assert (route.clear, route.proved, route.reaches_goal) == ([(1, 4)], True, True)
    assert ground.route((1, 0), (1, 8)) is None


@pytest.mark.parametrize("clear", [False, True])
def test_a_time_limit_raises_where_there_is_no_answer_to_give(clear):
    with pytest.raises(TimeoutError):
        puzzles.Map(costs=np.ones((300, 300))).distances((0, 0), time_limit=1e-9, clear=clear)
