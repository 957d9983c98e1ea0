//! Where each cell lies in memory.
//!
//! A search spreads as a ring, and row by row that ring would touch a page of memory for every row
//! of the map. So rows are stored in bands, each of them column by column, and a page holds a
//! compact patch of ground.

use std::ops::Range;

use grid_core::{BitGrid, Point, Size};
use rayon::prelude::*;

use crate::route::threads::may_use_other_threads;

pub(super) const BAND_ROWS: usize = 16;
/// Fewer cells are laid out before another thread has woken up.
const CELLS_FOR_TWO_THREADS: usize = 1 << 18;

/// The places of the cells of a map that has a border of one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    band_cells: usize,
    cells: usize,
}

impl Layout {
    pub(super) fn new(size: Size) -> Self {
        let band_cells = BAND_ROWS * (size.width + 2);
        Self { band_cells, cells: (size.height + 2).div_ceil(BAND_ROWS) * band_cells }
    }

    /// How many places there are.
    pub(super) fn len(self) -> usize {
        self.cells
    }

    pub(super) fn place(self, cell: Point) -> usize {
        let (row, col) = (cell.row + 1, cell.col + 1);
        row / BAND_ROWS * self.band_cells + col * BAND_ROWS + row % BAND_ROWS
    }

    #[inline]
    pub(super) fn cell(self, place: usize) -> Point {
        let row = place / self.band_cells * BAND_ROWS + place % BAND_ROWS;
        Point::new(row - 1, place % self.band_cells / BAND_ROWS - 1)
    }

    /// The places up, left, right and down from `at`, and then the diagonal ones in reading order.
    #[inline(always)]
    pub(super) fn around(self, at: usize) -> [usize; 8] {
        let (to_next_band, side) = (self.band_cells - (BAND_ROWS - 1), BAND_ROWS);
        let step = |is_at_edge| std::hint::select_unpredictable(is_at_edge, to_next_band, 1);
        let up = at - step(at.is_multiple_of(BAND_ROWS));
        let down = at + step((at + 1).is_multiple_of(BAND_ROWS));
        [up, at - side, at + side, down, up - side, up + side, down - side, down + side]
    }

    /// Ranges that hold all the neighbours of `places`, and may go past the last place.
    pub(super) fn near(self, places: Range<usize>) -> [Range<usize>; 3] {
        let beside = places.start.saturating_sub(2 * BAND_ROWS)..places.end + 2 * BAND_ROWS;
        let [top, bottom] = [beside.start, beside.end].map(|at| at.saturating_sub(self.band_cells));
        [top..bottom, beside.start + self.band_cells..beside.end + self.band_cells, beside]
    }

    /// The converted `values` of a map of `size` in reading order, in the memory that held them.
    pub(super) fn restore(
        self,
        mut values: Vec<f64>,
        size: Size,
        convert: impl Fn(f64) -> f64,
    ) -> Vec<f64> {
        // The border is left out, so no row is written past the end of the band that it was in.
        let mut band = Vec::new();
        for row in 0..size.height {
            if row == 0 || (row + 1).is_multiple_of(BAND_ROWS) {
                band.clear();
                band.extend(&values[(row + 1) / BAND_ROWS * self.band_cells..][..self.band_cells]);
            }
            let columns = &band.as_chunks::<BAND_ROWS>().0[1..];
            for (value, column) in values[row * size.width..][..size.width].iter_mut().zip(columns)
            {
                *value = convert(column[(row + 1) % BAND_ROWS]);
            }
        }
        values.truncate(size.cells());
        // On a map of few rows, most places are border.
        if values.capacity() > 2 * values.len() {
            values.shrink_to_fit();
        }
        values
    }

    /// The converted `values` of the safe cells, with `blocked` on the others and all around.
    pub(super) fn arrange<T: Copy + Default + Send + Sync>(
        self,
        safe: &BitGrid,
        values: &[T],
        blocked: T,
        convert: impl Fn(T) -> T + Sync,
    ) -> Vec<T> {
        let Size { height, width } = safe.size();
        let fill = |(band, cells): (usize, &mut [T])| {
            cells.fill(blocked);
            let columns = &mut cells.as_chunks_mut::<BAND_ROWS>().0[1..];
            let rows = (band * BAND_ROWS).max(1) - 1..height.min((band + 1) * BAND_ROWS - 1);
            // The columns of one word stay in the cache while all their rows are written.
            for (word, columns) in columns[..width].chunks_mut(64).enumerate() {
                for row in rows.clone() {
                    let (bits, values) = (safe.row_words(row)[word], &values[row * width..]);
                    for (bit, (column, &value)) in
                        columns.iter_mut().zip(&values[64 * word..]).enumerate()
                    {
                        let is_safe = bits >> bit & 1 == 1;
                        column[(row + 1) % BAND_ROWS] =
                            if is_safe { convert(value) } else { blocked };
                    }
                }
            }
        };
        // Zeroed memory is not touched until it is written to, so the threads share that work too.
        let mut cells = vec![T::default(); self.cells];
        if self.cells >= CELLS_FOR_TWO_THREADS && may_use_other_threads() {
            cells.par_chunks_mut(self.band_cells).enumerate().for_each(fill);
        } else {
            cells.chunks_mut(self.band_cells).enumerate().for_each(fill);
        }
        cells
    }
}
