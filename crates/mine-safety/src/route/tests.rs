//! Every way of searching is held to a plain Dijkstra that shares nothing with it.

use std::collections::BTreeSet;

use grid_core::{BitGrid, Point, Random, Size};
use solve_control::{Control, Watch};

use super::frontier::CellFrontier;
use super::grid::{Passage, contour};
use super::hierarchy::Budget;
use super::length::{Length, UNREACHED};
use super::moves::{Moves, Xy};
use super::path::RouteBuilder;
use super::{Route, RouteIndex, RouteScratch};
use super::{jps, subgoal};

const ALL_MOVES: [Moves; 3] = [Moves::Eight, Moves::EightCuttingCorners, Moves::Four];

/// Straight and diagonal steps.
type Steps = (u64, u64);

fn is_step(safe: &BitGrid, moves: Moves, from: Point, to: Point) -> bool {
    let beside = safe.get(Point::new(from.row, to.col)) && safe.get(Point::new(to.row, from.col));
    safe.get(from)
        && safe.get(to)
        && match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (0, 1) | (1, 0) => true,
            (1, 1) => moves == Moves::EightCuttingCorners || moves == Moves::Eight && beside,
            _ => false,
        }
}

fn after((straight, diagonal): Steps, from: Point, to: Point) -> Steps {
    let slants = from.row != to.row && from.col != to.col;
    (straight + u64::from(!slants), diagonal + u64::from(slants))
}

/// The shortest way to each cell in reading order. Routes this short are safe from rounding.
fn dijkstra(safe: &BitGrid, moves: Moves, start: Point) -> Vec<Option<Steps>> {
    let size = safe.size();
    let mut found = vec![None; size.cells()];
    let mut queue = BTreeSet::from_iter(safe.get(start).then_some((0, (0, 0), start)));
    while let Some((_, steps, cell)) = queue.pop_first() {
        if found[cell.row * size.width + cell.col].is_some() {
            continue;
        }
        found[cell.row * size.width + cell.col] = Some(steps);
        for next in (0..9).filter_map(|way| size.step(cell, way / 3 - 1, way % 3 - 1)) {
            if found[next.row * size.width + next.col].is_none() && is_step(safe, moves, cell, next)
            {
                let steps = after(steps, cell, next);
                queue.insert((
                    (steps.0 as f64 + steps.1 as f64 * 2_f64.sqrt()).to_bits(),
                    steps,
                    next,
                ));
            }
        }
    }
    found
}

fn any_cell(random: &mut Random, size: Size) -> Point {
    Point::new(random.below(size.height), random.below(size.width))
}

/// Specks, blocks or slanting walls, on a field whose sides fall on both sides of a word.
fn any_field(random: &mut Random) -> BitGrid {
    let long = [1, 2, 5, 9, 14, 20, 30, 55, 56, 57, 63, 64, 65, 130][random.below(14)];
    let short = 1 + random.below(28);
    let size = if random.chance(0.5) { Size::new(long, short) } else { Size::new(short, long) };
    let specks = [0.0, 0.0, 0.01, 0.05, 0.1, 0.2, 0.35, 0.5][random.below(8)];
    let mut safe = BitGrid::from_fn(size, |_| !random.chance(specks));
    for _ in 0..random.below(2 + size.cells() / 40) {
        let (from, thickness) = (any_cell(random, size), 1 + random.below(3) as isize);
        let [down, right] = [(); 2].map(|()| random.below(7) as isize - 3);
        for along in 0..random.below(14) as isize {
            let cells = (0..thickness)
                .filter_map(|side| size.step(from, along * down / 3, along * right / 3 + side));
            cells.for_each(|cell| safe.set(cell, false));
        }
    }
    safe
}

/// Calls `check` with random fields in every mode, and queries with their right answers.
fn for_many_fields(seed: u64, check: impl Fn(&BitGrid, Moves, &[((Point, Point), Option<Steps>)])) {
    let mut random = Random::new(seed);
    for _ in 0..250 {
        let safe = any_field(&mut random);
        for moves in ALL_MOVES {
            let mut queries = Vec::new();
            for _ in 0..3 {
                let start = any_cell(&mut random, safe.size());
                let found = dijkstra(&safe, moves, start);
                for goal in (0..30).map(|_| any_cell(&mut random, safe.size())).chain([start]) {
                    queries.push(((start, goal), found[goal.row * safe.size().width + goal.col]));
                }
            }
            check(&safe, moves, &queries);
        }
    }
}

fn steps_of(length: Option<Length>) -> Option<Steps> {
    length.map(|length| (length.straight_steps(), length.diagonal_steps()))
}

/// Panics unless `route` can be walked, has the `expected` steps and turns just at its waypoints.
fn check_route(
    safe: &BitGrid,
    moves: Moves,
    ((start, goal), expected): ((Point, Point), Option<Steps>),
    route: Option<&Route>,
) {
    let context = || format!("{moves:?} {start} {goal} {route:?} {safe:?}");
    assert_eq!(steps_of(route.and_then(Route::exact_length)), expected, "{}", context());
    let Some(route) = route else { return };
    let cells: Vec<_> = route.cells().collect();
    assert_eq!((cells[0], cells[cells.len() - 1]), (start, goal), "{}", context());
    assert!(cells.array_windows().all(|&[a, b]| is_step(safe, moves, a, b)), "{}", context());
    let steps = cells.array_windows().fold((0, 0), |steps, &[a, b]| after(steps, a, b));
    assert_eq!(Some(steps), expected);
    let bends = |[a, b, c]: &&[Point; 3]| Xy::of(*b) - Xy::of(*a) != Xy::of(*c) - Xy::of(*b);
    let turns = cells.array_windows().filter(bends).map(|cells| cells[1]);
    let waypoints = [start].into_iter().chain(turns).chain((start != goal).then_some(goal));
    assert!(route.waypoints().iter().copied().eq(waypoints.map(Into::into)), "{}", context());
}

#[test]
fn routes_are_walkable_and_shortest() {
    for_many_fields(1, |safe, moves, queries| {
        let index = RouteIndex::new(safe, moves);
        let mut scratch = index.scratch();
        for &query @ ((start, goal), _) in queries {
            check_route(safe, moves, query, index.route(&mut scratch, start, goal));
        }
    });
}

#[test]
fn a_search_of_the_subgoals_gives_a_shortest_route() {
    for_many_fields(6, |safe, moves, queries| {
        let grid = RouteIndex::new(safe, moves).grid;
        let mut frontier = CellFrontier::new(2);
        for &query @ ((start, goal), _) in queries {
            let ends = grid.safe_cell(start).zip(grid.safe_cell(goal));
            let Some((start, goal)) = ends.filter(|&(a, b)| !grid.is_open_leg(a, b)) else {
                continue;
            };
            let mut builder = RouteBuilder::with_capacity(0);
            let route =
                Length::of(subgoal::search(&grid, &mut frontier, &[goal], start, UNREACHED)).map(
                    |length| {
                        builder.start_at(start);
                        frontier.trail(&grid).for_each(|to| builder.add_free_leg(moves, to));
                        builder.finish(length).clone()
                    },
                );
            check_route(safe, moves, query, route.as_ref());
        }
    });
}

#[test]
fn a_search_of_the_subgoals_stays_within_fields_that_are_far_wider_than_their_padding() {
    let mut random = Random::new(9);
    for size in [Size::new(6, 900), Size::new(900, 6)] {
        let safe =
            BitGrid::from_fn(size, |cell| cell.row.min(cell.col) % 5 == 0 || !random.chance(0.05));
        for moves in ALL_MOVES {
            let (grid, mut frontier) = (RouteIndex::new(&safe, moves).grid, CellFrontier::new(2));
            let start = Point::new(0, 0);
            let found = dijkstra(&safe, moves, start);
            for goal in (0..40).map(|_| any_cell(&mut random, size)).filter(|&goal| safe.get(goal))
            {
                let [from, to] = [start, goal].map(Xy::of);
                if !grid.is_open_leg(from, to) {
                    let cost = subgoal::search(&grid, &mut frontier, &[to], from, UNREACHED);
                    assert_eq!(steps_of(Length::of(cost)), found[goal.row * size.width + goal.col]);
                }
            }
        }
    }
}

#[test]
fn a_long_detour_is_handed_over_to_the_subgoals() {
    let (size, mut random) = (Size::new(800, 800), Random::new(7));
    let (start, goal) = (Point::new(0, 0), Point::new(799, 799));
    let safe = BitGrid::from_fn(size, |cell| {
        let is_wall = cell.row == 260 && cell.col < 790 || cell.row == 520 && cell.col > 10;
        !is_wall && (cell.row % 799 == 0 || !random.chance(0.003))
    });
    for moves in ALL_MOVES {
        let index = RouteIndex::new(&safe, moves);
        assert_eq!(
            jps::search(&index.grid, &mut CellFrontier::new(2), Xy::of(goal), Xy::of(start)),
            None
        );
        let query = ((start, goal), dijkstra(&safe, moves, start)[size.cells() - 1]);
        check_route(&safe, moves, query, index.route(&mut index.scratch(), start, goal));
    }
}

#[test]
fn every_level_of_preprocessing_gives_a_shortest_route() {
    const ALL: u64 = u64::MAX;
    let levels = [
        (0, 0, 0),
        (0, ALL, 0),
        (3000, 0, 0),
        (3000, ALL, 0),
        (30_000, ALL, 0),
        (ALL, 0, 0),
        (ALL, 0, 12),
        (ALL, 0, 999),
    ];
    for_many_fields(2, |safe, moves, queries| {
        let (mut index, mut scratch) = (RouteIndex::new(safe, moves), RouteScratch::default());
        for (contraction_edges, landmark_edges, table_nodes) in levels {
            let budget =
                Budget { sight_steps: ALL, contraction_edges, landmark_edges, table_nodes };
            index.prepare_within(budget, &Watch::default()).unwrap();
            for &query @ ((start, goal), _) in queries {
                check_route(safe, moves, query, index.route(&mut scratch, start, goal));
            }
        }
    });
}

#[test]
fn batches_of_any_size_give_the_shortest_lengths() {
    for_many_fields(3, |safe, moves, queries| {
        for count in [0, 3, queries.len()] {
            let (ends, expected): (Vec<_>, Vec<_>) = queries[..count].iter().copied().unzip();
            let mut index = RouteIndex::new(safe, moves);
            index.prepare(&ends, &Control::new()).unwrap();
            let mut scratch = index.scratch();
            let lengths = ends.iter().map(|&(start, goal)| index.length(&mut scratch, start, goal));
            assert_eq!(lengths.map(steps_of).collect::<Vec<_>>(), expected);
        }
    });
}

#[test]
fn contours_tell_whether_there_is_a_route() {
    for_many_fields(4, |safe, moves, queries| {
        let index = RouteIndex::new(safe, moves);
        for &((start, goal), expected) in
            queries.iter().filter(|((a, b), _)| safe.get(*a) && safe.get(*b))
        {
            let crossing = contour::cross(&index.grid, Xy::of(start), Xy::of(goal), usize::MAX);
            assert_eq!(matches!(crossing, Passage::Open), expected.is_some());
        }
    });
}

#[test]
fn a_long_search_stops_early_only_when_it_is_hopeless() {
    let (size, mut random) = (Size::new(300, 300), Random::new(5));
    let (start, goal) = (Point::new(150, 0), Point::new(150, 299));
    let mut safe = BitGrid::from_fn(size, |cell| {
        cell.col != 280 && (cell.row % 150 == 0 || !random.chance(0.1))
    });
    for has_gap in [false, true] {
        safe.set(Point::new(0, 280), has_gap);
        for moves in ALL_MOVES {
            let expected = dijkstra(&safe, moves, start)[goal.row * size.width + goal.col];
            assert_eq!(expected.is_some(), has_gap);
            let index = RouteIndex::new(&safe, moves);
            assert_eq!(steps_of(index.length(&mut index.scratch(), start, goal)), expected);
        }
    }
}

#[test]
fn ends_off_the_field_have_no_route() {
    for size in [Size::new(0, 0), Size::new(0, 3), Size::new(2, 2)] {
        let index = RouteIndex::new(&BitGrid::from_fn(size, |_| true), Moves::Eight);
        assert_eq!(
            index.length(&mut index.scratch(), Point::new(0, 0), Point::new(usize::MAX, 1 << 31)),
            None
        );
    }
}
