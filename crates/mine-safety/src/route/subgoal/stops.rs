//! Where a scan for subgoals stops: at an unsafe cell, or at a corner of the kind looked for.
//!
//! One query works the corners out as it goes, from three lines of safe cells. A batch looks at
//! the same ground many times, so it works them out once and stores them.

use crate::route::grid::{PaddedBits, SafeGrid, by_kind, kinds_among, stop_within};
use crate::route::moves::{Moves, Xy};

pub(super) trait Stops {
    /// How many of the straight `step` lead from index `at` of the lines that run along it to a
    /// cell that is unsafe or a corner of this `kind`, if fewer than `limit` do.
    fn stop_within(&self, kind: usize, at: usize, step: Xy, limit: usize) -> Option<usize>;
}

impl Stops for SafeGrid {
    #[inline(always)]
    fn stop_within(&self, kind: usize, at: usize, step: Xy, limit: usize) -> Option<usize> {
        let (lines, is_forward) = (self.safe.lines_along(step), step.x + step.y > 0);
        // In the transpose, an obstacle above a cell lies beside it.
        let is_swapped = step.x == 0 && self.moves == Moves::EightCuttingCorners;
        stop_within(
            at,
            is_forward,
            limit,
            #[inline(always)]
            |at| {
                let above = lines.windows_around(at - lines.stride(), is_forward);
                let own = lines.windows_around(at, is_forward);
                let below = lines.windows_around(at + lines.stride(), is_forward);
                let [first, second] = kinds_among([above, own, below], self.moves);
                !own[1] | if (kind == 0) != is_swapped { first } else { second }
            },
        )
    }
}

/// For each kind of corner, the stops along the rows and along the columns.
#[derive(Clone, Debug)]
pub(super) struct StoredStops([[Vec<StopWord>; 2]; 2]);

/// The stops among 64 cells, and the nearest on either side, so that a scan of any length is one load.
#[derive(Clone, Copy, Debug)]
struct StopWord {
    stops: u64,
    before: u32,
    after: u32,
}

impl StoredStops {
    pub(super) fn new(grid: &SafeGrid) -> Self {
        let safe = &grid.safe.rows;
        Self([0, 1].map(|kind| {
            let rows = safe.map(|at| safe.word(at) & !by_kind(safe, at, grid.moves)[kind]);
            [stop_words(&rows), stop_words(&rows.transposed())]
        }))
    }
}

/// The padding round the field is all stops, so every scan finds one.
fn stop_words(passable: &PaddedBits) -> Vec<StopWord> {
    let mut words: Vec<_> =
        passable.words().map(|word| StopWord { stops: !word, before: 0, after: 0 }).collect();
    let mut nearest = 0;
    for (first, word) in (0..).step_by(64).zip(&mut words) {
        word.before = nearest;
        if word.stops != 0 {
            nearest = first + word.stops.ilog2();
        }
    }
    for (index, word) in words.iter_mut().enumerate().rev() {
        word.after = nearest;
        if word.stops != 0 {
            nearest = 64 * index as u32 + word.stops.trailing_zeros();
        }
    }
    words
}

impl Stops for StoredStops {
    #[inline(always)]
    fn stop_within(&self, kind: usize, at: usize, step: Xy, limit: usize) -> Option<usize> {
        let StopWord { stops, before, after } = self.0[kind][usize::from(step.y != 0)][at / 64];
        let (ahead, near, far) = if step.x + step.y > 0 {
            let ahead = stops >> (at % 64);
            (ahead, ahead.trailing_zeros(), after.wrapping_sub(at as u32))
        } else {
            let ahead = stops << (63 - at % 64);
            (ahead, ahead.leading_zeros(), at as u32 - before)
        };
        let steps = std::hint::select_unpredictable(ahead != 0, near, far) as usize;
        (steps < limit).then_some(steps)
    }
}
