//! The characters that a grid may hold.
//!
//! Validation is counting: a block of rows is clean exactly when it holds rows × width cell
//! characters, and a vector compare counts 16 to 64 of them at once.

use fearless_simd::{Level, dispatch, prelude::*};

use super::wording::joined;

/// The characters that are cells of one kind of grid.
#[derive(Clone, Debug)]
pub struct Alphabet {
    cells: Vec<u8>,
    is_cell: [bool; 256],
    /// The cells in threes, padded by repetition; each three takes one vector pass.
    triples: Vec<[u8; 3]>,
    pub(super) arrays: Option<ArrayForm>,
}

/// How the array form of a grid is spelled.
#[derive(Clone, Copy, Debug)]
pub(super) struct ArrayForm {
    pub(super) name: &'static str,
    pub(super) cells: &'static [u8],
}

impl Alphabet {
    /// An alphabet of those `cells` for which [`Alphabet::can_hold`] is true.
    pub fn new(cells: &[u8]) -> Self {
        let mut is_cell = [false; 256];
        let is_new = |&cell: &u8| {
            Self::can_hold(cell.into()) && !std::mem::replace(&mut is_cell[usize::from(cell)], true)
        };
        let cells: Vec<u8> = cells.iter().copied().filter(is_new).collect();
        let triple = |some: &[u8]| std::array::from_fn(|index| some[index % some.len()]);
        Self { triples: cells.chunks(3).map(triple).collect(), cells, is_cell, arrays: None }
    }

    /// Also accepts grids written as `name = [["a","b"],…]`, whose cells come from `cells`.
    #[must_use]
    pub fn with_arrays(self, name: &'static str, cells: &'static [u8]) -> Self {
        Self { arrays: Some(ArrayForm { name, cells }), ..self }
    }

    /// Whether `character` can be a cell: visible ASCII, except digits and the comma, which
    /// belong to headers and separators.
    pub fn can_hold(character: char) -> bool {
        character.is_ascii_graphic() && !character.is_ascii_digit() && character != ','
    }

    #[inline]
    pub(super) fn contains(&self, byte: u8) -> bool {
        self.is_cell[usize::from(byte)]
    }

    /// The cells as a message lists them.
    pub(super) fn describe(&self) -> String {
        describe(&self.cells)
    }

    /// How many of `bytes` are cells.
    #[inline]
    pub(super) fn count(&self, bytes: &[u8]) -> usize {
        dispatch!(Level::new(), simd => self.count_with(simd, bytes))
    }

    /// The same for a caller that has chosen its vector level.
    #[inline(always)]
    pub(super) fn count_with(&self, simd: impl Simd, bytes: &[u8]) -> usize {
        let mut count = 0;
        for &triple in &self.triples {
            count += count_any_of(simd, triple, bytes);
        }
        count
    }

    /// How many cells `bytes` starts with.
    pub(super) fn run_length(&self, bytes: &[u8]) -> usize {
        const BLOCK: usize = 256;
        let slowly = |part: &[u8]| part.iter().take_while(|&&byte| self.contains(byte)).count();
        let head = slowly(&bytes[..bytes.len().min(32)]);
        if head < 32 {
            return head;
        }
        let blocks = bytes.chunks_exact(BLOCK).take_while(|block| self.count(block) == BLOCK);
        let whole = blocks.count() * BLOCK;
        whole + slowly(&bytes[whole..])
    }
}

/// Lists cells as "`a`, `b` or `c`".
pub(super) fn describe(cells: &[u8]) -> String {
    let names: Vec<String> = cells.iter().map(|&cell| format!("`{}`", char::from(cell))).collect();
    joined(&names, ", ", "or")
}

#[inline(always)]
fn count_any_of<S: Simd>(simd: S, wanted: [u8; 3], bytes: &[u8]) -> usize {
    let lanes = S::u8s::LEN;
    if bytes.len() < lanes {
        return bytes.iter().filter(|byte| wanted.contains(byte)).count();
    }
    let mut count = 0;
    for vector in bytes.chunks_exact(lanes) {
        count += matches(simd, wanted, vector).count_ones() as usize;
    }
    // The last vector overlaps the one before it; the shift drops the lanes counted already.
    let last = matches(simd, wanted, &bytes[bytes.len() - lanes..]);
    count + (last >> 1 >> (lanes - 1 - bytes.len() % lanes)).count_ones() as usize
}

#[inline(always)]
fn matches<S: Simd>(simd: S, [a, b, c]: [u8; 3], bytes: &[u8]) -> u64 {
    let vector = S::u8s::from_slice(simd, bytes);
    (vector.simd_eq(a) | vector.simd_eq(b) | vector.simd_eq(c)).to_bitmask()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn every_vector_level_counts_like_a_loop() {
        let levels = crate::simd_levels!();
        let mut random = Random::new(2);
        for cells in [&b"."[..], b".*#", b".*#SG", b"..**"] {
            let alphabet = Alphabet::new(cells);
            for length in 0..200 {
                let bytes: Vec<u8> = (0..length).map(|_| b".*#SG\n\xae"[random.below(7)]).collect();
                let expected = bytes.iter().filter(|byte| cells.contains(byte)).count();
                for &level in &levels {
                    let count = dispatch!(level, simd => alphabet.count_with(simd, &bytes));
                    assert_eq!(count, expected, "{level:?}");
                }
            }
        }
    }
}
