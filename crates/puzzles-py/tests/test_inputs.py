"""Arrays and cells in every usual form, and what is said of those that are wrong."""

import re

import numpy as np
import pytest

import puzzles

COSTS = np.random.default_rng(1).integers(0, 9, (13, 70))
COSTS[0, 0] = 1
DTYPES = [*"bBhHiIlLqQefdgO", ">i2", ">u8", ">f4", ">f8"]


def unaligned(array):
    shifted = np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1)
    return shifted.reshape(array.shape)


def in_records(array):
    records = np.zeros(len(array), [("row", array.dtype, array.shape[1]), ("flag", "u1")])
    records["row"] = array
    return records["row"]


LAYOUTS = {
    "plain": np.copy,
    "columns first": np.asfortranarray,
    "rows backwards": lambda array: array[::-1].copy()[::-1],
    "columns backwards": lambda array: array[:, ::-1].copy()[:, ::-1],
    "every other": lambda array: array.repeat(2, 0).repeat(2, 1)[::2, ::2],
    "a window": lambda array: np.pad(array, 3)[3:-3, 3:-3],
    "read-only and unaligned": unaligned,
    "in records": in_records,
    "lists": np.ndarray.tolist,
    "masked nowhere": np.ma.array,
}


def field(**arrays):
    return puzzles.Map(**arrays).distances((0, 0)).tolist()


@pytest.mark.parametrize("dtype", DTYPES)
def test_every_dtype_gives_the_same_map(dtype):
    assert field(costs=COSTS.astype(dtype)) == field(costs=COSTS)
    assert field(blocked=(7 * (COSTS == 0)).astype(dtype)) == field(blocked=COSTS == 0)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", ["u1", "f8"])
def test_every_layout_gives_the_same_map(layout, dtype):
    assert field(costs=LAYOUTS[layout](COSTS.astype(dtype))) == field(costs=COSTS)
    assert field(blocked=LAYOUTS[layout](COSTS == 0)) == field(blocked=COSTS == 0)


@pytest.mark.parametrize("part", [COSTS[:1], COSTS[:, :1], COSTS[:1, :1]])
def test_broadcast_and_narrow_arrays(part):
    wide = np.broadcast_to(part, COSTS.shape)
    assert field(costs=wide) == field(costs=wide.copy())
    assert field(costs=part) == field(costs=part.tolist())


def test_every_way_to_write_an_obstacle():
    is_wall = COSTS == 0
    hidden = np.ma.array(np.where(is_wall, np.nan, COSTS), mask=is_wall)
    for arrays in [
        {"costs": np.where(is_wall, np.inf, COSTS)},
        {"costs": np.where(is_wall, 5, COSTS), "blocked": is_wall},
        {"costs": hidden},
        {"costs": list(hidden)},
    ]:
        assert field(**arrays) == field(costs=COSTS)
    for arrays in [
        {"costs": ~is_wall},
        {"blocked": np.ma.array(np.zeros_like(is_wall), mask=is_wall)},
        {"blocked": (is_wall * np.uint8(2)).view(bool)},
    ]:
        np.testing.assert_allclose(field(**arrays), field(blocked=is_wall))


def test_a_map_does_not_follow_its_array():
    costs = np.ones((1, 3))
    ground = puzzles.Map(costs=costs)
    costs[:] = 0
    assert ground.route((0, 0), (0, 2)).cost == 2


@pytest.mark.parametrize(
    "cell",
    [(1, 2), [1, 2], np.array([1, 2], "u1"), (np.int8(1), np.uint64(2)), (1.0, 2.0), np.r_[1.0, 2]],
    ids=repr,
)
def test_every_way_to_write_a_cell(cell):
    ground = puzzles.Map(size=(3, 4))
    assert ground.route((0, 0), cell).goal == (1, 2)
    assert ground.nearest((0, 0), [cell]).goal == ground.nearest((0, 0), cell).goal == (1, 2)


def test_goals_may_be_a_set_or_a_mask():
    ground, mask = puzzles.Map(size=(3, 4)), np.eye(3, 4, 1, dtype=bool)
    for goals in [{(2, 3), (0, 1)}, mask, mask.astype(int)]:
        assert ground.nearest((0, 0), goals).goal == (0, 1)


TAKERS_OF_CELLS = {
    "obstacles": lambda ground, cells: ground.add_obstacles(cells),
    "goals": lambda ground, cells: ground.nearest((0, 0), cells),
    "stops": lambda ground, cells: ground.route((0, 0), (0, 1), via=cells),
    "pairs": lambda ground, cells: ground.route_costs(cells, (0, 0)),
}


@pytest.mark.parametrize("taker", TAKERS_OF_CELLS)
@pytest.mark.parametrize("count", range(4))
def test_the_tuple_from_where_is_refused_however_many_cells_it_has(taker, count):
    ground, mask = puzzles.Map(size=(5, 5)), np.zeros((5, 5), bool)
    mask[:count, 4] = True
    with pytest.raises(ValueError, match="np.argwhere"):
        TAKERS_OF_CELLS[taker](ground, np.where(mask))
    ground.add_obstacles(np.argwhere(mask))
    assert np.isinf(ground.distances((0, 0))).tolist() == mask.tolist()


def test_0s_and_1s_on_a_map_two_cells_wide_must_say_what_they_are():
    def blocked_by(cells):
        ground = puzzles.Map(size=(3, 2))
        ground.add_obstacles(cells)
        return [list(cell) for cell in np.ndindex(3, 2) if ground.route(cell, cell) is None]

    mask = np.array([[0, 0], [0, 1], [1, 1]], np.uint8)
    for unclear in [mask, mask.astype(float), mask.tolist()]:
        with pytest.raises(ValueError, match="could be cells or a mask"):
            blocked_by(unclear)
    assert blocked_by(mask.astype(bool)) == [[1, 1], [2, 0], [2, 1]]
    for cells in [list(map(tuple, mask)), set(map(tuple, mask))]:
        assert blocked_by(cells) == mask.tolist()
    assert blocked_by(np.array([[0, 1], [1, 1], [2, 1]])) == [[0, 1], [1, 1], [2, 1]]


MISTAKES = {
    "Map()": "there is no map",
    "Map(costs=[[1, 1], [1, nan]])": "the cost at (1, 1) is NaN",
    "Map(costs=[[1, -2]])": "the cost at (0, 1) is -2",
    "Map(costs=[[1, -inf]])": "the cost at (0, 1) is -inf",
    "Map(costs=[[1, None]])": "the cost at (0, 1) is NaN",
    "Map(costs=[[1, 1], [1]])": "invalid costs",
    "Map(costs=[[1j]])": "expected numbers",
    "Map(costs=[1, 2])": "the shape is (2,)",
    "Map(costs=np.ones((0, 3)))": "a field cannot be 0x3",
    "Map(np.broadcast_to(0.0, (10**6, 10**6)))": "a field cannot be",
    "Map(size=(2**32 - 1, 2**32 - 1))": "a field cannot be",
    "Map(['..', '.#'])": "expected numbers",
    "Map([[nan]])": "NaN is neither",
    "Map([[0, 0]], [[1], [1]])": "the costs are for 2x1 cells, but the map has 1x2",
    "Map([[0]], moves=6)": "expected 8 or 4",
    "Map([[0]], moves=-8)": "invalid moves",
    "Map([[0]], clearance=-1)": "0 or more",
    "Map([[0]], turn_cost=nan)": "turn",
    "Map([[0]], time_limit=0)": "a positive number of seconds",
    "Map([[0]], nearest=True, clear=True)": "but not both",
    "ground.route((0, 0), (3, 1))": "the goal (3, 1) is off the field, whose last cell is (2, 3)",
    "ground.route((0, 0), (1, 1), via=[(0, 4)])": "the stop (0, 4) is off the field",
    "ground.route((0, -1), (1, 1))": "(0, -1) is not a cell",
    "ground.route((0, 0.5), (1, 1))": "(0, 0.5) is not a cell",
    "ground.route((0, 10**30), (1, 1))": "is not a cell",
    "ground.route((0, 2**64 - 1), (1, 1))": "is not a cell",
    "ground.route((0, 0), [(1, 1), (2, 2)])": "expected one (row, col)",
    "ground.route((0, 0, 0), (1, 1))": "expected one (row, col)",
    "ground.route('01', (1, 1))": "invalid start",
    "ground.route(np.ma.array([0, 1], mask=[0, 1]), (1, 1))": "masked",
    "ground.route((0, 0))": "the goal is missing",
    "ground.nearest((0, 0), [])": "the goal is missing",
    "ground.distances()": "the start is missing",
    "ground.distances((3, 0))": "the start (3, 0) is off the field",
    "ground.route_costs([(0, 0)] * 2, [(1, 1)] * 3)": "starts[:, None]",
    "ground.route_costs((0, 0), [(1, 1), (9, 9)])": "the goal (9, 9) is off the field",
    "ground.route_costs(np.zeros((10**5, 1, 2)), np.zeros((10**5, 2)))": "at most",
    "ground.add_obstacles([(1, 1), (3, 4)])": "(3, 4) is off the field",
    "ground.add_obstacles(np.ones((4, 3), bool))": "the mask is for 4x3 cells",
    "ground.add_obstacles(np.array(np.nonzero(np.eye(3))))": "of shape (2, 3)",
    "ground.add_hazards(tuple(np.ones((3, 3))))": "np.column_stack",
    "ground.add_hazards([(1, 1, 1), (1, 1, -1)])": "needs a radius",
    "ground.add_hazards([(1, 99, 2)])": "is off the map",
    "ground.add_hazards([(1, 1)])": "expected (row, col, radius)",
    "ground.add_hazards([(1, 1, 1)], xy=True)": "needs a ROS map",
    "ground.cell_at((0, 0))": "only a ROS map",
}


@pytest.mark.parametrize("call", MISTAKES)
def test_a_mistake_is_named_and_changes_nothing(call):
    ground = puzzles.Map(size=(3, 4))
    names = {"Map": puzzles.Map, "ground": ground, "np": np, "nan": np.nan, "inf": np.inf}
    with pytest.raises(ValueError, match=re.escape(MISTAKES[call])):
        eval(call, names)
    assert np.isfinite(ground.distances((0, 0))).all()


def test_a_keyword_that_is_unknown_or_of_the_wrong_type_is_named():
    with pytest.raises(TypeError, match="'clearence'"):
        puzzles.Map([[0]], clearence=1)
    with pytest.raises(TypeError, match="invalid margin"):
        puzzles.Map([[0]]).route((0, 0), (0, 0), margin="wide")
