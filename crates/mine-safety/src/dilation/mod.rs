//! Known as morphological dilation: the cells that lie within a zone of any of a set of cells.
//!
//! Every zone is a stack of rows that are centred on its mine and grow no wider away from it. So
//! a list of half widths describes it, and one method serves squares, discs and diamonds. Each
//! band of rows takes the cheapest of three ways:
//!
//! | Module | Suits | Its time grows with |
//! |---|---|---|
//! | `saturation` | Mines so dense that they cover everything | Nothing |
//! | `shifts` | Small zones | The radius |
//! | `sweep` | Few mines or large zones | The number of mines |

mod bit_rows;
mod saturation;
mod shifts;
mod sweep;
#[cfg(test)]
mod tests;

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use crate::Zone;
pub(crate) use bit_rows::{BitRows, last_one, ones};
use saturation::Saturation;
use shifts::Shifts;
use sweep::Sweep;

/// The largest radius that can be spread by shifts.
const MOST_SHIFTED: usize = 64;
/// A zone that reaches over no more rows than this is shifted before the mines could be counted.
const ALWAYS_SHIFTED: usize = 8;
/// The time of a sweep, in that which shifts take for one word and one row of the zone.
const SWEEP_PER_ROW: u64 = 30;
const SWEEP_PER_WORD: u64 = 8;
const SWEEP_PER_MINE: u64 = 60;
/// A sweep has to start a radius away, which pays only for several times as many rows.
pub(crate) const REACHES_PER_BAND: usize = 2;
/// Fewer rows do not repay choosing a way and setting it up.
const LEAST_BAND: usize = 256;

/// The memory for dilations, kept so that many small fields do not each allocate their own.
#[derive(Debug)]
pub(crate) struct Dilator {
    level: Level,
    half_widths: Vec<u32>,
    saturation: Saturation,
    shifts: Shifts,
    sweep: Sweep,
}

impl Dilator {
    pub(crate) fn new(level: Level) -> Self {
        let (half_widths, saturation, shifts, sweep) = Default::default();
        Self { level, half_widths, saturation, shifts, sweep }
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
        let half_widths = (0..size.height).map_while(half_width);
        self.half_widths.clear();
        self.half_widths.extend(half_widths.map(|half| half.min(size.width - 1) as u32));
        let bands = rows.len() / LEAST_BAND.max(REACHES_PER_BAND * self.half_widths.len());
        let band_height = rows.len().div_ceil(bands.max(1));
        for top in rows.clone().step_by(band_height) {
            let band = top..rows.end.min(top + band_height);
            let in_cover = band.start - rows.start..band.end - rows.start;
            let words = cover.rows_mut(in_cover.clone());
            dispatch!(self.level, simd => self.add_band(simd, source, band, words));
            in_cover.for_each(|row| cover.trim(row));
        }
    }

    /// Adds to the words of `cover` in the cheapest way. It may set bits past the width.
    #[inline(always)]
    fn add_band<S: Simd>(
        &mut self,
        simd: S,
        source: &BitRows,
        rows: Range<usize>,
        cover: &mut [u64],
    ) {
        let Self { half_widths, saturation, shifts, sweep, .. } = self;
        let can_shift = half_widths[0] as usize <= MOST_SHIFTED;
        if can_shift && half_widths.len() <= ALWAYS_SHIFTED {
            return shifts.add(source, half_widths, rows, cover);
        }
        let unproved = saturation.first_unproved(source, half_widths, rows.clone())..rows.end;
        let (full, cover) = cover.split_at_mut((unproved.start - rows.start) * source.stride());
        full.fill(u64::MAX);
        if can_shift && are_shifts_cheaper(source, half_widths.len(), unproved.clone()) {
            shifts.add(source, half_widths, unproved, cover);
        } else if !unproved.is_empty() {
            sweep.add(simd, source, half_widths, unproved, cover);
        }
    }
}

/// Whether shifts beat a sweep over `rows`, for a zone that has so many `half_widths`.
#[inline(always)]
fn are_shifts_cheaper(source: &BitRows, half_widths: usize, rows: Range<usize>) -> bool {
    let (height, words) = (rows.len() as u64, source.rows(rows));
    let mines: u64 = words.iter().map(|word| u64::from(word.count_ones())).sum();
    let words = words.len() as u64;
    words * half_widths as u64
        <= SWEEP_PER_ROW * height + SWEEP_PER_WORD * words + SWEEP_PER_MINE * mines
}

#[inline(always)]
fn add_words(sum: &mut [u64], words: &[u64]) {
    sum.iter_mut().zip(words).for_each(|(sum, word)| *sum |= word);
}
