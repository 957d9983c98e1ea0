//! A grid as one long string of bits, so that one load looks dozens of cells ahead.
//!
//! Each line ends in a 0, and lines of 0s lie above and below, so a scan stops at the edge of the
//! field as it does at any other obstacle. Columns are scanned as the lines of the transpose.
//! Unlike those of a [`BitGrid`], lines do not start on a word, so that the index of a cell fits 32
//! bits however narrow the field is.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use grid_core::{BitGrid, Size};
use rayon::prelude::*;

use crate::route::moves::Xy;
use crate::route::threads::may_use_other_threads;

/// The cells that a [`PaddedBits::window`] is sure to hold: a word, less a shift within a byte.
const WINDOW: usize = 57;
/// Fields with fewer cells are laid out sooner than another thread wakes up.
const CELLS_FOR_THREADS: usize = 1 << 22;
/// A thread copies so many words at a time, and transposes so many columns.
const BAND_WORDS: usize = 1 << 15;
const BAND_COLUMNS: usize = 512;

#[derive(Clone, Debug)]
pub(crate) struct PaddedBits {
    bytes: Vec<u8>,
    size: Size,
    stride: usize,
    origin: usize,
}

impl PaddedBits {
    fn empty(size: Size) -> Self {
        let stride = size.width + 1;
        let origin = (stride + 128).next_multiple_of(64);
        let words = (2 * origin + size.height * stride).div_ceil(64);
        Self { bytes: vec![0; words * 8], size, stride, origin }
    }

    pub(crate) fn new(grid: &BitGrid) -> Self {
        let mut lines = Self::empty(grid.size());
        for row in 0..grid.size().height {
            let start = lines.origin + row * lines.stride;
            for (index, &word) in grid.row_words(row).iter().enumerate() {
                insert(lines.bytes.as_chunks_mut().0, start + index * 64, word);
            }
        }
        lines
    }

    /// From bits that are laid out as these are, each line followed by a 0.
    pub(crate) fn from_words(size: Size, words: &[u64]) -> Self {
        let mut lines = Self::empty(size);
        lines.fill_bands(BAND_WORDS, |band, own| {
            for (bytes, word) in own.iter_mut().zip(&words[band * BAND_WORDS..]) {
                *bytes = word.to_le_bytes();
            }
        });
        lines
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// A grid of the same size, in which `word(at)` gives the 64 cells from index `at` on.
    pub(crate) fn map(&self, word: impl Fn(usize) -> u64) -> Self {
        let mut lines = Self::empty(self.size);
        let words = lines.bytes.as_chunks_mut().0;
        for index in self.word_range() {
            words[index] = word(index * 64).to_le_bytes();
        }
        lines
    }

    pub(crate) fn transposed(&self) -> Self {
        let (mut columns, level) =
            (Self::empty(Size::new(self.size.width, self.size.height)), Level::new());
        // Each band of lines ends on a whole word, as it has a multiple of 64 of them.
        let band_words = BAND_COLUMNS / 64 * columns.stride;
        columns.fill_bands(band_words, |band, words| {
            let cols = band * BAND_COLUMNS..self.size.width.min((band + 1) * BAND_COLUMNS);
            dispatch!(level, _ => self.transpose_band(cols, words));
        });
        columns
    }

    /// Writes the columns `cols` to `words`, each followed by a 0.
    #[inline(always)]
    fn transpose_band(&self, cols: Range<usize>, words: &mut [[u8; 8]]) {
        let height = self.size.height;
        for top in (0..height).step_by(64) {
            for left in cols.clone().step_by(64) {
                let mut block = [0; 64];
                for (row, word) in (top..height).zip(&mut block) {
                    *word = self.word(self.origin + row * self.stride + left);
                }
                transpose(&mut block);
                for (col, word) in (left..cols.end).zip(block) {
                    insert(words, (col - cols.start) * (height + 1) + top, word);
                }
            }
        }
    }

    /// Lets `fill` write the words of the field, so many at a time, given the number of their band.
    ///
    /// Zeroed memory is not touched until it is written to, so threads share that work too.
    fn fill_bands(&mut self, band_words: usize, fill: impl Fn(usize, &mut [[u8; 8]]) + Sync) {
        let range = self.word_range();
        let words = &mut self.bytes.as_chunks_mut().0[range];
        let fill = |(band, words)| fill(band, words);
        if self.size.cells() >= CELLS_FOR_THREADS && may_use_other_threads() {
            words.par_chunks_mut(band_words).enumerate().for_each(fill);
        } else {
            words.chunks_mut(band_words).enumerate().for_each(fill);
        }
    }

    /// The distance between the indices of two cells, one above the other.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    /// The index of a cell on the field or next to it.
    #[inline]
    pub(crate) fn index(&self, cell: Xy) -> usize {
        (self.origin as isize + cell.y as isize * self.stride as isize + cell.x as isize) as usize
    }

    /// The cell of the field at index `at`.
    #[inline]
    pub(crate) fn cell(&self, at: usize) -> Xy {
        let (offset, stride) = ((at - self.origin) as u32, self.stride as u32);
        Xy::new((offset % stride) as i32, (offset / stride) as i32)
    }

    #[inline]
    pub(crate) fn get(&self, at: usize) -> bool {
        self.bytes[at / 8] >> (at % 8) & 1 == 1
    }

    /// All aligned words from index 0 on, padding included.
    pub(crate) fn words(&self) -> impl Iterator<Item = u64> {
        self.bytes.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes))
    }

    /// The aligned words that hold cells of the field.
    pub(crate) fn word_range(&self) -> Range<usize> {
        self.origin / 64..(self.origin + self.size.height * self.stride).div_ceil(64)
    }

    /// The 64 cells from `at - 1` on, from `at` on, and from `at + 1` on.
    #[inline(always)]
    pub(crate) fn words_around(&self, at: usize) -> [u64; 3] {
        let wide = u128::from_le_bytes(self.load((at - 1) / 8)) >> ((at - 1) % 8);
        [wide as u64, (wide >> 1) as u64, (wide >> 2) as u64]
    }

    /// The 64 cells from `at` on.
    #[inline]
    pub(crate) fn word(&self, at: usize) -> u64 {
        self.words_around(at)[1]
    }

    /// [`WINDOW`] cells: from `at` on in the low bits if `FORWARD`, else up to `at` in the high.
    #[inline(always)]
    pub(crate) fn window<const FORWARD: bool>(&self, at: usize) -> u64 {
        if FORWARD {
            u64::from_le_bytes(self.load(at / 8)) >> (at % 8)
        } else {
            u64::from_le_bytes(self.load(at / 8 - 7)) << (7 - at % 8)
        }
    }

    /// How many of the straight `step` lead from `at` to a 0, if fewer than `limit` do.
    #[inline(always)]
    pub(crate) fn gap_within(&self, at: usize, step: Xy, limit: usize) -> Option<usize> {
        let is_forward = step.x + step.y > 0;
        stop_within(
            at,
            is_forward,
            limit,
            #[inline(always)]
            |at| !self.window_towards(at, is_forward),
        )
    }

    #[inline(always)]
    pub(crate) fn window_towards(&self, at: usize, is_forward: bool) -> u64 {
        if is_forward { self.window::<true>(at) } else { self.window::<false>(at) }
    }

    /// The windows at `at - 1`, at `at` and at `at + 1`, from one load. Each is two cells short.
    #[inline(always)]
    pub(crate) fn windows_around(&self, at: usize, is_forward: bool) -> [u64; 3] {
        if is_forward {
            let cells = self.window::<true>(at - 1);
            [cells, cells >> 1, cells >> 2]
        } else {
            let cells = self.window::<false>(at + 1);
            [cells << 2, cells << 1, cells]
        }
    }

    pub(super) fn flip(&mut self, at: usize) {
        self.bytes[at / 8] ^= 1 << (at % 8);
    }

    #[inline]
    fn load<const N: usize>(&self, start: usize) -> [u8; N] {
        self.bytes[start..start + N].try_into().expect("the slice has N bytes")
    }
}

/// Adds 64 bits from index `at` on. Any that lie past the end must be zeros.
#[inline(always)]
fn insert(words: &mut [[u8; 8]], at: usize, word: u64) {
    let parts = [word << (at % 64), word >> 1 >> (63 - at % 64)];
    for (bytes, part) in words[at / 64..].iter_mut().zip(parts) {
        *bytes = (u64::from_le_bytes(*bytes) | part).to_le_bytes();
    }
}

/// The steps from `at` to the first cell after it that `stops` marks in the window at an index.
///
/// The last cell of each window is left to the next one, so `stops` may look one cell ahead.
#[inline(always)]
pub(crate) fn scan<const FORWARD: bool>(at: usize, stops: impl Fn(usize) -> u64) -> usize {
    const REACH: usize = WINDOW - 2;
    const AFTER_FIRST: u64 = ((1 << REACH) - 1) << 1;
    let mut steps = 0;
    loop {
        let found = if FORWARD {
            stops(at + steps) & AFTER_FIRST
        } else {
            stops(at - steps) & AFTER_FIRST.reverse_bits()
        };
        if found != 0 {
            let within = if FORWARD { found.trailing_zeros() } else { found.leading_zeros() };
            return steps + within as usize;
        }
        steps += REACH;
    }
}

/// The steps from `at` to the first cell that `stops` marks in the window at an index, if they
/// are fewer than `limit`. The last two cells of each window are left to the next one.
#[inline(always)]
pub(crate) fn stop_within(
    at: usize,
    is_forward: bool,
    limit: usize,
    stops: impl Fn(usize) -> u64,
) -> Option<usize> {
    const REACH: usize = WINDOW - 2;
    let mut passed = 0;
    while passed < limit {
        let steps = if is_forward {
            stops(at + passed).trailing_zeros()
        } else {
            stops(at - passed).leading_zeros()
        } as usize;
        if steps < REACH.min(limit - passed) {
            return Some(passed + steps);
        }
        passed += REACH;
    }
    None
}

/// Transposes 64×64 bits by swapping the off-diagonal quarters of ever smaller squares.
#[inline(always)]
fn transpose(block: &mut [u64; 64]) {
    #[inline(always)]
    fn swap<const SIDE: usize>(block: &mut [u64; 64]) {
        let mask = u64::MAX / ((1 << SIDE) + 1);
        for square in block.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = square.split_at_mut(SIDE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = (*upper >> SIDE ^ *lower) & mask;
                *upper ^= differences << SIDE;
                *lower ^= differences;
            }
        }
    }
    swap::<32>(block);
    swap::<16>(block);
    swap::<8>(block);
    swap::<4>(block);
    swap::<2>(block);
    swap::<1>(block);
}

#[cfg(test)]
mod tests {
    use grid_core::{Point, Random};

    use super::*;

    #[test]
    fn copies_and_transposes_are_whole_across_bands_and_threads() {
        let mut random = Random::new(1);
        for (height, width) in [(1, 1), (63, 512), (64, 513), (1, 1600), (700, 3), (2047, 2100)] {
            let grid = BitGrid::from_fn(Size::new(height, width), |_| random.chance(0.5));
            let rows = PaddedBits::new(&grid);
            let words: Vec<_> = rows.words().skip(rows.origin / 64).collect();
            assert!(PaddedBits::from_words(grid.size(), &words).bytes == rows.bytes);
            let flipped = |cell: Point| grid.get(Point::new(cell.col, cell.row));
            let columns = PaddedBits::new(&BitGrid::from_fn(Size::new(width, height), flipped));
            assert!(rows.transposed().bytes == columns.bytes, "{height}x{width}");
        }
    }
}
