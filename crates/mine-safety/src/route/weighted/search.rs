//! Dijkstra's search from one end. It keeps only a cost for each cell, and finds the route
//! afterwards by walking downhill.

use std::f64::consts::SQRT_2;

use super::labels::Labels;
use super::layout::Layout;
use super::queue::Queue;
use crate::Moves;

/// For each set of straight steps that lead to safe cells, the steps that cut no corner.
const UNCUT_STEPS: [u8; 16] = {
    let (mut allowed, mut open) = ([0; 16], 0);
    while open < 16 {
        let (up, left, right, down) = (open & 1, open >> 1 & 1, open >> 2 & 1, open >> 3);
        allowed[open as usize] =
            open | (up & left) << 4 | (up & right) << 5 | (down & left) << 6 | (down & right) << 7;
        open += 1;
    }
    allowed
};

/// Costs this close, as a ratio, differ only by the order in which they were added up.
pub(crate) const SAME_COST: f64 = 1.0 + 1e-13;

pub(super) struct Search<'a, T, F> {
    pub(super) cells: &'a [T],
    /// Half the cost of a cell.
    pub(super) half: F,
    pub(super) layout: Layout,
    pub(super) moves: Moves,
}

impl<T: Copy, F: Fn(T) -> f64> Search<'_, T, F> {
    /// Expands at least `count` cells, if so many can be reached.
    pub(super) fn expand(&self, queue: &mut impl Queue, labels: &mut Labels, mut count: usize) {
        let mut batch = Vec::new();
        while count > 0 && queue.pop_batch(labels, &mut batch) {
            count = count.saturating_sub(batch.len());
            for at in batch.iter().map(|&at| at as usize) {
                let (around, cost) = (self.layout.around(at), labels.get(at));
                labels.mark_written(around[4], around[7]);
                let (steps, allowed) = self.steps(at, &around);
                let known = per_step(|step| labels.get(around[step]));
                // Every step must add something, or the walk downhill could stall.
                let least = f64::from_bits(cost.to_bits() + 1);
                let reached = per_step(|step| {
                    let sum = cost + steps[step];
                    if sum > least { sum } else { least }
                });
                // Which steps improve a cell is unpredictable, so they are gathered as bits.
                let mut better = allowed & step_mask(|step| reached[step] < known[step]);
                while better != 0 {
                    let step = better.trailing_zeros() as usize;
                    better &= better - 1;
                    labels.set(around[step], reached[step]);
                    queue.push(around[step], reached[step]);
                }
            }
        }
    }

    /// The places of a cheapest route from `from` back to the source of `labels`. Where it has the
    /// choice it keeps its `heading`, which makes for few turns.
    pub(super) fn trail(
        &self,
        labels: &Labels,
        from: usize,
        mut heading: usize,
    ) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), move |&at| {
            let (around, cost) = (self.layout.around(at), labels.get(at));
            let (steps, allowed) = self.steps(at, &around);
            let leads_back = |&step: &usize| {
                let known = labels.get(around[step]);
                allowed >> step & 1 == 1 && known < cost && known + steps[step] <= cost * SAME_COST
            };
            heading = std::iter::once(heading).chain(0..8).find(leads_back)?;
            Some(around[heading])
        })
    }

    /// The cost of the step to each cell `around` the one `at`, and a bit for each that is allowed.
    #[inline(always)]
    fn steps(&self, at: usize, around: &[usize; 8]) -> ([f64; 8], u8) {
        let half = |at: usize| (self.half)(self.cells[at]);
        let steps =
            per_step(|step| (half(at) + half(around[step])) * if step < 4 { 1.0 } else { SQRT_2 });
        let allowed = match self.moves {
            Moves::Four => 0b1111,
            Moves::EightCuttingCorners => u8::MAX,
            Moves::Eight => {
                UNCUT_STEPS[usize::from(step_mask(|step| steps[step] < f64::INFINITY) & 15)]
            }
        };
        (steps, allowed)
    }
}

/// A value for each step. It is written out, because as a loop it is not always unrolled.
#[inline(always)]
fn per_step(value: impl Fn(usize) -> f64) -> [f64; 8] {
    [value(0), value(1), value(2), value(3), value(4), value(5), value(6), value(7)]
}

/// A bit for each step.
#[inline(always)]
fn step_mask(is_set: impl Fn(usize) -> bool) -> u8 {
    (0..8).fold(0, |bits, step| bits | u8::from(is_set(step)) << step)
}
