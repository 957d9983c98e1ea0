//! Each way of dilating against a slow twin.

use grid_core::{BitGrid, Point, Random, Size};

use super::*;
use crate::mines::around;

fn dilate(cells: &BitGrid, radius: u32) -> BitGrid {
    let size = cells.size();
    let (mut source, mut cover) = (BitRows::new(size), BitRows::new(size));
    cells.points().for_each(|cell| source.fill(cell.row, cell.col..cell.col + 1));
    Dilator::new(Level::new()).add(&source, Zone::Round, radius, 0..size.height, &mut cover);
    BitGrid::from_fn(size, |cell| cover.row(cell.row)[cell.col / 64] >> (cell.col % 64) & 1 == 1)
}

#[test]
fn any_radius_covers_what_measuring_every_pair_does() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let long = [0, 1, 31, 32, 33, 64, 65, 129, 200, 700][random.below(10)];
        let short = 1 + random.below(60);
        let size = if random.chance(0.7) { Size::new(short, long) } else { Size::new(long, short) };
        let chance = random.below(40) as f64 / size.cells().max(40) as f64;
        let cells = BitGrid::from_fn(size, |_| random.chance(chance));
        let (points, most) = (Vec::from_iter(cells.points()), [4, 70, 150][random.below(3)]);
        let radius = random.below(most);
        let is_near = |a: Point, b: &Point| {
            a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2) <= radius.pow(2)
        };
        let expected = BitGrid::from_fn(size, |cell| points.iter().any(|to| is_near(cell, to)));
        assert!(dilate(&cells, radius as u32) == expected, "{size}, radius {radius}");
    }
}

/// Scattered mines, and a few patches that are solid, dense or empty.
fn patchy_mines(random: &mut Random, size: Size) -> BitRows {
    let patches = [(); 3].map(|()| {
        let [rows, cols] = [size.height, size.width]
            .map(|count| around(random.below(count), random.below(count) / 2, count));
        (rows, cols, [0.0, 0.2, 1.0][random.below(3)])
    });
    let (scatter, mut mines) = ([0.0, 0.001, 0.02, 0.2][random.below(4)], BitRows::new(size));
    for Point { row, col } in size.points() {
        let patch =
            patches.iter().find(|(rows, cols, _)| rows.contains(&row) && cols.contains(&col));
        if random.chance(patch.map_or(scatter, |&(.., density)| density)) {
            mines.fill(row, col..col + 1);
        }
    }
    mines
}

/// Every mine fills every row of its zone.
fn stamp(mines: &BitRows, zone: Zone, radius: u32) -> BitRows {
    let (size, mut cover) = (mines.size(), BitRows::new(mines.size()));
    let is_mine = |cell: &Point| mines.row(cell.row)[cell.col / 64] >> (cell.col % 64) & 1 == 1;
    for mine in size.points().filter(is_mine) {
        for row in around(mine.row, radius as usize, size.height) {
            let half_width = zone.half_width(radius, row.abs_diff(mine.row)).unwrap();
            cover.fill(row, around(mine.col, half_width, size.width));
        }
    }
    cover
}

#[test]
fn any_rows_of_patchy_ground_are_covered_as_by_stamping_every_mine() {
    let mut random = Random::new(2);
    for level in grid_core::simd_levels!() {
        let mut dilator = Dilator::new(level);
        for round in 0..120 {
            let (height, width) = [(700, 20), (100, 200), (20, 700), (5, 130)][round % 4];
            let size = Size::new(1 + random.below(height), 1 + random.below(width));
            let (zone, most) = (Zone::ALL[round % 3], [20, 100, 400][random.below(3)]);
            let (mines, radius) = (patchy_mines(&mut random, size), random.below(most) as u32);
            let rows = random.below(size.height) / 2..size.height - random.below(size.height) / 2;
            let mut cover = BitRows::new(Size::new(rows.len(), size.width));
            dilator.add(&mines, zone, radius, rows.clone(), &mut cover);
            let is_equal = cover.rows(0..rows.len()) == stamp(&mines, zone, radius).rows(rows);
            assert!(is_equal, "{level:?}, {size}, {zone} of radius {radius}");
        }
    }
}

#[test]
fn dense_mines_are_proved_to_cover_their_rows_up_to_a_clearing() {
    let (size, radius) = (Size::new(300, 200), 20);
    let mut mines = BitRows::new(size);
    for Point { row, col } in size.points().filter(|cell| cell.row < 200 && cell.row % 5 == 0) {
        mines.fill(row, col..col + usize::from(col % 7 == 0));
    }
    let half_widths = (0..).map_while(|rows| Zone::Round.half_width(radius, rows));
    let half_widths: Vec<_> = half_widths.map(|half| half as u32).collect();
    let unproved = Saturation::default().first_unproved(&mines, &half_widths, 0..size.height);
    assert!((195..=215).contains(&unproved), "{unproved}");
}
