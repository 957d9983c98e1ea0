//! Rows of bits with a gap after each, so that many rows can be shifted as one array.

use std::ops::Range;

use grid_core::Size;

use super::MOST_SHIFTED;

/// A set of cells. Each row starts on a word and ends in as many zeros as a cell can be shifted by:
/// [`MOST_SHIFTED`], or the width if that is less.
#[derive(Clone, Debug, Default)]
pub(crate) struct BitRows {
    size: Size,
    stride: usize,
    words: Vec<u64>,
}

impl BitRows {
    pub(crate) fn new(size: Size) -> Self {
        let mut rows = Self::default();
        rows.reset(size);
        rows
    }

    /// Becomes an empty set of this size.
    #[inline]
    pub(crate) fn reset(&mut self, size: Size) {
        (self.size, self.stride) =
            (size, (size.width + size.width.clamp(1, MOST_SHIFTED)).div_ceil(64));
        self.words.clear();
        self.set_height(size.height);
    }

    /// Adds empty rows at the bottom, or drops rows there.
    #[inline]
    pub(crate) fn set_height(&mut self, height: usize) {
        self.size.height = height;
        self.words.resize(height * self.stride, 0);
    }

    pub(crate) fn drop_top(&mut self, rows: usize) {
        self.size.height -= rows;
        self.words.drain(..rows * self.stride);
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The number of words in a row.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    #[inline]
    pub(super) fn rows(&self, rows: Range<usize>) -> &[u64] {
        &self.words[rows.start * self.stride..rows.end * self.stride]
    }

    #[inline]
    pub(super) fn rows_mut(&mut self, rows: Range<usize>) -> &mut [u64] {
        &mut self.words[rows.start * self.stride..rows.end * self.stride]
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        self.rows(row..row + 1)
    }

    /// The caller must leave zeros past the width, or call [`trim`](Self::trim) afterwards.
    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        self.rows_mut(row..row + 1)
    }

    /// Clears the bits of `row` that lie past the width.
    #[inline]
    pub(crate) fn trim(&mut self, row: usize) {
        let width = self.size.width;
        let words = self.row_mut(row);
        words[width / 64] &= (1 << (width % 64)) - 1;
        if let Some(gap) = words.get_mut(width / 64 + 1) {
            *gap = 0;
        }
    }

    /// Adds the cells of `row` in the columns `cols`.
    #[inline]
    pub(crate) fn fill(&mut self, row: usize, cols: Range<usize>) {
        if cols.is_empty() {
            return;
        }
        let (from_first, up_to_last) =
            (u64::MAX << (cols.start % 64), u64::MAX >> (63 - (cols.end - 1) % 64));
        match &mut self.row_mut(row)[cols.start / 64..cols.end.div_ceil(64)] {
            [first, between @ .., last] => {
                *first |= from_first;
                between.fill(u64::MAX);
                *last |= up_to_last;
            }
            only => only[0] |= from_first & up_to_last,
        }
    }
}

/// The places of the ones in `word`.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    (0..word.count_ones()).map(move |_| {
        let bit = word.trailing_zeros();
        word &= word - 1;
        bit as usize
    })
}

/// The last one in `words` before the end of `cols`. It may lie a little before their start.
#[inline(always)]
pub(crate) fn last_one(words: &[u64], cols: Range<usize>) -> Option<usize> {
    (cols.start / 64..cols.end.div_ceil(64)).rev().find_map(|at| {
        let word = words[at] & u64::MAX >> (64 * at + 64).saturating_sub(cols.end);
        Some(64 * at + word.checked_ilog2()? as usize)
    })
}
