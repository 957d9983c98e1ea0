//! Known as morphological dilation: the cells that lie within a zone of any of a set of cells.
//!
//! Every zone is a stack of rows that are centred on its mine and grow no wider away from it. So
//! a list of half widths describes it, and one method serves squares, discs and diamonds. Small
//! zones are spread by `shifts`, 64 cells at a time. Large ones go to the `sweep`, whose cost does
//! not depend on the radius.

mod bit_rows;
mod shifts;
mod sweep;

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use crate::Zone;
pub(crate) use bit_rows::{BitRows, ones};
use shifts::Shifts;
use sweep::Sweep;

/// The largest radius that is spread by shifts. Beyond it, the sweep is faster.
pub(crate) const MOST_SHIFTED: usize = 64;

/// The memory for dilations, kept so that many small fields do not each allocate their own.
#[derive(Debug)]
pub(crate) struct Dilator {
    level: Level,
    half_widths: Vec<u32>,
    shifts: Shifts,
    sweep: Sweep,
}

impl Dilator {
    pub(crate) fn new(level: Level) -> Self {
        Self { level, half_widths: Vec::new(), shifts: Shifts::default(), sweep: Sweep::default() }
    }

    /// Adds to `cover` what the zones round the cells of `source` cover in its `rows`. The first
    /// row of `cover` stands for the first of those.
    pub(crate) fn add(
        &mut self,
        source: &BitRows,
        zone: Zone,
        radius: u32,
        rows: Range<usize>,
        cover: &mut BitRows,
    ) {
        self.add_shape(source, |rows| zone.half_width(radius, rows), rows, cover);
    }

    /// The same for any shape, given its `half_width` so many rows above or below its centre.
    pub(crate) fn add_shape(
        &mut self,
        source: &BitRows,
        half_width: impl Fn(usize) -> Option<usize>,
        rows: Range<usize>,
        cover: &mut BitRows,
    ) {
        let size = source.size();
        if size.width == 0 || rows.is_empty() {
            return;
        }
        let is_small = half_width(0) <= Some(MOST_SHIFTED);
        let half_widths = (0..size.height).map_while(half_width);
        self.half_widths.clear();
        self.half_widths.extend(half_widths.map(|half| half.min(size.width - 1) as u32));
        let Self { half_widths, shifts, sweep, .. } = self;
        if is_small {
            dispatch!(self.level, _ => shifts.add(source, half_widths, rows, cover));
        } else {
            dispatch!(self.level, _ => sweep.add(source, half_widths, rows, cover));
        }
    }
}

#[cfg(test)]
mod tests {
    use grid_core::{BitGrid, Point, Random, Size};

    use super::*;

    fn dilate(cells: &BitGrid, radius: u32) -> BitGrid {
        let size = cells.size();
        let (mut source, mut cover) = (BitRows::new(size), BitRows::new(size));
        cells.points().for_each(|cell| source.fill(cell.row, cell.col..cell.col + 1));
        Dilator::new(Level::new()).add(&source, Zone::Round, radius, 0..size.height, &mut cover);
        BitGrid::from_fn(size, |cell| {
            cover.row(cell.row)[cell.col / 64] >> (cell.col % 64) & 1 == 1
        })
    }

    #[test]
    fn any_radius_covers_what_measuring_every_pair_does() {
        let mut random = Random::new(1);
        for _ in 0..300 {
            let long = [0, 1, 31, 32, 33, 64, 65, 129, 200, 700][random.below(10)];
            let short = 1 + random.below(60);
            let size =
                if random.chance(0.7) { Size::new(short, long) } else { Size::new(long, short) };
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
}
