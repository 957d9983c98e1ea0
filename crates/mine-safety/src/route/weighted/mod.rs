//! The cheapest route over ground whose cells have costs, by bidirectional Dijkstra.
//!
//! A step costs its length times the mean of its two cells' costs. The grid has a border of
//! unsafe cells, and an unsafe cell costs infinity, so the search tests for neither.

mod labels;
mod layout;
mod margin;
mod meeting;
mod potential;
mod queue;
mod search;
#[cfg(test)]
mod tests;

use grid_core::{BitGrid, Point};
use solve_control::{Meter, Stopped};

use super::Moves;
use crate::costs::{Costs, Values};
use layout::Layout;
pub(crate) use margin::margin_costs;
pub(crate) use meeting::CostScratch;
use potential::Potential;
use queue::{Buckets, Heap};
pub(crate) use search::SAME_COST;
use search::Search;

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
}

/// A cheapest route.
#[derive(Debug)]
pub(crate) struct CheapestRoute {
    pub(crate) cost: f64,
    pub(crate) cells: Vec<Point>,
}

impl CostGrid {
    /// Every safe cell must have a positive cost.
    pub(crate) fn new(safe: &BitGrid, costs: &Costs, moves: Moves) -> Self {
        let layout = Layout::new(safe.size());
        let half_costs = match &costs.values {
            Values::Levels(levels, table) => {
                let mut table = Box::new(table.map(|cost| cost / 2.0));
                table[0] = f64::INFINITY;
                Values::Levels(layout.arrange(safe, levels, 0, |level| level), table)
            }
            Values::Each(costs) => {
                Values::Each(layout.arrange(safe, costs, f64::INFINITY, |cost| cost / 2.0))
            }
        };
        let (least, most) = half_costs.range();
        let step_range = (2.0 * least, 2.0 * most * std::f64::consts::SQRT_2);
        let sample = (0..layout.len()).step_by(SAMPLE_STRIDE).map(|at| half_costs.get(at));
        let cheapest_cells = SAMPLE_STRIDE * sample.filter(|&half| half == least).count();
        let is_mostly_cheapest = 4 * cheapest_cells > 3 * safe.size().cells();
        Self { layout, moves, half_costs, step_range, is_mostly_cheapest }
    }

    /// The cheapest route between two safe cells, if there is one.
    pub(crate) fn route(
        &self,
        scratch: &mut CostScratch,
        ends: [Point; 2],
        meter: &mut Meter,
    ) -> Result<Option<CheapestRoute>, Stopped> {
        match &self.half_costs {
            Values::Levels(levels, table) => {
                let half = |level: u8| table[usize::from(level)];
                self.route_over(levels, half, scratch, ends, meter)
            }
            Values::Each(half_costs) => {
                self.route_over(half_costs, |half| half, scratch, ends, meter)
            }
        }
    }

    /// A queue for each end, unless the costs are too far apart for buckets.
    fn buckets(&self, ends: [Point; 2]) -> Option<[Buckets; 2]> {
        let potential = Potential::new(self.layout, self.moves, ends, self.step_range.0);
        if self.is_mostly_cheapest
            && potential.are_ends_far_apart()
            && let Some(drawn_together) = Buckets::pair(self.step_range, Some(potential))
        {
            return Some(drawn_together);
        }
        Buckets::pair(self.step_range, None)
    }

    fn route_over<T: Copy + Sync>(
        &self,
        cells: &[T],
        half: impl Fn(T) -> f64 + Sync,
        scratch: &mut CostScratch,
        ends: [Point; 2],
        meter: &mut Meter,
    ) -> Result<Option<CheapestRoute>, Stopped> {
        let search = Search { cells, half, layout: self.layout, moves: self.moves };
        let buckets = self.buckets(ends);
        let ends = ends.map(|cell| self.layout.place(cell));
        let found = match buckets {
            Some(buckets) => search.between(buckets, scratch, ends, meter),
            None => search.between([Heap::default(), Heap::default()], scratch, ends, meter),
        }?;
        let cells =
            |places: Vec<usize>| places.into_iter().map(|at| self.layout.cell(at)).collect();
        Ok(found.map(|(cost, places)| CheapestRoute { cost, cells: cells(places) }))
    }
}
