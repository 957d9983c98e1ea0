//! Dilation at a cost that follows the number of mines, whatever the radius.
//!
//! A sweep down the field, and then one up, remembers for each column how long it stays covered.
//! A mine raises that by the outline of its zone, in the columns that are nearer to it than to
//! any other mine of its row.

use std::ops::Range;

use fearless_simd::{prelude::*, u32x16};

use super::{BitRows, ones};

/// So many columns are raised or compared at once.
const LANES: usize = 16;
/// Vectors may run this far past either end of the outline.
const SLACK: usize = 2 * LANES;

#[derive(Debug, Default)]
pub(super) struct Sweep {
    /// For each column of the zone, how many rows it covers from that of the mine on.
    outline: Vec<u32>,
    /// For each column of the field, the step of the sweep at which its cover ends.
    ends: Vec<[u32; LANES]>,
    /// The columns of the mines in the current row.
    mines: Vec<usize>,
}

impl Sweep {
    #[inline(always)]
    pub(super) fn add<S: Simd>(
        &mut self,
        simd: S,
        source: &BitRows,
        half_widths: &[u32],
        rows: Range<usize>,
        cover: &mut [u64],
    ) {
        let (size, stride, reach) = (source.size(), source.stride(), half_widths.len() - 1);
        self.trace_outline(half_widths);
        let down = rows.start.saturating_sub(reach)..rows.end;
        let up = rows.start..size.height.min(rows.end + reach);
        for (passed, is_down) in [(down, true), (up, false)] {
            self.ends.clear();
            self.ends.resize((64 * stride + SLACK) / LANES, [0; LANES]);
            let last = passed.len() - 1;
            let row_at = |step| passed.start + if is_down { step } else { last - step };
            for step in 0..=last {
                let row = row_at(step);
                self.list_mines(source.row(row), source.row(row_at(last.min(step + 1))));
                self.raise(simd, step as u32, size.width);
                if rows.contains(&row) {
                    let cover = &mut cover[(row - rows.start) * stride..];
                    self.add_covered(simd, step as u32, source.row(row), cover);
                }
            }
        }
    }

    fn trace_outline(&mut self, half_widths: &[u32]) {
        let middle = half_widths[0] as usize + SLACK;
        self.outline.clear();
        self.outline.resize(2 * middle + 1, 0);
        let mut traced = 0;
        for (away, &half_width) in half_widths.iter().enumerate().rev() {
            for aside in traced..=half_width as usize {
                self.outline[middle - aside] = away as u32 + 1;
                self.outline[middle + aside] = away as u32 + 1;
            }
            traced = half_width as usize + 1;
        }
    }

    /// Leaves out the inside of a solid patch, whose rim covers all else that it would.
    #[inline(always)]
    fn list_mines(&mut self, row: &[u64], next_row: &[u64]) {
        self.mines.clear();
        for (index, (&mines, &next)) in row.iter().zip(next_row).enumerate() {
            if mines != 0 {
                let inside = mines << 1 & mines >> 1 & next;
                self.mines.extend(ones(mines & !inside).map(|bit| 64 * index + bit));
            }
        }
    }

    #[inline(always)]
    fn raise<S: Simd>(&mut self, simd: S, step: u32, width: usize) {
        let middle = self.outline.len() / 2;
        let (half_width, mut border) = (middle - SLACK, 0);
        for (index, &mine) in self.mines.iter().enumerate() {
            let left = border.max(mine.saturating_sub(half_width));
            border = self.mines.get(index + 1).map_or(width, |next| (mine + next) / 2 + 1);
            let right = border.min(mine + half_width + 1);
            // The count does not depend on where in a vector the columns begin, so it is predictable.
            let (first, count) = (left / LANES, (right - left).div_ceil(LANES) + 1);
            let outline = self.outline[middle + first * LANES - mine..].as_chunks::<LANES>().0;
            for (ends, rows) in self.ends[first..][..count].iter_mut().zip(outline) {
                let raised = u32x16::from_slice(simd, rows) + step;
                u32x16::from_slice(simd, ends).max(raised).store_slice(ends);
            }
        }
    }

    #[inline(always)]
    fn add_covered<S: Simd>(&self, simd: S, step: u32, mines: &[u64], cover: &mut [u64]) {
        let ends = self.ends.as_chunks::<{ 64 / LANES }>().0;
        for ((cover, &mines), ends) in cover.iter_mut().zip(mines).zip(ends) {
            let mut covered = mines;
            for (index, ends) in ends.iter().enumerate() {
                let is_covered = u32x16::from_slice(simd, ends).simd_gt(step);
                covered |= is_covered.to_bitmask() << (index * LANES);
            }
            *cover |= covered;
        }
    }
}
