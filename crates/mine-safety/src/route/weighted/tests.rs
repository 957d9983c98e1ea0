//! The search against a textbook Dijkstra, and margins against their definition.

use grid_core::{Random, Size};
use solve_control::{CancelToken, Control, Stopped, Watch};

use super::*;
use crate::{Field, Mines};

/// The cost of one step, if it is allowed.
fn step_cost(safe: &BitGrid, costs: &Costs, moves: Moves, from: Point, to: Point) -> Option<f64> {
    let is_uncut = safe.get(Point::new(from.row, to.col)) && safe.get(Point::new(to.row, from.col));
    let length = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col), moves) {
        (0, 1, _) | (1, 0, _) => 1.0,
        (1, 1, Moves::EightCuttingCorners) => 2f64.sqrt(),
        (1, 1, Moves::Eight) if is_uncut => 2f64.sqrt(),
        _ => return None,
    };
    safe.get(to).then_some(length * (costs.get(from)? + costs.get(to)?) / 2.0)
}

fn dijkstra(safe: &BitGrid, costs: &Costs, moves: Moves, [start, goal]: [Point; 2]) -> Option<f64> {
    let (mut open, mut done) = (vec![(0.0, start)], BitGrid::new(safe.size()));
    while let Some((cost, cell)) = open.pop() {
        if cell == goal {
            return Some(cost);
        } else if !done.get(cell) {
            done.set(cell, true);
            for next in (0..9).filter_map(|at| safe.size().step(cell, at / 3 - 1, at % 3 - 1)) {
                open.extend(
                    step_cost(safe, costs, moves, cell, next).map(|step| (cost + step, next)),
                );
            }
            open.sort_by(|a, b| b.0.total_cmp(&a.0));
        }
    }
    None
}

fn cells(route: &Route) -> Vec<Point> {
    route.cells().collect()
}

fn random_costs(random: &mut Random, size: Size) -> Costs {
    let powers_of_ten = [0.0, 1.0, 2.5, 24.0][random.below(4)];
    if random.chance(0.3) {
        let levels = size.points().map(|_| 1 + random.below(9) as u8).collect();
        return Costs::from_levels(size, levels, f64::from);
    }
    let costs = size.points().map(|_| 10f64.powf((random.fraction() - 0.5) * powers_of_ten));
    Costs::new(size, costs.collect()).unwrap()
}

#[test]
fn routes_cost_what_a_textbook_dijkstra_finds() {
    let (mut random, watch, mut routes) = (Random::new(1), Watch::default(), 0);
    for round in 0..600 {
        let size =
            Size::new(1 + random.below([40, 9][round % 2]), 1 + random.below([12, 80][round % 2]));
        let blocked = [0.0, 0.1, 0.35][random.below(3)];
        let safe = BitGrid::from_fn(size, |_| !random.chance(blocked));
        let costs = random_costs(&mut random, size);
        let moves = [Moves::Eight, Moves::EightCuttingCorners, Moves::Four][round % 3];
        let (grid, mut scratch) =
            (CostGrid::new(&safe, Some(&costs), moves), CostScratch::default());
        let open: Vec<_> = safe.points().collect();
        for _ in 0..open.len().min(4) {
            let ends = [(); 2].map(|()| open[random.below(open.len())]);
            let found = grid.route(&mut scratch, ends[0], &ends[1..], &mut watch.meter()).unwrap();
            let expected = dijkstra(&safe, &costs, moves, ends);
            assert_eq!(found.is_some(), expected.is_some(), "round {round}");
            let Some((route, expected)) = found.zip(expected) else { continue };
            let step =
                |&[from, to]: &[Point; 2]| step_cost(&safe, &costs, moves, from, to).unwrap();
            for cost in [route.cost_or_length(), cells(&route).array_windows().map(step).sum()] {
                assert!((cost - expected).abs() <= expected * 1e-11, "round {round}");
            }
            assert_eq!([cells(&route)[0], route.end()], ends);
            routes += 1;
        }
    }
    assert!(routes > 1000);
}

#[test]
fn even_ground_is_crossed_with_one_turn() {
    let size = Size::new(150, 400);
    let costs = Costs::new(size, vec![1.3; size.cells()]).unwrap();
    let grid = CostGrid::new(&BitGrid::from_fn(size, |_| true), Some(&costs), Moves::Eight);
    let ends = [Point::new(0, 0), Point::new(149, 399)];
    let route =
        grid.route(&mut CostScratch::default(), ends[0], &ends[1..], &mut Watch::default().meter());
    assert_eq!(route.unwrap().unwrap().waypoints().len(), 3);
}

#[test]
fn searches_that_are_drawn_together_find_as_cheap_a_route_as_plain_ones() {
    let (mut random, watch, mut routes) = (Random::new(4), Watch::default(), 0);
    for round in 0..300 {
        let sides = [5 + random.below(60), 70 + random.below(60)];
        let size = Size::new(sides[round % 2], sides[1 - round % 2]);
        let ends = [Point::new(0, 0), Point::new(size.height - 1, size.width - 1)];
        let safe = BitGrid::from_fn(size, |cell| !random.chance(0.1) || ends.contains(&cell));
        let (plain, slow) = ([1e-9, 0.7, 1.0][random.below(3)], [1.01, 3.0, 80.0][random.below(3)]);
        let stripe = random.below(size.height + size.width);
        let is_slow = |cell: Point| cell.row + cell.col == stripe || random.chance(0.05);
        let costs = size.points().map(is_slow).map(|is| if is { plain * slow } else { plain });
        let costs = Costs::new(size, costs.collect()).unwrap();
        let moves = [Moves::Eight, Moves::EightCuttingCorners, Moves::Four][round % 3];
        let mut grid = CostGrid::new(&safe, Some(&costs), moves);
        let [drawn, plain] = [true, false].map(|is_drawn| {
            grid.is_mostly_cheapest = is_drawn;
            grid.route(&mut CostScratch::default(), ends[0], &ends[1..], &mut watch.meter())
                .unwrap()
        });
        assert_eq!(drawn.is_some(), plain.is_some(), "round {round}");
        let Some((drawn, plain)) = drawn.zip(plain) else { continue };
        let step = |&[from, to]: &[Point; 2]| step_cost(&safe, &costs, moves, from, to).unwrap();
        for cost in [drawn.cost_or_length(), cells(&drawn).array_windows().map(step).sum()] {
            assert!(
                (cost - plain.cost_or_length()).abs() <= plain.cost_or_length() * 1e-11,
                "round {round}"
            );
        }
        routes += 1;
    }
    assert!(routes > 200);
}

#[test]
fn a_little_slow_ground_does_not_spread_the_search_over_the_whole_map() {
    let size = Size::new(300, 300);
    let is_slow = |cell: Point| cell.row.abs_diff(150) < 10 && cell.col.abs_diff(150) < 10;
    let costs = size.points().map(|cell| if is_slow(cell) { 3.0 } else { 1.0 });
    let costs = Costs::new(size, costs.collect()).unwrap();
    let mut grid = CostGrid::new(&BitGrid::from_fn(size, |_| true), Some(&costs), Moves::Eight);
    let cost_and_steps = |grid: &CostGrid| {
        let (ends, watch) = ([Point::new(0, 0), Point::new(299, 299)], Watch::default());
        let mut meter = watch.meter();
        let route = grid
            .route(&mut CostScratch::default(), ends[0], &ends[1..], &mut meter)
            .unwrap()
            .unwrap();
        (route.cost_or_length(), meter.steps())
    };
    let drawn = cost_and_steps(&grid);
    grid.is_mostly_cheapest = false;
    let plain = cost_and_steps(&grid);
    assert!((drawn.0 - plain.0).abs() < 1e-9 && 2 * drawn.1 < plain.1, "{drawn:?}, {plain:?}");
}

fn random_queries(random: &mut Random, safe: &BitGrid, count: usize) -> Vec<(Point, Point)> {
    let open: Vec<_> = safe.points().collect();
    let mut end = || open[random.below(open.len())];
    (0..count).map(|_| (end(), end())).collect()
}

#[test]
fn guided_searches_find_as_cheap_a_route_as_plain_ones() {
    let (mut random, watch, mut guided) = (Random::new(5), Watch::default(), 0);
    for round in 0..150 {
        let size = Size::new(1 + random.below(70), 1 + random.below(70));
        let blocked = [0.0, 0.1, 0.35, 0.5][random.below(4)];
        let safe =
            BitGrid::from_fn(size, |cell| cell == Point::new(0, 0) || !random.chance(blocked));
        let (costs, moves) = (random_costs(&mut random, size), Moves::ALL[round % 3]);
        let [plain, mut grid] = [(); 2].map(|()| CostGrid::new(&safe, Some(&costs), moves));
        let (scratch, meter) = (&mut CostScratch::default(), &mut watch.meter());
        let surveyed = random_queries(&mut random, &safe, [1, 30, 600][round / 3 % 3]);
        let ends: Vec<_> = surveyed.into_iter().map(|(start, _)| start).collect();
        grid.guide = Some(Guide::new(&grid, &safe, &ends, scratch, &watch).unwrap());
        for (start, goal) in random_queries(&mut random, &safe, 20) {
            let [found, expected] =
                [&grid, &plain].map(|grid| grid.route(scratch, start, &[goal], meter).unwrap());
            assert_eq!(found.is_some(), expected.is_some(), "round {round}");
            let Some((route, expected)) = found.zip(expected) else { continue };
            let expected = expected.cost_or_length();
            let step =
                |&[from, to]: &[Point; 2]| step_cost(&safe, &costs, moves, from, to).unwrap();
            for cost in [route.cost_or_length(), cells(&route).array_windows().map(step).sum()] {
                assert!((cost - expected).abs() <= expected * 1e-11, "round {round}");
            }
            assert_eq!([cells(&route)[0], route.end()], [start, goal]);
            let (bounds, ends) = (&grid.guide.as_ref().unwrap().bounds, [start, goal]);
            let places = ends.map(|end| grid.layout.place(end));
            guided +=
                usize::from(grid.guided_route(bounds, scratch, places, meter).unwrap().is_some());
        }
    }
    assert!(guided > 1000);
}

#[test]
fn guided_searches_with_four_moves_lose_no_gain_however_small() {
    let (size, mut random, watch) = (Size::new(60, 60), Random::new(7), Watch::default());
    let safe = BitGrid::from_fn(size, |_| true);
    let levels = size.points().map(|_| 1 + random.below(3) as u8).collect();
    let costs = Costs::from_levels(size, levels, |level| 1e13 + f64::from(level));
    let [plain, mut grid] = [(); 2].map(|()| CostGrid::new(&safe, Some(&costs), Moves::Four));
    let (scratch, meter) = (&mut CostScratch::default(), &mut watch.meter());
    let queries = random_queries(&mut random, &safe, 100);
    let ends: Vec<_> = queries.iter().map(|&(start, _)| start).collect();
    grid.guide = Some(Guide::new(&grid, &safe, &ends, scratch, &watch).unwrap());
    for (start, goal) in queries {
        let routes =
            [&grid, &plain].map(|grid| grid.route(scratch, start, &[goal], meter).unwrap());
        let [found, expected] = routes.map(|route| route.unwrap().cost_or_length());
        assert_eq!(found, expected);
    }
}

#[test]
fn a_guide_is_made_only_for_many_long_queries_and_dropped_when_the_map_changes() {
    let (size, mut random, watch) = (Size::new(120, 120), Random::new(6), Watch::default());
    let field = Field::open(size, &Mines::default()).unwrap();
    let levels = size.points().map(|_| 1 + random.below(9) as u8).collect();
    let (safe, costs) = (field.safe_cells(), Costs::from_levels(size, levels, f64::from));
    let mut grid = CostGrid::new(&safe, Some(&costs), Moves::Eight);
    let long = random_queries(&mut random, &safe, 500);
    let short: Vec<_> = long.iter().map(|&(at, _)| (at, Point::new(at.row ^ 3, at.col))).collect();

    let token = CancelToken::new();
    token.cancel();
    let cancelled = Watch::start(&Control::new().cancel_token(token));
    assert_eq!(grid.prepare(&field, &long, &cancelled), Err(Stopped::Cancelled));
    for (queries, is_repaid) in [(&long[..20], false), (&short, false), (&long, true)] {
        grid.prepare(&field, queries, &watch).unwrap();
        assert_eq!(grid.guide.is_some(), is_repaid);
    }
    grid.block(Point::new(5, 5));
    assert!(grid.guide.is_none());

    // Scenario files begin with their shortest queries, which say little about the rest.
    let mut sorted = random_queries(&mut random, &safe, 50_000);
    sorted.sort_by_key(|(start, goal)| start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col));
    let mut grid = CostGrid::new(&safe, Some(&costs), Moves::Eight);
    grid.prepare(&field, &sorted, &watch).unwrap();
    assert!(grid.guide.is_some());
}

#[test]
fn costs_read_back_as_they_were_given_however_many_kinds_there_are() {
    for kinds in [1, 2, 255, 256, 257, 300] {
        let (size, cost) = (Size::new(2, 600), |at: usize| (at / 2 % kinds) as f64 / 4.0);
        let costs = Costs::new(size, (0..size.cells()).map(cost).collect()).unwrap();
        let found = size.points().map(|cell| costs.get(cell).unwrap_or(0.0));
        assert!(found.eq((0..size.cells()).map(cost)), "{kinds} kinds");
    }
    // One cost needs double precision: among the levels, as they run out, or long after.
    for odd in [3, 255, 256, 700, 1199] {
        let cost = |at: usize| if at == odd { 0.1 } else { at as f64 };
        let costs = Costs::new(Size::new(4, 300), (0..1200).map(cost).collect()).unwrap();
        let found = costs.size().points().map(|cell| costs.get(cell).unwrap_or(0.0));
        assert!(found.eq((0..1200).map(cost)), "at {odd}");
    }
    for wrong in [-1.0, 1e13, f64::NAN] {
        assert!(Costs::new(Size::new(1, 2), vec![1.0, wrong]).is_err(), "{wrong}");
    }
}

#[test]
fn two_threads_find_the_route_that_one_does() {
    let (size, mut random) = (Size::new(450, 450), Random::new(3));
    let levels = size.points().map(|_| 1 + random.below(9) as u8).collect();
    let costs = Costs::from_levels(size, levels, f64::from);
    let grid = CostGrid::new(&BitGrid::from_fn(size, |_| true), Some(&costs), Moves::Eight);
    let route = || {
        let ends = [Point::new(0, 0), Point::new(449, 449)];
        let route = grid.route(
            &mut CostScratch::default(),
            ends[0],
            &ends[1..],
            &mut Watch::default().meter(),
        );
        route.unwrap().unwrap()
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert_eq!(route(), pool.install(route));
}

#[test]
fn a_margin_follows_the_nearest_unsafe_cell() {
    let mut random = Random::new(2);
    for _ in 0..300 {
        let size = Size::new(1 + random.below(30), 1 + random.below(40));
        let blocked = [0.0, 0.003, 0.03, 0.4][random.below(4)];
        let safe = BitGrid::from_fn(size, |_| !random.chance(blocked));
        let dangers: Vec<_> = size.points().filter(|&cell| !safe.get(cell)).collect();
        let margin = [0.5, 1.0, 2.5, 7.0, 15.9, 16.0, 33.3, 1e15][random.below(8)];
        let costs = margin_costs(&safe, margin);
        for cell in safe.points() {
            let apart = |other: &Point| {
                (cell.row.abs_diff(other.row) as f64).hypot(cell.col.abs_diff(other.col) as f64)
            };
            let nearest = dangers.iter().map(apart).fold(margin, f64::min);
            let expected = 1.0 + 9.0 * (1.0 - nearest / margin);
            assert!((costs.get(cell).unwrap() - expected).abs() < 1e-12, "{cell}, margin {margin}");
        }
    }
}
