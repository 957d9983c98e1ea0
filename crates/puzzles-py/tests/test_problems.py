"""Marking and seating."""

import itertools

import numpy as np
import pytest

import puzzles

NEIGHBOURS = {
    "classic": [(0, 1), (1, -1), (1, 1)],
    "sides": [(0, 1)],
    "cross": [(0, 1), (1, 0)],
    "around": [(0, 1), (1, -1), (1, 0), (1, 1)],
    "distance=1.5": [(0, 1), (1, -1), (1, 0), (1, 1)],
    "offsets=0,2/1,1": [(0, 2), (1, 1)],
}


def test_rows_are_marked_however_they_come():
    rows = ["....", ".*..", "...."]
    for given in [rows, "\n".join(rows), (row + "\r\n" for row in rows), map(list, rows)]:
        assert puzzles.mark(given) == ["1110", "1*10", "1110"]


def test_kinds_of_mine():
    assert puzzles.mark(["@..", "..."], mine={"@": 1}, zone="diamond") == ["@10", "100"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [([], "empty"), (["..", "."], "too short"), ([".?"], "line 1, column 2"), ([[0]], "text")],
)
def test_rows_that_are_no_field(rows, message):
    with pytest.raises(ValueError, match=message):
        puzzles.mark(rows)


@pytest.mark.parametrize("rule", NEIGHBOURS)
def test_a_plan_is_the_best_of_all(rule):
    def is_fair(seats):
        return not any((r + dr, c + dc) in seats for r, c in seats for dr, dc in NEIGHBOURS[rule])

    open_seats = np.random.default_rng(2).random((3, 5)) < 0.8
    seats = [(row, col) for row, col in np.argwhere(open_seats).tolist()]
    seating = puzzles.seat(open_seats, rule=rule)
    assert seating.plan.dtype == bool and not (seating.plan & ~open_seats).any()
    assert is_fair({(row, col) for row, col in np.argwhere(seating.plan).tolist()})
    assert seating.plan.sum() == seating.students == seating.upper_bound
    assert not any(map(is_fair, itertools.combinations(seats, seating.students + 1)))


def test_a_room_in_every_form():
    rows = ["x.x", "..."]
    leetcode = [["#", ".", "#"], [".", ".", "."]]
    hidden = np.ma.array(np.ones((2, 3), bool), mask=[[1, 0, 1], [0, 0, 0]])
    expected = puzzles.seat([[False, True, False], [True, True, True]]).plan.tolist()
    for room in [rows, "\n".join(rows), np.array(rows), leetcode, [[0, 1, 0], [1, 1, 1]], hidden]:
        assert puzzles.seat(room).plan.tolist() == expected


def test_the_pitch_scales_a_distance():
    assert puzzles.seat(["....."], "distance=1.2", pitch=(1, 0.5)).students == 2


def test_a_search_that_runs_out_of_time_is_not_proved():
    open_seats = np.random.default_rng(1).random((60, 60)) < 0.95
    seating = puzzles.seat(open_seats, "distance=2.5", time_limit=1e-9)
    assert not seating.proved
    assert seating.plan.sum() == seating.students < seating.upper_bound


def test_an_unknown_rule():
    with pytest.raises(ValueError, match="invalid rule `far`"):
        puzzles.seat([".."], "far")
