//! One route across a large field, and batches of queries on each kind of map. Every case starts
//! from a map in memory, so it includes laying the map out and any preprocessing.

use std::io;

use criterion::{Criterion, SamplingMode};
use grid_core::Random;
use mine_safety::{
    BatchFormat, BitGrid, Control, Field, Map, Mines, Moves, Planner, Point, RouteOptions, Size,
    Tally,
};

/// Sets the options in which a case differs from the default.
type Configure = fn(&mut RouteOptions);

const QUERIES: usize = 1000;

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    one_route(&mut criterion);
    batches(&mut criterion);
    criterion.final_summary();
}

fn one_route(criterion: &mut Criterion) {
    let (huge, large) = (scattered_mines(8192), scattered_mines(2048));
    let (detour, walled) = (two_walls(2048, 8), two_walls(2048, 0));
    let cases: [(&str, &Map, Configure, bool); 8] = [
        ("8192x8192", &huge, |_| (), true),
        ("eight moves", &large, |_| (), true),
        ("cutting corners", &large, |options| options.moves = Moves::EightCuttingCorners, true),
        ("four moves", &large, |options| options.moves = Moves::Four, true),
        ("any angle", &large, |options| options.any_angle = true, true),
        ("costs of a margin", &large, |options| options.margin = Some(3.0), true),
        ("detour", &detour, |_| (), true),
        ("no route", &walled, |_| (), false),
    ];
    let mut group = criterion.benchmark_group("one route");
    group.sampling_mode(SamplingMode::Flat);
    for (name, map, configure, has_route) in cases {
        let options = options(configure);
        let last = map.size().width - 1;
        let (start, goal) = (Some(Point::new(0, 0)), Some(Point::new(last, last)));
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let answer = map.route(start, goal, &options, &Control::new()).unwrap();
                assert_eq!(answer.reaches_goal(), has_route);
            });
        });
    }
    group.finish();
}

/// On one thread, as scenario files are timed for the README.
fn batches(criterion: &mut Criterion) {
    let cases: [(&str, BatchFormat, Configure); 3] = [
        ("lengths", BatchFormat::Lengths, |_| ()),
        ("waypoints", BatchFormat::Json, |options| options.waypoints = true),
        ("any angle", BatchFormat::Lengths, |options| options.any_angle = true),
    ];
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut group = criterion.benchmark_group("batch");
    group.sampling_mode(SamplingMode::Flat);
    for (kind, map) in [("clutter", clutter(256)), ("rooms", rooms(512)), ("maze", maze(512))] {
        let queries = random_queries(&map);
        for (name, format, configure) in cases {
            let options = options(configure);
            let answer_all = || {
                let mut planner = Planner::new(&map, &options).unwrap();
                let tally = &mut Tally::default();
                planner.write_batch(&queries, format, &Control::new(), tally, io::sink()).unwrap();
            };
            group.bench_function(format!("{name}/{kind}"), |bencher| {
                bencher.iter(|| pool.install(answer_all));
            });
        }
    }
    group.finish();
}

fn options(configure: Configure) -> RouteOptions {
    let mut options = RouteOptions::default();
    configure(&mut options);
    options
}

fn random_queries(map: &Map) -> Vec<(Point, Point)> {
    let safe: Vec<Point> = map.field().safe_cells().points().collect();
    let mut random = Random::new(2);
    let mut cell = || safe[random.below(safe.len())];
    (0..QUERIES).map(|_| (cell(), cell())).collect()
}

/// A square field whose first and last cells are kept clear of mines.
fn minefield(side: usize, mut is_mine: impl FnMut(Point) -> bool) -> Map {
    let size = Size::new(side, side);
    let away_from_ends = 8..2 * side - 8;
    let cells = size.points().filter(|cell| away_from_ends.contains(&(cell.row + cell.col)));
    let mines = cells.filter(|&cell| is_mine(cell)).map(|cell| (cell, '*'));
    Field::from_mines(size, mines, &Mines::default()).unwrap().into()
}

fn scattered_mines(side: usize) -> Map {
    let mut random = Random::new(1);
    minefield(side, |_| random.chance(0.005))
}

/// Thinly scattered mines, and two walls that leave a `gap` at opposite sides.
fn two_walls(side: usize, gap: usize) -> Map {
    let mut random = Random::new(1);
    minefield(side, |cell| {
        let is_in_first = cell.row == side / 3 && cell.col < side - gap;
        let is_in_second = cell.row == 2 * side / 3 && cell.col >= gap;
        is_in_first || is_in_second || random.chance(0.001)
    })
}

fn with_obstacles(side: usize, is_obstacle: impl FnMut(Point) -> bool) -> Map {
    let obstacles = BitGrid::from_fn(Size::new(side, side), is_obstacle);
    Field::from_obstacles(&obstacles, &Mines::default()).unwrap().into()
}

/// Clutter has no bottlenecks, so its hierarchy keeps a core that is crossed by landmarks.
fn clutter(side: usize) -> Map {
    let mut random = Random::new(1);
    with_obstacles(side, |_| random.chance(0.1))
}

fn rooms(side: usize) -> Map {
    let mut random = Random::new(1);
    with_obstacles(side, |cell| (cell.row % 16 == 0 || cell.col % 16 == 0) && !random.chance(0.08))
}

/// A binary tree maze: each square of the lattice opens either upwards or to the left.
fn maze(side: usize) -> Map {
    const PITCH: usize = 4;
    let mut random = Random::new(1);
    let opens_upwards = BitGrid::from_fn(Size::new(side / PITCH, side / PITCH), |square| {
        square.col == 0 || square.row > 0 && random.chance(0.5)
    });
    with_obstacles(side, |cell| {
        let square = Point::new(cell.row / PITCH, cell.col / PITCH);
        let (is_top, is_left) = (cell.row % PITCH == 0, cell.col % PITCH == 0);
        if opens_upwards.get(square) { is_left } else { is_top }
    })
}
