//! Two searches, one from each end, that take turns or run side by side until they have met.
//!
//! The cheapest route leaves the cells that the forward search has expanded at one that it has
//! queued. Once the two searches together have come as far as the best such cell costs, no other
//! can be better.

use solve_control::{Meter, Stopped};

use super::labels::Labels;
use super::queue::Queue;
use super::search::{SAME_COST, Search};

/// Each round expands this many cells, and a sixteenth of those before it.
const FIRST_ROUND: usize = 16;
/// A shorter round is over before another thread has woken up.
const ROUND_FOR_TWO_THREADS: usize = 1 << 12;

/// The opposite of each step.
const OPPOSITE: [usize; 8] = [3, 2, 1, 0, 7, 6, 5, 4];

/// One thread's memory for searches with costs.
#[derive(Debug, Default)]
pub(crate) struct CostScratch {
    forward: Labels,
    backward: Labels,
}

impl<T: Copy + Sync, F: Fn(T) -> f64 + Sync> Search<'_, T, F> {
    /// The cost and the places of a cheapest route. The queues must be empty.
    pub(super) fn between(
        &self,
        [mut ahead, mut behind]: [impl Queue; 2],
        CostScratch { forward, backward }: &mut CostScratch,
        [start, goal]: [usize; 2],
        meter: &mut Meter,
    ) -> Result<Option<(f64, Vec<usize>)>, Stopped> {
        forward.restart(self.cells.len(), start);
        backward.restart(self.cells.len(), goal);
        ahead.push(start, 0.0);
        behind.push(goal, 0.0);
        let mut expanded = 0;
        loop {
            let round = FIRST_ROUND + expanded / 16;
            expanded += round;
            meter.add(16 * round)?;
            let mut onwards = || self.expand(&mut ahead, forward, round);
            let mut backwards = || self.expand(&mut behind, backward, round);
            // In a batch, the pool's other threads have queries of their own.
            if round >= ROUND_FOR_TWO_THREADS && rayon::current_thread_index().is_none() {
                rayon::join(onwards, backwards);
            } else {
                onwards();
                backwards();
            }

            let through = |at: usize| forward.get(at) + backward.get(at);
            let meetings = || ahead.queued().chain([start, goal]);
            let cost = meetings().map(through).fold(f64::INFINITY, f64::min);
            if cost <= ahead.floor() + behind.floor() {
                // Of equally cheap routes, the outermost has the fewest turns.
                let is_best = |&at: &usize| cost.is_finite() && through(at) <= cost * SAME_COST;
                let middle = meetings().filter(is_best).min_by_key(|&at| self.layout.cell(at));
                let route = middle.map(|middle| self.route_through(middle, forward, backward));
                return Ok(route.map(|places| (cost, places)));
            }
        }
    }

    /// Joins the two halves of a route at `middle`, in the way that makes the fewest turns.
    fn route_through(&self, middle: usize, forward: &Labels, backward: &Labels) -> Vec<usize> {
        let route = |heading: usize| {
            let mut places: Vec<_> = self.trail(forward, middle, OPPOSITE[heading]).collect();
            places.reverse();
            places.extend(self.trail(backward, middle, heading).skip(1));
            places
        };
        let turns = |places: &Vec<usize>| {
            let is_turn = |three: &&[usize; 3]| {
                let [a, b, c] = three.map(|at| self.layout.cell(at));
                a.row + c.row != 2 * b.row || a.col + c.col != 2 * b.col
            };
            places.array_windows().filter(is_turn).count()
        };
        (0..8).map(route).min_by_key(turns).unwrap_or_default()
    }
}
