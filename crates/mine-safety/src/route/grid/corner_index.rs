//! Corners numbered in reading order. Known as a bit vector with rank: a corner's number is the
//! count of the bits before its own, so finding it takes one load and no table of all cells.

use crate::dilation::ones;

/// The corners among a string of places, each described by a `T`.
#[derive(Clone, Debug)]
pub(crate) struct CornerIndex<T> {
    corners: Vec<T>,
    /// For each 64 places, which are corners and how many corners come before them.
    words: Vec<(u64, u32)>,
}

impl<T> CornerIndex<T> {
    /// An index with no places yet, and with room for so many `words` of them and `corners`.
    pub(crate) fn with_capacity(words: usize, corners: usize) -> Self {
        Self { corners: Vec::with_capacity(corners), words: Vec::with_capacity(words) }
    }

    /// Appends 64 places. Each set bit of `word` is a corner, which `describe` is asked about.
    #[inline]
    pub(crate) fn push_word(&mut self, word: u64, describe: impl FnMut(usize) -> T) {
        self.words.push((word, self.corners.len() as u32));
        if word != 0 {
            self.corners.extend(ones(word).map(describe));
        }
    }

    /// Every corner, by its number.
    #[inline]
    pub(crate) fn all(&self) -> &[T] {
        &self.corners
    }

    #[inline(always)]
    pub(crate) fn is_corner(&self, place: usize) -> bool {
        self.words[place / 64].0 >> (place % 64) & 1 == 1
    }

    /// The number of the corner at `place`.
    #[inline(always)]
    pub(crate) fn number(&self, place: usize) -> u32 {
        let (word, before) = self.words[place / 64];
        before + (word & ((1 << (place % 64)) - 1)).count_ones()
    }
}
