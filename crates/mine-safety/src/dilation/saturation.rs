//! A quick proof that rows are covered from end to end, as they are wherever mines are dense.
//!
//! A zone holds a rectangle. The mines whose rectangles span all of a few rows are merged into one
//! row, and if that has no gap wider than the rectangle, those rows are covered.

use std::ops::Range;

use super::{BitRows, add_words, last_one};

#[derive(Debug, Default)]
pub(super) struct Saturation {
    merged: Vec<u64>,
}

impl Saturation {
    /// The first of `rows` that it cannot prove to be covered, or else their end.
    #[inline(always)]
    pub(super) fn first_unproved(
        &mut self,
        source: &BitRows,
        half_widths: &[u32],
        rows: Range<usize>,
    ) -> usize {
        let size = source.size();
        let rectangles = half_widths.iter().map(|&half_width| half_width as usize).enumerate();
        let area = |&(reach, half_width): &(usize, usize)| reach as u64 * half_width as u64;
        let (reach, half_width) = rectangles.max_by_key(area).unwrap_or_default();
        let together = reach / 2 + 1;
        for top in rows.clone().step_by(together) {
            let last = rows.end.min(top + together) - 1;
            self.merged.clear();
            self.merged.resize(source.stride(), 0);
            for row in last.saturating_sub(reach)..size.height.min(top + reach + 1) {
                add_words(&mut self.merged, source.row(row));
            }
            if !self.covers(half_width, size.width) {
                return top;
            }
        }
        rows.end
    }

    /// Whether every one of `width` columns is within `half_width` of a merged mine.
    #[inline(always)]
    fn covers(&self, half_width: usize, width: usize) -> bool {
        let mut col = 0;
        while col < width {
            match last_one(&self.merged, 0..width.min(col + half_width + 1)) {
                Some(mine) if mine + half_width >= col => col = mine + half_width + 1,
                _ => return false,
            }
        }
        true
    }
}
