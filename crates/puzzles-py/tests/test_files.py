"""Maps from files, which must give what the installed command gives."""

import copy
import json
import pickle
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import puzzles

pytestmark = pytest.mark.usefixtures("maps")

DOOR = {"start": (15, 7), "goal": (15, 33)}
CASES = {
    "door.yaml --from 16,8 --to 16,34 --clearance 0.12 --waypoints": (
        {"clearance": 0.12, "waypoints": True},
        DOOR,
    ),
    "door.yaml --from 16,8 --to 16,34 --margin 0.2": ({"margin": 0.2}, DOOR),
    "door.yaml --from 16,8 --to 3,34 --any-angle": ({"any_angle": True}, DOOR | {"goal": (2, 33)}),
    "bare.pgm --from 2,1 --to 2,5 --unknown open": (
        {"unknown": "open"},
        {"start": (1, 0), "goal": (1, 4)},
    ),
    "absolute-image.yaml --from 1,1 --to 1,3": ({}, {"start": (0, 0), "goal": (0, 2)}),
    "field-version-1.json": ({}, {}),
    "detour.in --mine '*=2' --zone diamond --clear": (
        {"mine": {"*": 2}, "zone": "diamond", "clear": True},
        {},
    ),
}


@pytest.mark.parametrize("arguments", CASES)
def test_a_file_gives_the_commands_route(arguments):
    command = [sys.executable, "-m", "puzzles", "route", *shlex.split(arguments), "--format=json"]
    expected = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    keywords, ends = CASES[arguments]
    route = puzzles.Map.read(Path(arguments.split()[0]), **keywords).route(**ends)
    np.testing.assert_allclose(route.path + 1, expected["path"])
    assert route.cost == pytest.approx(expected.get("cost", expected["length"]))
    for name in ["length", "metres", "min_clearance", "path_xy"]:
        if name in expected:
            np.testing.assert_allclose(getattr(route, name), expected[name], atol=1e-7)
        else:
            assert getattr(route, name) is None


def saved_field(settings):
    field = json.loads(Path("saved-field-back-to-steps.in").read_text())
    Path("field.json").write_text(json.dumps(field | {"settings": settings}))
    return "field.json"


@pytest.mark.parametrize(
    ("settings", "flags", "keywords", "cost"),
    [
        ({"nearest": True}, "--clear", {"clear": True}, 1 + 2**0.5),
        ({"clear": True}, "--nearest", {"nearest": True}, 1 + 2**0.5),
        ({"any-angle": True, "turn-cost": 1}, "--moves 4", {"moves": 4}, 5),
        ({"any-angle": True}, "--turn-cost 0.5", {"turn_cost": 0.5}, 1.5 + 2**0.5),
        ({"any-angle": True}, "--margin 1", {"margin": 1}, 1 + 2**0.5),
        ({"any-angle": True}, "--margin 0", {"margin": 0}, 5**0.5),
        ({"any-angle": True}, "--costs twos.csv", {"costs": "twos.csv"}, 2 + 8**0.5),
        ({"moves": "4", "margin": 1}, "--any-angle", {"any_angle": True}, 5**0.5),
        ({"moves": "4"}, "--cut-corners", {"cut_corners": True}, 1 + 2**0.5),
    ],
    ids=str,
)
def test_a_keyword_replaces_the_saved_settings_that_its_flag_does(settings, flags, keywords, cost):
    Path("twos.csv").write_text("2,2,2\n2,2,2\n")
    path = saved_field(settings)
    command = [sys.executable, "-m", "puzzles", "route", path, *flags.split(), "--format=json"]
    answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert answer.get("cost", answer["length"]) == pytest.approx(cost)
    assert puzzles.Map.read(path, **keywords).route().cost == pytest.approx(cost)


def test_keywords_that_contradict_each_other_are_refused_on_a_saved_field():
    with pytest.raises(ValueError, match="any-angle"):
        puzzles.Map.read(saved_field({}), any_angle=True, margin=1)


@pytest.mark.parametrize("steps", [{"any_angle": False}, {"moves": 4}], ids=str)
def test_steps_are_refused_once_the_costs_of_a_saved_field_are_left_out(steps):
    ground = puzzles.Map.read(saved_field({"any-angle": True}))
    for each in [ground, copy.copy(ground)]:
        with pytest.raises(ValueError, match="any_angle=False"):
            each.route(**steps)


def test_a_copy_keeps_the_note_on_the_picture_beside_a_ros_map():
    ground = puzzles.Map.read("absolute-image.yaml")
    assert ground.notes[0].startswith("there is no /")
    assert copy.copy(ground).notes == pickle.loads(pickle.dumps(ground)).notes == ground.notes


def test_only_cells_are_renumbered_in_a_message():
    np.save("plan 2,3 .npy", [[1.0, -2.5]])
    with pytest.raises(ValueError, match=r"^plan 2,3 \.npy: the cost at \(0, 1\) is -2\.5, but"):
        puzzles.Map(costs="plan 2,3 .npy")
    Path("field.txt").write_text("S.S.G\n")
    with pytest.raises(ValueError, match=r"at both \(0, 0\) and \(0, 2\)$"):
        puzzles.Map.read("field.txt").route()


def test_metres_and_cells():
    ground = puzzles.Map.read("door.yaml")
    route = ground.route(**DOOR)
    assert ground.position(DOOR["start"]) == tuple(route.path_xy[0])
    assert [ground.cell_at(xy) for xy in route.path_xy] == list(map(tuple, route.path))
    assert route.metres == pytest.approx(route.length * ground.resolution)
    assert ground.cell_at(ground.origin[:2]) == (ground.shape[0] - 1, 0)
    with pytest.raises(ValueError, match="off the map"):
        ground.cell_at((-99, 0))


def test_floats_are_not_taken_for_cells_on_a_ros_map():
    ground, cell, point = puzzles.Map.read("door.yaml"), (15, 7), (1.0, 1.0)
    for call in [
        lambda: ground.route(point, cell),
        lambda: ground.route(cell, point),
        lambda: ground.route(cell, cell, via=[point]),
        lambda: ground.nearest(cell, [point]),
        lambda: ground.route_costs(cell, np.array([point])),
        lambda: ground.distances(point),
        lambda: ground.add_obstacles([point]),
    ]:
        with pytest.raises(ValueError, match="cell_at"):
            call()
    assert ground.route(cell, cell, via=[]).length == 0
    assert ground.position((15.0, 7.0)) == ground.position(cell)


def test_a_path_in_place_of_an_array_points_to_read():
    for path in ["door.yaml", Path("door.yaml")]:
        with pytest.raises(ValueError, match=r"Map\.read"):
            puzzles.Map(path)


def test_hazards_on_a_ros_map_must_say_how_they_are_given():
    by_cell, by_xy = puzzles.Map.read("door.yaml"), puzzles.Map.read("door.yaml")
    with pytest.raises(ValueError, match="xy=True"):
        by_cell.add_hazards([(10, 10, 0.1)])
    by_cell.add_hazards([(10, 10, 0.1)], xy=False)
    by_xy.add_hazards([(*by_xy.position((10, 10)), 0.1)], xy=True)
    field = by_cell.distances(DOOR["start"])
    assert np.isinf(field[10, 7:14]).tolist() == [False, *[True] * 5, False]
    assert field.tolist() == by_xy.distances(DOOR["start"]).tolist()
    for centre, xy in [((10, 10), False), (by_xy.position((10, 10)), True)]:
        at_once = puzzles.Map.read("door.yaml", hazards=[(*centre, 0.1)], xy=xy)
        assert field.tolist() == at_once.distances(DOOR["start"]).tolist()
    with pytest.raises(ValueError, match="xy needs an array"):
        puzzles.Map.read("door.yaml", hazards="hazards.csv", xy=True)


def test_layers_may_be_files_or_arrays():
    Path("field.txt").write_text("S~..G\n.....\n")
    Path("costs.csv").write_text("1,2,3,4,5\n5,4,3,2,1\n")
    Path("hazards.csv").write_text("row,col,radius\n1,3,0.5\n")
    arrays = {"costs": [[1, 2, 3, 4, 5], [5, 4, 3, 2, 1]], "hazards": [(0, 2, 0.5)]}
    expected = puzzles.Map(costs=[[1, 6, 0, 4, 5], [5, 4, 3, 2, 1]]).distances((0, 0))
    for layers in [{"costs": "costs.csv", "hazards": Path("hazards.csv")}, arrays]:
        ground = puzzles.Map.read("field.txt", terrain={"~": 3}, **layers)
        np.testing.assert_allclose(ground.distances(), expected)


def test_a_matrix_says_how_it_was_read():
    Path("matrix.csv").write_text("0,0,1,1\n")
    ground, inverted = puzzles.Map.read("matrix.csv"), puzzles.Map.read("matrix.csv", invert=True)
    assert "1 is an obstacle" in ground.notes[0]
    assert ground.route((0, 0), (0, 1)).length == inverted.route((0, 2), (0, 3)).length == 1


def test_the_walls_of_a_maze_and_the_open_tiles_can_be_named():
    Path("maze.txt").write_text("#####\n#S#G#\n#...#\n#####\n")
    assert "wall='#'" in str(puzzles.Map.read("maze.txt").why_not())
    for wall in ["#", ["#"]]:
        assert puzzles.Map.read("maze.txt", wall=wall).route().length == 4
    Path("tiles.csv").write_text("-1,7,0\n-1,-1,0\n")
    for legend in [{"open": [-1, 0]}, {"open": "-1,0"}, {"wall": 7}]:
        assert puzzles.Map.read("tiles.csv", **legend).route((0, 0), (0, 2)).length == 4


def test_a_saved_array_is_read_and_its_cells_count_from_0():
    np.save("costs.npy", [[1.0, 3.0]])
    assert puzzles.Map(costs="costs.npy").route((0, 0), (0, 1)).cost == 2
    with pytest.raises(ValueError, match=r"costs.npy: the value at \(0, 1\) is 3"):
        puzzles.Map.read("costs.npy")


def test_the_costs_of_a_saved_field_count_only_for_steps():
    assert puzzles.Map.read("saved-field-back-to-steps.in").route().length == pytest.approx(5**0.5)
    steps = puzzles.Map.read("saved-field-back-to-steps.in", any_angle=False, moves=4)
    assert steps.route().cost == 5
    line = puzzles.Map.read("saved-field-costs-at-any-angle.in", any_angle=True)
    assert line.route().length == pytest.approx(5**0.5)


def test_a_pickle_keeps_the_frame_the_options_and_the_changes():
    ground = puzzles.Map.read("door.yaml", clearance=0.12, any_angle=True, time_limit=99)
    ground.add_hazards([(15, 28, 0.03)], xy=False)
    twin = pickle.loads(pickle.dumps(ground))
    assert repr(twin) == repr(ground)
    assert twin.route(**DOOR).path_xy.tolist() == ground.route(**DOOR).path_xy.tolist()
    assert twin.route(**DOOR, clearance=0).length < twin.route(**DOOR).length


def test_one_of_several_fields_must_be_picked():
    Path("two.txt").write_text("2\n1 2\nSG\n1 3\nS.G\n")
    assert puzzles.Map.read("two.txt", case=2).route().length == 2
    for case, message in [(None, "several maps"), (3, "no case 3"), (0, "invalid case")]:
        with pytest.raises(ValueError, match=message):
            puzzles.Map.read("two.txt", case=case)


def test_a_file_that_cannot_be_read_raises_what_open_does():
    with pytest.raises(FileNotFoundError) as raised:
        puzzles.Map.read("nowhere.yaml")
    assert raised.value.filename == "nowhere.yaml"
    with pytest.raises(OSError):
        puzzles.Map.read(".")
    Path("door.pgm").unlink()
    with pytest.raises(FileNotFoundError, match="door.pgm"):
        puzzles.Map.read("door.yaml")


def test_a_mistake_in_a_file_says_where():
    Path("field.txt").write_text("S..\n.?G\n")
    with pytest.raises(ValueError, match="field.txt: line 2, column 2"):
        puzzles.Map.read("field.txt")
