//! The cheapest route when turning has a cost, by A* on pairs of a cell and a heading.
//!
//! A move is a step straight ahead, or a turn by 45° on the spot. The estimate is the true cost
//! without turns, from a plain search that starts at the goals. So if turns are cheap, only the
//! cells of nearly cheapest routes are looked at. A route arrives at a stop with each of the eight
//! headings, and the next stage begins with all of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::Point;
use solve_control::{Meter, Stopped};

use super::{CostGrid, CostScratch};
use crate::Route;
use crate::field::Ends;

/// The step of each heading, clockwise from north. Opposite headings are four apart.
const STEPS: [usize; 8] = [0, 5, 2, 7, 3, 6, 1, 4];
/// The work of expanding a state, as a meter counts it.
const WORK_PER_STATE: usize = 32;

/// The last move of the cheapest known way to a state.
#[derive(Clone, Copy, Debug)]
enum Move {
    Departure,
    Step,
    /// From this heading.
    Turn(u8),
}

/// The states of one cell, by heading.
#[derive(Clone, Debug)]
struct States {
    place: u32,
    costs: [f64; 8],
    moves: [Move; 8],
    are_final: [bool; 8],
}

/// A search, which keeps states only for the cells that it has reached.
#[derive(Debug, Default)]
pub(super) struct TurnSearch {
    /// For each place, 0 or else one more than the index of its states.
    numbers: Vec<u32>,
    cells: Vec<States>,
    /// Estimates by their bits, which are in the same order, each with 8 × place + heading.
    queue: BinaryHeap<Reverse<(u64, u32)>>,
}

impl CostGrid {
    /// The stages of the cheapest route if each 45° costs `turn`. The cells must be safe.
    pub(crate) fn stages_with_turns(
        &self,
        CostScratch { backward, turns: search, .. }: &mut CostScratch,
        ends: Ends,
        turn: f64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Route>>, Stopped> {
        // For each stage and heading of arrival, the heading of departure and the way.
        let mut stages: Vec<Vec<(usize, Route)>> = Vec::new();
        let mut costs = [0.0; 8];
        let mut arrival = 0;
        for (from, targets) in ends.stages() {
            backward.spread(self, targets, Some(&[from]), meter)?;
            if !backward.labels.is_final(self.layout.place(from)) {
                return Ok(None);
            }
            let floor = backward.queue.floor();
            let estimate = |at: usize| backward.labels.get(at).min(floor);
            let is_last = stages.len() == ends.via.len();
            let mut awaited = if is_last { 1 } else { 8 };
            let mut last = 0;
            search.start(self, from, costs);
            search.run(self, turn, estimate, meter, |at, heading| {
                (last, arrival) = (at, heading);
                awaited -= usize::from(backward.labels.get(at) == 0.0);
                awaited == 0
            })?;
            let ways = (0..8).map(|heading| if is_last { arrival } else { heading });
            stages.push(ways.map(|heading| search.way_to(self, last, heading)).collect());
            costs = search.states(last).map_or(costs, |states| states.costs);
        }
        let mut routes = Vec::new();
        for mut ways in stages.into_iter().rev() {
            let route;
            (arrival, route) = ways.swap_remove(arrival);
            routes.push(route);
        }
        routes.reverse();
        Ok(Some(routes))
    }
}

impl TurnSearch {
    /// Searches from `source` until a route to each of `targets` is known, or else everywhere.
    pub(super) fn spread(
        &mut self,
        grid: &CostGrid,
        source: Point,
        targets: Option<&[Point]>,
        turn: f64,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let places = |targets: &[Point]| targets.iter().map(|&to| grid.layout.place(to)).collect();
        let mut awaited: Option<rustc_hash::FxHashSet<usize>> = targets.map(places);
        self.start(grid, source, [0.0; 8]);
        let is_done = |at, _| awaited.as_mut().is_some_and(|own| own.remove(&at) && own.is_empty());
        self.run(grid, turn, |_| 0.0, meter, is_done)
    }

    /// The cheapest heading with which `at` has been reached, and its cost.
    pub(super) fn best_arrival(&self, at: usize) -> Option<(usize, f64)> {
        self.states(at)?.costs.into_iter().enumerate().min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The heading with which the way to a state departs, and that way.
    pub(super) fn way_to(
        &self,
        grid: &CostGrid,
        mut at: usize,
        mut heading: usize,
    ) -> (usize, Route) {
        let states =
            |at: usize| self.states(at).expect("the way leads over cells that were reached");
        let (cost, mut places) = (states(at).costs[heading], vec![at]);
        loop {
            match states(at).moves[heading] {
                Move::Departure => break,
                Move::Turn(before) => heading = usize::from(before),
                Move::Step => {
                    at = grid.layout.around(at)[STEPS[(heading + 4) % 8]];
                    places.push(at);
                }
            }
        }
        places.reverse();
        (heading, grid.route_over(places, cost - states(at).costs[heading]))
    }

    /// Begins on `source`, where each heading has one of `costs`.
    fn start(&mut self, grid: &CostGrid, source: Point, costs: [f64; 8]) {
        for states in self.cells.drain(..) {
            self.numbers[states.place as usize] = 0;
        }
        if self.numbers.len() != grid.layout.len() {
            self.numbers = vec![0; grid.layout.len()];
        }
        self.queue.clear();
        for (heading, cost) in costs.into_iter().enumerate() {
            self.offer(grid.layout.place(source), heading, cost, 0.0, Move::Departure);
        }
    }

    /// Shows `is_done` the place and the heading of each state as its cost becomes final.
    fn run(
        &mut self,
        grid: &CostGrid,
        turn: f64,
        estimate: impl Fn(usize) -> f64,
        meter: &mut Meter,
        mut is_done: impl FnMut(usize, usize) -> bool,
    ) -> Result<(), Stopped> {
        while let Some(Reverse((_, state))) = self.queue.pop() {
            let (at, heading) = (state as usize / 8, state as usize % 8);
            let states = &mut self.cells[self.numbers[at] as usize - 1];
            if std::mem::replace(&mut states.are_final[heading], true) {
                continue;
            }
            if is_done(at, heading) {
                break;
            }
            meter.add(WORK_PER_STATE)?;
            let (cost, around) = (states.costs[heading], grid.layout.around(at));
            for turned in [(heading + 1) % 8, (heading + 7) % 8] {
                self.offer(at, turned, cost + turn, estimate(at), Move::Turn(heading as u8));
            }
            let (next, step) =
                (around[STEPS[heading]], grid.step_cost(at, &around, STEPS[heading]));
            if step.is_finite() {
                self.offer(next, heading, cost + step, estimate(next), Move::Step);
            }
        }
        Ok(())
    }

    #[inline]
    fn offer(&mut self, at: usize, heading: usize, cost: f64, still_to_go: f64, last: Move) {
        if self.numbers[at] == 0 {
            self.cells.push(States {
                place: at as u32,
                costs: [f64::INFINITY; 8],
                moves: [Move::Departure; 8],
                are_final: [false; 8],
            });
            self.numbers[at] = self.cells.len() as u32;
        }
        let states = &mut self.cells[self.numbers[at] as usize - 1];
        if cost < states.costs[heading] && !states.are_final[heading] {
            (states.costs[heading], states.moves[heading]) = (cost, last);
            self.queue.push(Reverse(((cost + still_to_go).to_bits(), (8 * at + heading) as u32)));
        }
    }

    fn states(&self, at: usize) -> Option<&States> {
        self.cells.get((self.numbers[at] as usize).checked_sub(1)?)
    }
}
