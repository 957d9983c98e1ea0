//! Two searches, one from each end, that take turns or run side by side until they have met.
//!
//! The cheapest route leaves the cells that the forward search has expanded at one that it has
//! queued. Once the two searches together have come as far as the best such cell costs, no other
//! can be better.

use grid_core::Point;
use solve_control::{Meter, Stopped};

use super::potential::Potential;
use super::queue::Queue;
use super::wave::{SAME_COST, WORK_PER_CELL};
use super::{CostGrid, CostScratch};
use crate::Route;
use crate::route::threads::may_use_other_threads;

/// Each round expands this many cells, and a sixteenth of those before it.
const FIRST_ROUND: usize = 16;
/// A shorter round is over before another thread has woken up.
const ROUND_FOR_TWO_THREADS: usize = 1 << 12;

/// The opposite of each step.
const OPPOSITE: [usize; 8] = [3, 2, 1, 0, 7, 6, 5, 4];

impl CostGrid {
    /// The cheapest route from `start` to any of `goals`, if there is one. The cells must be safe.
    pub(crate) fn route(
        &self,
        scratch: &mut CostScratch,
        start: Point,
        goals: &[Point],
        meter: &mut Meter,
    ) -> Result<Option<Route>, Stopped> {
        if let (Some(guide), &[goal]) = (&self.guide, goals) {
            let ends = [start, goal].map(|end| self.layout.place(end));
            if guide.components.are_apart(ends) {
                return Ok(None);
            }
            if let Some(route) = self.guided_route(&guide.bounds, scratch, ends, meter)? {
                return Ok(Some(route));
            }
        }
        let CostScratch { forward, backward, .. } = scratch;
        let [ahead, behind] = self
            .queues_drawn_together(start, goals)
            .unwrap_or_else(|| [self.queue(), self.queue()]);
        forward.start(self, &[start], ahead);
        backward.start(self, goals, behind);
        let ends = || goals.iter().chain([&start]).map(|&end| self.layout.place(end));
        let mut expanded = 0;
        loop {
            let round = FIRST_ROUND + expanded / 16;
            expanded += round;
            meter.add(2 * WORK_PER_CELL * round)?;
            let mut onwards = || forward.expand(self, round);
            let mut backwards = || backward.expand(self, round);
            if round >= ROUND_FOR_TWO_THREADS && may_use_other_threads() {
                rayon::join(onwards, backwards);
            } else {
                onwards();
                backwards();
            }

            let through = |at: usize| forward.labels.get(at) + backward.labels.get(at);
            let meetings = || forward.queue.queued().chain(ends());
            let cost = meetings().map(through).fold(f64::INFINITY, f64::min);
            if cost <= forward.queue.floor() + backward.queue.floor() {
                // Of equally cheap routes, the outermost has the fewest turns.
                let is_best = |&at: &usize| cost.is_finite() && through(at) <= cost * SAME_COST;
                let middle = meetings().filter(is_best).min_by_key(|&at| self.layout.cell(at));
                return Ok(middle.map(|middle| self.route_through(middle, cost, scratch)));
            }
        }
    }

    /// A queue for each end, unless a potential would not repay its time.
    fn queues_drawn_together(&self, start: Point, goals: &[Point]) -> Option<[Queue; 2]> {
        let &[goal] = goals else { return None };
        let potential = Potential::new(self.layout, self.moves, [start, goal], self.step_range.0);
        if !self.is_mostly_cheapest || !potential.are_ends_far_apart() {
            return None;
        }
        let queue = |potential| Queue::of_buckets(self.step_range, Some(potential));
        Some([queue(potential)?, queue(potential.reversed())?])
    }

    /// Joins the two halves of a route at `middle`, in the way that makes the fewest turns.
    fn route_through(&self, middle: usize, cost: f64, scratch: &CostScratch) -> Route {
        let CostScratch { forward, backward, .. } = scratch;
        let route = |heading: usize| {
            let mut places: Vec<_> = forward.trail(self, middle, OPPOSITE[heading]).collect();
            places.reverse();
            places.extend(backward.trail(self, middle, heading).skip(1));
            self.route_over(places, cost)
        };
        // Headings that lead into the same two cells give the same route.
        let beside = |heading: usize| {
            let before = forward.trail(self, middle, OPPOSITE[heading]).nth(1);
            (before, backward.trail(self, middle, heading).nth(1))
        };
        let is_new = |&heading: &usize| (0..heading).all(|other| beside(other) != beside(heading));
        let routes = (0..8).filter(is_new).map(route);
        routes.min_by_key(|route| route.waypoints().len()).expect("the first heading is new")
    }
}
