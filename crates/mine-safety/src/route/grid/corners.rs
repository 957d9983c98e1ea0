//! The corners of obstacles, known as subgoals, are the only cells at which a route has to bend.
//!
//! Anywhere else two successive steps can be swapped or cut short. There are two kinds, by the
//! side on which the obstacle lies, and a leg can graze only one of them.
//!
//! ```text
//!   0 . 1      . 0 .
//!   . # .      1 # 1     on the right when corners may be cut
//!   1 . 0      . 0 .
//! ```

use fearless_simd::{Level, dispatch};

use super::corner_index::CornerIndex;
use super::padded_bits::PaddedBits;
use crate::route::moves::{Moves, Xy};

/// The corners of both kinds among the 64 cells from index `at` on.
#[inline(always)]
pub(crate) fn by_kind(safe: &PaddedBits, at: usize, moves: Moves) -> [u64; 2] {
    let (above, below) = (at - safe.stride(), at + safe.stride());
    kinds_among([safe.words_around(above), safe.words_around(at), safe.words_around(below)], moves)
}

/// The corners of both kinds among a word of cells, given the safe cells on each side of them.
#[inline(always)]
pub(crate) fn kinds_among(around: [[u64; 3]; 3], moves: Moves) -> [u64; 2] {
    let [[nw, n, ne], [w, here, e], [sw, s, se]] = around;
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
pub(crate) fn grazed_kind(moves: Moves, step: Xy, branch: Xy) -> usize {
    let heading = step + branch;
    usize::from(match moves {
        Moves::EightCuttingCorners => branch.x == 0,
        Moves::Eight | Moves::Four => heading.x * heading.y > 0,
    })
}

#[inline(always)]
fn of_any_kind(safe: &PaddedBits, at: usize, moves: Moves) -> u64 {
    let [first, second] = by_kind(safe, at, moves);
    first | second
}

/// The number of corners of the field.
pub(crate) fn count(safe: &PaddedBits, moves: Moves) -> usize {
    let mut count = 0;
    dispatch!(Level::new(), _ => for word in safe.word_range() {
        count += of_any_kind(safe, word * 64, moves).count_ones() as usize;
    });
    count
}

/// The cells of the field's `count` corners, each found by its index in the field's rows.
pub(crate) fn index_corners(safe: &PaddedBits, moves: Moves, count: usize) -> CornerIndex<Xy> {
    let words = safe.word_range();
    let mut index = CornerIndex::with_capacity(words.end, count);
    for word in 0..words.end {
        let corners = if word < words.start { 0 } else { of_any_kind(safe, word * 64, moves) };
        index.push_word(corners, |bit| safe.cell(word * 64 + bit));
    }
    index
}
