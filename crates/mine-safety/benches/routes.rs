//! One query, a batch, and the wall to blame, on scattered mines and in a grid of rooms.
#![allow(missing_docs, reason = "criterion's macros write an undocumented public function")]

use criterion::{Criterion, criterion_group, criterion_main};
use grid_core::Random;
use mine_safety::{BitGrid, Field, Moves, Point, Router, Size};

/// A square field whose first and last cells are kept clear of mines.
fn field(side: usize, mut is_mine: impl FnMut(Point) -> bool) -> Field {
    let mut text = format!("{side} {side}");
    for cell in Size::new(side, side).points() {
        let is_clear = !(8..2 * side - 8).contains(&(cell.row + cell.col));
        text.extend((cell.col == 0).then_some('\n'));
        text.push(if !is_clear && is_mine(cell) { '*' } else { '.' });
    }
    text.parse().expect("the field is valid")
}

fn one_query(criterion: &mut Criterion) {
    const SIDE: usize = 2048;
    let (start, goal, mut random) =
        (Point::new(0, 0), Point::new(SIDE - 1, SIDE - 1), Random::new(1));
    let scattered = field(SIDE, |_| random.chance(0.005));
    criterion.bench_function("router/build", |b| b.iter(|| scattered.router(Moves::Eight)));
    for moves in [Moves::Eight, Moves::EightCuttingCorners, Moves::Four] {
        let mut router = scattered.router(moves);
        criterion.bench_function(&format!("route/{moves:?}"), |b| {
            b.iter(|| router.length(start, goal).expect("there is a route"));
        });
    }
    let walled = field(SIDE, |cell| cell.row == SIDE / 2 || random.chance(0.005));
    criterion.bench_function("route/wall", |b| {
        b.iter(|| walled.cross(Some(start), Some(goal), Moves::Eight))
    });
}

fn batch(criterion: &mut Criterion) {
    let (size, mut random) = (Size::new(256, 256), Random::new(2));
    let scattered = BitGrid::from_fn(size, |_| !random.chance(0.1));
    let rooms = BitGrid::from_fn(size, |cell| {
        cell.row % 16 != 0 && cell.col % 16 != 0 || random.chance(0.08)
    });
    let mut cell = || Point::new(random.below(size.height), random.below(size.width));
    let queries: Vec<_> = (0..1000).map(|_| (cell(), cell())).collect();
    for (name, safe) in [("scattered", scattered), ("rooms", rooms)] {
        criterion.bench_function(&format!("batch/{name}"), |b| {
            b.iter(|| Router::new(&safe, Moves::Eight).lengths(&queries, |_| ()));
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = one_query, batch
}
criterion_main!(benches);
