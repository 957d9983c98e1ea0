//! The cheapest routes over ground whose cells have costs, by Dijkstra's search: from both ends
//! for one route, and from one for many. A long batch of routes gets a `guide`, which steers each
//! search by landmarks.
//!
//! A step costs its length times the mean of its two cells' costs. The grid has a border of
//! unsafe cells, and an unsafe cell costs infinity, so the search tests for neither.

mod bounds;
mod components;
mod guide;
mod guided;
mod labels;
mod layout;
mod margin;
mod meeting;
mod potential;
mod preparation;
mod queue;
mod relax;
#[cfg(test)]
mod tests;
mod tree;
mod turns;
mod wave;

use std::f64::consts::SQRT_2;

use grid_core::{BitGrid, Point};

use super::{Moves, Route};
use crate::costs::{Costs, Values};
use guide::Guide;
use guided::GuidedSearch;
use layout::Layout;
pub(crate) use margin::margin_costs;
use queue::Queue;
pub(crate) use tree::CostTree;
use turns::TurnSearch;
use wave::Wave;

/// One cell in this many is looked at to judge the costs. A prime avoids following a pattern.
const SAMPLE_STRIDE: usize = 37;

/// The safe cells of one map and their costs, laid out for searching.
#[derive(Debug)]
pub(crate) struct CostGrid {
    layout: Layout,
    moves: Moves,
    /// Half the cost of each cell, so that a straight step costs the sum of two of them.
    half_costs: Values,
    /// What the cheapest and the dearest step can cost.
    step_range: (f64, f64),
    /// Whether three quarters of the cells have the least cost. Among many walls or mixed costs, a
    /// potential saves too little to repay its time.
    is_mostly_cheapest: bool,
    /// Only a batch that repays it makes one.
    guide: Option<Guide>,
}

/// One thread's memory for searches with costs.
#[derive(Debug, Default)]
pub(crate) struct CostScratch {
    forward: Wave,
    backward: Wave,
    guided: GuidedSearch,
    turns: TurnSearch,
}

impl CostGrid {
    /// Every safe cell must have a positive cost. Without `costs`, each costs 1.
    pub(crate) fn new(safe: &BitGrid, costs: Option<&Costs>, moves: Moves) -> Self {
        let layout = Layout::new(safe.size());
        let of_levels = |levels: &[u8], table: &[f64; 256]| {
            let mut table = Box::new(table.map(|cost| cost / 2.0));
            table[0] = f64::INFINITY;
            Values::Levels(layout.arrange(safe, levels, 0, |level| level), table)
        };
        let half_costs = match costs.map(|costs| &costs.values) {
            Some(Values::Levels(levels, table)) => of_levels(levels, table),
            Some(Values::Singles(costs)) => {
                Values::Singles(layout.arrange(safe, costs, f32::INFINITY, |cost| cost / 2.0))
            }
            Some(Values::Each(costs)) => {
                Values::Each(layout.arrange(safe, costs, f64::INFINITY, |cost| cost / 2.0))
            }
            None => of_levels(&vec![1; safe.size().cells()], &[1.0; 256]),
        };
        let (least, most) = half_costs.range();
        let step_range = (2.0 * least, 2.0 * most * SQRT_2);
        let sample = (0..layout.len()).step_by(SAMPLE_STRIDE).map(|at| half_costs.get(at));
        let cheapest_cells = SAMPLE_STRIDE * sample.filter(|&half| half == least).count();
        let is_mostly_cheapest = 4 * cheapest_cells > 3 * safe.size().cells();
        Self { layout, moves, half_costs, step_range, is_mostly_cheapest, guide: None }
    }

    /// Makes `cell` unsafe, and drops what was prepared for a batch.
    pub(crate) fn block(&mut self, cell: Point) {
        self.guide = None;
        let at = self.layout.place(cell);
        match &mut self.half_costs {
            Values::Levels(levels, _) => levels[at] = 0,
            Values::Singles(half_costs) => half_costs[at] = f32::INFINITY,
            Values::Each(half_costs) => half_costs[at] = f64::INFINITY,
        }
    }

    /// The cost of a `step` to one of the places `around` the one `at`. It is infinite if the step
    /// is not allowed.
    #[inline]
    fn step_cost(&self, at: usize, around: &[usize; 8], step: usize) -> f64 {
        /// The two straight steps that each diagonal one passes between.
        const BESIDE: [[usize; 2]; 4] = [[0, 1], [0, 2], [3, 1], [3, 2]];
        let half = |step: usize| self.half_costs.get(around[step]);
        let straight = self.half_costs.get(at) + half(step);
        match self.moves {
            _ if step < 4 => straight,
            Moves::Four => f64::INFINITY,
            Moves::Eight if BESIDE[step - 4].map(half).contains(&f64::INFINITY) => f64::INFINITY,
            _ => straight * SQRT_2,
        }
    }

    /// An empty queue for a search with no potential.
    fn queue(&self) -> Queue {
        Queue::of_buckets(self.step_range, None).unwrap_or_default()
    }

    fn route_over(&self, places: impl IntoIterator<Item = usize>, cost: f64) -> Route {
        let cells: Vec<_> = places.into_iter().map(|at| self.layout.cell(at)).collect();
        Route::through(&cells, cost)
    }
}
