//! Corners are the only cells at which a route ever has to bend.
//!
//! Anywhere else two successive steps can be swapped or cut short. There are two kinds, by the
//! side on which the obstacle lies, and a leg can graze only one of them.
//!
//! ```text
//!   0 . 1      . 0 .
//!   . # .      1 # 1     on the right when corners may be cut
//!   1 . 0      . 0 .
//! ```

use super::lines::Lines;
use super::moves::{Moves, Xy};

/// The corners of both kinds among the 64 cells from index `at` on.
#[inline(always)]
pub(super) fn by_kind(safe: &Lines, at: usize, moves: Moves) -> [u64; 2] {
    let [nw, n, ne] = safe.words_around(at - safe.stride());
    let [w, here, e] = safe.words_around(at);
    let [sw, s, se] = safe.words_around(at + safe.stride());
    let kinds = if moves == Moves::EightCuttingCorners {
        // `front` is unsafe, and a route bends round it between the cells on either hand.
        let round = |[left, front_left, front, front_right, right]: [u64; 5]| {
            !front & (left & front_right | front_left & (right | front_right))
        };
        [
            round([w, nw, n, ne, e]) | round([e, se, s, sw, w]),
            round([n, ne, e, se, s]) | round([s, sw, w, nw, n]),
        ]
    } else {
        [n & w & !nw | s & e & !se, n & e & !ne | s & w & !sw]
    };
    [kinds[0] & here, kinds[1] & here]
}

/// The kind of corner that a leg made of `step` and `branch` can graze. It could only run into
/// the obstacle of the other kind, or come out of it.
#[inline(always)]
pub(super) fn grazed_kind(moves: Moves, step: Xy, branch: Xy) -> usize {
    let heading = step + branch;
    usize::from(match moves {
        Moves::EightCuttingCorners => branch.x == 0,
        Moves::Eight | Moves::Four => heading.x * heading.y > 0,
    })
}

#[inline(always)]
fn of_any_kind(safe: &Lines, at: usize, moves: Moves) -> u64 {
    let [first, second] = by_kind(safe, at, moves);
    first | second
}

pub(super) fn count(safe: &Lines, moves: Moves) -> usize {
    safe.word_range().map(|word| of_any_kind(safe, word * 64, moves).count_ones() as usize).sum()
}

/// The corners of a field, numbered in reading order by counting bits.
#[derive(Debug)]
pub(super) struct Corners {
    pub(super) cells: Vec<Xy>,
    /// For each word of the field's rows, its corners and the number of those before it.
    words: Vec<(u64, u32)>,
}

impl Corners {
    pub(super) fn new(safe: &Lines, moves: Moves) -> Self {
        let (mut cells, mut words) = (Vec::new(), vec![(0, 0); safe.word_range().end]);
        for word in safe.word_range() {
            let mut rest = of_any_kind(safe, word * 64, moves);
            words[word] = (rest, cells.len() as u32);
            while rest != 0 {
                cells.push(safe.cell(word * 64 + rest.trailing_zeros() as usize));
                rest &= rest - 1;
            }
        }
        Self { cells, words }
    }

    /// The number of the corner at index `at` of the field's rows.
    #[inline]
    pub(super) fn number(&self, at: usize) -> u32 {
        let (word, before) = self.words[at / 64];
        before + (word & ((1 << (at % 64)) - 1)).count_ones()
    }
}
