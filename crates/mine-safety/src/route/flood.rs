//! The cells that can be reached from another, by a scanline flood fill.
//!
//! The work is a step for each run of safe cells in a row, and for each 64 cells.

use std::ops::Range;

use grid_core::{BitGrid, Point, Size};

use super::Moves;

/// The safe cells that no fill has reached yet.
pub(crate) struct Flood {
    size: Size,
    dry: Vec<u64>,
    moves: Moves,
}

impl Flood {
    pub(crate) fn new(safe: &BitGrid, moves: Moves) -> Self {
        let size = safe.size();
        let dry = (0..size.height).flat_map(|row| safe.row_words(row)).copied().collect();
        Self { size, dry, moves }
    }

    /// Whether `cell` is safe and has not been reached.
    pub(crate) fn is_dry(&self, cell: Point) -> bool {
        self.dry[cell.row * self.size.width.div_ceil(64) + cell.col / 64] >> (cell.col % 64) & 1
            == 1
    }

    /// The row and the columns of each run that can be reached from `start`, as it is filled.
    pub(crate) fn runs_from(
        &mut self,
        start: Point,
    ) -> impl Iterator<Item = (usize, Range<usize>)> {
        let (Size { height, width }, stride) = (self.size, self.size.width.div_ceil(64));
        // A diagonal step that cuts no corner leads nowhere that two straight steps do not.
        let slant = usize::from(self.moves == Moves::EightCuttingCorners);
        let mut pending = vec![(start.row, start.col..start.col + 1)];
        std::iter::from_fn(move || {
            while let Some((row, cols)) = pending.pop() {
                if let Some(run) = take_run(&mut self.dry[row * stride..][..stride], &cols) {
                    pending.push((row, run.end..cols.end));
                    let beside = run.start.saturating_sub(slant)..width.min(run.end + slant);
                    let rows =
                        [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < height);
                    pending.extend(rows.map(|row| (row, beside.clone())));
                    return Some((row, run));
                }
            }
            None
        })
    }

    /// Fills all that can be reached from `start`.
    pub(crate) fn fill(&mut self, start: Point) {
        self.runs_from(start).for_each(drop);
    }
}

/// Clears and returns the first run of ones in `row` that overlaps `cols`.
fn take_run(row: &mut [u64], cols: &Range<usize>) -> Option<Range<usize>> {
    let inside = first_bit(row, cols.clone(), 0)?;
    let end = first_bit(row, inside..64 * row.len(), u64::MAX).unwrap_or(64 * row.len());
    let zeros_before =
        |at: usize| !row[at] & if at == inside / 64 { (1 << (inside % 64)) - 1 } else { u64::MAX };
    let last_zero = (0..=inside / 64)
        .rev()
        .find_map(|at| Some(64 * at + zeros_before(at).checked_ilog2()? as usize));
    let start = last_zero.map_or(0, |col| col + 1);
    for (at, word) in row.iter_mut().enumerate().take(end.div_ceil(64)).skip(start / 64) {
        let (from, to) = (start.saturating_sub(64 * at), (end - 64 * at).min(64));
        *word &= !(u64::MAX << from & u64::MAX >> (64 - to));
    }
    Some(start..end)
}

/// The first of `cols` whose bit is 1 after it has been flipped by `flip`.
fn first_bit(row: &[u64], cols: Range<usize>, flip: u64) -> Option<usize> {
    let found = (cols.start / 64..cols.end.div_ceil(64)).find_map(|at| {
        let word = (row[at] ^ flip) & u64::MAX << cols.start.saturating_sub(64 * at);
        (word != 0).then(|| 64 * at + word.trailing_zeros() as usize)
    });
    found.filter(|col| cols.contains(col))
}
